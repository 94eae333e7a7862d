// The fleets that a round leaves, from the parts that fought in it.
import { FATES, type Fate } from '@shared/battle/result'
import type { CampaignFleet } from '@shared/campaign/forces'
import type { Fleet } from '@shared/fleet/fleet'
import { itemAt } from '@shared/lists'
import { bySide, SIDES, type BySide, type Side } from '@shared/side'
import type { RollKey } from '../dice/dice'
import { rejoinUnits } from './detachments'
import type { Entrant, Pairings } from './pairing'
import { worseFatigue } from './toll'

/** How a round ends for a fleet or a part of one. What is left of it is worked out only if wanted. */
export interface Ending<Left extends Fleet = Fleet> {
  readonly fate: Fate
  readonly left: () => Left
}

export interface Regrouped extends Ending<CampaignFleet> {
  readonly parentId: string
}

interface Part extends Ending {
  readonly entrant: Entrant
}

function rejoined(parent: CampaignFleet, parts: readonly Part[], newId: string | false): CampaignFleet {
  const alike = parts.map(({ left }) => left())
  const first = itemAt(alike, 0)
  if (itemAt(parts, 0).entrant.fleet === parent) return first as CampaignFleet
  const fatigue = alike.map((fleet) => fleet.fatigue).reduce(worseFatigue)
  return { ...parent, ...(newId && { id: newId, name: first.name }), fatigue, units: rejoinUnits(parent, alike) }
}

/**
 * Parts that share a fate rejoin. Those with the best keep the parent's name and id; the others get an id from `key`.
 * There is one of `endings` for each pairing.
 */
export function regroup(
  fleets: BySide<readonly CampaignFleet[]>,
  { pairings, sittingOut }: Pairings,
  endings: readonly BySide<Ending>[],
  key: RollKey,
): BySide<Regrouped[]> {
  const everyPart = sittingOut.map((entrant): Part => ({ entrant, fate: 'stays', left: () => entrant.fleet }))
  pairings.forEach((pairing, index) => {
    for (const side of SIDES) everyPart.push({ entrant: pairing[side], ...itemAt(endings, index)[side] })
  })
  function remnantsOf(parent: CampaignFleet, side: Side, place: number): Regrouped[] {
    const parts = everyPart.filter(({ entrant }) => entrant.parent === parent)
    return FATES.filter((fate) => parts.some((part) => part.fate === fate))
      .filter((fate, index) => index === 0 || fate !== 'destroyed')
      .map((fate, index) => {
        const alike = parts.filter((part) => part.fate === fate)
        const left = (): CampaignFleet => rejoined(parent, alike, index > 0 && [...key, side, place, fate].join('-'))
        return { fate, parentId: parent.id, left }
      })
  }
  return bySide((side) => fleets[side].flatMap((parent, place) => remnantsOf(parent, side, place)))
}
