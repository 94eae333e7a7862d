import type { CampaignFleet } from '@shared/campaign/forces'
import { groupBy, itemAt } from '@shared/lists'
import { amendModifiers, amendsFleet, type Amendment, type FleetAmendment } from '@shared/plan/amendment'
import { bySide } from '@shared/side'
import { once } from 'es-toolkit'
import { contenderOf, matchContenders, type Matchup } from '../matchup'
import { condensed } from '../condense'
import { matchupsOf, type Situation } from './situation'

/** The parts of a split unit share its id until the campaign stores them. A unit wholly left behind is dropped. */
export function amendFleet(fleet: CampaignFleet, { set, units = [], leftBehind }: FleetAmendment): CampaignFleet {
  const partsById = new Map(groupBy(units, ({ id }) => id ?? '').map((parts) => [itemAt(parts, 0).id, parts]))
  return {
    ...fleet,
    ...set,
    units: fleet.units.flatMap((unit) => {
      const parts = partsById.get(unit.id)?.filter(({ count }) => count > 0 || !leftBehind)
      return parts?.map((part) => ({ ...part, id: unit.id })) ?? unit
    }),
  }
}

function amend(situation: Situation, amendment: Amendment): Situation {
  if (!amendsFleet(amendment)) return { ...situation, modifiers: amendModifiers(situation.modifiers, amendment) }
  const amended = (fleet: CampaignFleet): CampaignFleet =>
    fleet.id === amendment.fleetId ? amendFleet(fleet, amendment) : fleet
  return { ...situation, fleets: bySide((side) => situation.fleets[side].map(amended)) }
}

/** Gives the matchups that one amendment would lead to. They are good for odds of winning, not for losses. */
export type Trial = (amendment: Amendment) => Matchup[]

/** Two lone fleets need no pairing off, so the one that an amendment leaves alone is not rated again. */
export function trialOf(situation: Situation): Trial {
  const { fleets, rules } = situation
  if (fleets.a.length + fleets.b.length > 2) return (amendment) => matchupsOf(amend(situation, amendment))
  const unamended = bySide((side) => once(() => contenderOf(condensed(itemAt(fleets[side], 0)), rules)))
  return (amendment) => {
    const amended = amend(situation, amendment)
    const contenders = bySide((side) => {
      const fleet = itemAt(amended.fleets[side], 0)
      return fleet === fleets[side][0] ? unamended[side]() : contenderOf(condensed(fleet), rules)
    })
    return [matchContenders(contenders, amended)]
  }
}
