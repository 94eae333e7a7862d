import type { Campaign } from '@shared/campaign/campaign'
import type { CampaignFleet } from '@shared/campaign/campaign-fleet'
import { FLEET_HEADER } from '@shared/fleet/fleet'
import type { Unit } from '@shared/fleet/unit'
import { InputError } from '@shared/input-error'
import type { Plan, Travellers } from '@shared/voyage/plan'
import { milesFlown, voyageOf } from '@shared/voyage/voyage'
import { fleetById } from '../campaign/fleets'
import { addUnderFreeName } from '../campaign/membership'
import { conditionOf } from '../time/conditions'
import { checkCanArrive } from './arrivals'
import { checkPlan } from './check-plan'
import { flyersOf, mouthsIn } from './flyer'
import type { ForecastRequest } from './forecast'
import { forceOn } from './wind'

/** Makes a campaign fleet of some units. */
export const enrol = (campaign: Campaign, name: string, units: Unit[]): [Campaign, CampaignFleet] =>
  addUnderFreeName(campaign, { ...FLEET_HEADER, name, fatigue: 'none', units })

export const muster = (campaign: Campaign, travellers: Travellers): [Campaign, CampaignFleet] =>
  'fleetId' in travellers
    ? [campaign, fleetById(campaign, travellers.fleetId)]
    : enrol(campaign, travellers.name, travellers.units)

/** What lies ahead of a fleet: the rest of its voyage, or the whole of a new one. It refuses one that cannot be flown. */
export function prospectsFor(campaign: Campaign, fleet: CampaignFleet, plan: Plan): ForecastRequest {
  const { captorId, daysMending, patched } = conditionOf(campaign, fleet.id)
  if (captorId !== undefined) throw new InputError(`${fleet.name} has surrendered, and cannot fly until it is released`)
  const voyage = voyageOf(campaign, fleet.id)
  const flown = voyage ? milesFlown(voyage) : 0
  if (plan.distance <= flown) throw new InputError(`The distance must be more than the ${flown} miles already flown`)
  const flyers = flyersOf(fleet, plan, voyage?.strain)
  checkPlan(flyers, plan, plan.distance - flown)
  const prospects = {
    flyers,
    plan,
    milesLeft: plan.distance - flown,
    yesterday: voyage && forceOn(voyage, campaign.date),
    progress: { daysMending, patched },
    repairPercent: campaign.repairPercent,
    mouths: mouthsIn(fleet),
  }
  // Once they are on their way, the DM may send what weather they please.
  if (!voyage) checkCanArrive(prospects)
  return prospects
}
