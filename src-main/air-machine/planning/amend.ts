import type { CampaignFleet } from '@shared/campaign/campaign-fleet'
import { amendModifiers, amendsFleet, type Amendment, type FleetAmendment } from '@shared/plan/amendment'
import { bySide } from '@shared/side'
import type { Situation } from './situation'

/** The parts of a split unit share its id until the campaign stores them. A unit wholly left behind is dropped. */
export function amendFleet(fleet: CampaignFleet, { set, units = [], leftBehind }: FleetAmendment): CampaignFleet {
  return {
    ...fleet,
    ...set,
    units: fleet.units.flatMap((unit) => {
      const parts = units.filter(({ id }) => id === unit.id).map((part) => ({ ...part, id: unit.id }))
      return parts.length === 0 ? unit : parts.filter(({ count }) => count > 0 || !leftBehind)
    }),
  }
}

export function amend(situation: Situation, amendment: Amendment): Situation {
  if (!amendsFleet(amendment)) return { ...situation, modifiers: amendModifiers(situation.modifiers, amendment) }
  const amended = (fleet: CampaignFleet): CampaignFleet =>
    fleet.id === amendment.fleetId ? amendFleet(fleet, amendment) : fleet
  return { ...situation, fleets: bySide((side) => situation.fleets[side].map(amended)) }
}
