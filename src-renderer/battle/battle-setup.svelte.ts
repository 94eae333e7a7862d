import type { Modifier } from '@shared/battle/modifier'
import { battleSetupSchema, type BattleSetup } from '@shared/battle/setup'
import type { Campaign } from '@shared/campaign/campaign'
import { ongoingEngagement } from '@shared/campaign/ongoing-engagement'
import { bySide, type BySide, type Side } from '@shared/side'
import { formatList } from '@shared/wording'
import { z } from 'zod'
import { Remembered } from '../storage/remembered.svelte'
import { workspace } from '../storage/workspace.svelte'

const BLANK: BattleSetup = { fleetIds: { a: [], b: [] }, modifiers: { a: [], b: [] } }
const draft = new Remembered('battle-setup', battleSetupSchema, BLANK)
const reviewing = new Remembered('battle-reviewing', z.boolean(), false)

/** Mid-engagement, the fleets that stayed. Otherwise those chosen, with the first free fleet for a side that has none. */
function fleetIdsIn(campaign: Campaign, chosen: BySide<string[]>): BySide<string[]> {
  const present = campaign.fleets.map(({ id }) => id)
  const lastRound = ongoingEngagement(campaign)?.rounds.at(-1)
  if (lastRound) {
    return bySide((side) =>
      lastRound.after[side].filter(({ id, fate }) => fate === 'stays' && present.includes(id)).map(({ id }) => id),
    )
  }
  const kept = bySide((side) => chosen[side].filter((id) => present.includes(id)))
  const free = present.filter((id) => !kept.a.includes(id) && !kept.b.includes(id))
  return bySide((side) => (kept[side].length > 0 ? kept[side] : free.splice(0, 1)))
}

/** The battle being set up, which the Battle and Plan screens share. */
class CurrentSetup {
  readonly value: BattleSetup = $derived({
    ...draft.value,
    fleetIds: fleetIdsIn(workspace.campaign, draft.value.fleetIds),
  })

  readonly names: BySide<string> = $derived(
    bySide((side) =>
      formatList(
        workspace.campaign.fleets.filter(({ id }) => this.value.fleetIds[side].includes(id)).map(({ name }) => name),
      ),
    ),
  )

  /** Whether the finished engagement is still on show. Setting up another puts it away. */
  get reviewing(): boolean {
    return reviewing.value
  }

  set reviewing(shown: boolean) {
    reviewing.value = shown
  }

  change(changes: Partial<BattleSetup>): void {
    this.reviewing = false
    draft.value = { ...this.value, ...changes }
  }

  setFleets(side: Side, ids: string[]): void {
    this.change({ fleetIds: { ...this.value.fleetIds, [side]: ids }, opponents: undefined })
  }

  setModifiers(side: Side, modifiers: Modifier[]): void {
    this.change({ modifiers: { ...this.value.modifiers, [side]: modifiers } })
  }

  /** Starts afresh with these fleets. */
  reset(fleetIds: BySide<string[]>): void {
    this.reviewing = false
    draft.value = { ...BLANK, fleetIds }
  }
}

export const battleSetup = new CurrentSetup()
