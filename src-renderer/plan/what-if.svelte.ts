import type { BattleSetup } from '@shared/battle/setup'
import type { Campaign } from '@shared/campaign/campaign'
import { amendModifiers, amendsFleet, type Amendment } from '@shared/plan/amendment'
import { battleSetup } from '../battle/battle-setup.svelte'
import { secretTactics } from '../battle/secret-tactics.svelte'
import { call } from '../ipc/call'
import { workspace } from '../storage/workspace.svelte'
import { notify } from '../ui/notices.svelte'

interface Trial {
  readonly label: string
  readonly amendment: Amendment
  /** The campaign as it would be after this trial and those before. */
  readonly campaign: Campaign
}

const chosenFleets = (): string => JSON.stringify(battleSetup.value.fleetIds)

/** Changes being tried on a copy of the campaign. They lapse when the campaign or the choice of fleets changes. */
class WhatIf {
  private tried = $state.raw<{ on: Campaign; fleets: string; trials: readonly Trial[] }>()
  busy = $state(false)

  readonly trials: readonly Trial[] = $derived(
    this.tried?.on === workspace.campaign && this.tried.fleets === chosenFleets() ? this.tried.trials : [],
  )

  /** The battle that every plan is made for. */
  readonly battle: { campaign: Campaign; setup: BattleSetup } = $derived({
    campaign: this.trials.at(-1)?.campaign ?? workspace.campaign,
    setup: {
      ...secretTactics.openSetup,
      modifiers: this.trials.reduce(
        (modifiers, { amendment }) => (amendsFleet(amendment) ? modifiers : amendModifiers(modifiers, amendment)),
        battleSetup.value.modifiers,
      ),
    },
  })

  /** Goes through the same action as `apply`, so that what is tried is exactly what would be applied. */
  try(label: string, amendment: Amendment): Promise<void> {
    return this.alone(async () => {
      const [on, fleets, trials] = [workspace.campaign, chosenFleets(), this.trials]
      const { campaign } = amendsFleet(amendment)
        ? await call('campaign.apply', {
            campaign: this.battle.campaign,
            action: { type: 'plan.apply', amendments: [amendment] },
          })
        : this.battle
      this.tried = { on, fleets, trials: [...trials, { label, amendment, campaign }] }
    })
  }

  takeBack(): void {
    this.tried &&= { ...this.tried, trials: this.trials.slice(0, -1) }
  }

  discard(): void {
    this.tried = undefined
  }

  /** Changes to fleets become one step of the campaign, and changes to modifiers go into the battle's set-up. */
  apply(): Promise<void> {
    return this.alone(async () => {
      const [before, { modifiers }] = [battleSetup.value.modifiers, this.battle.setup]
      const amendments = this.trials.map(({ amendment }) => amendment).filter(amendsFleet)
      const change = amendments.length > 0 ? await workspace.dispatch({ type: 'plan.apply', amendments }) : undefined
      battleSetup.change({ modifiers })
      this.discard()
      notify('The plan is applied', {
        label: 'Undo',
        async run() {
          if (change?.campaign === workspace.campaign) await workspace.step('undo')
          battleSetup.change({ modifiers: before })
        },
      })
    })
  }

  private async alone(work: () => Promise<void>): Promise<void> {
    if (this.busy) return
    this.busy = true
    await work().finally(() => (this.busy = false))
  }
}

export const whatIf = new WhatIf()
