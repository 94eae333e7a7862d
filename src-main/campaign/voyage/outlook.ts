import type { Campaign } from '@shared/campaign/campaign'
import type { Force } from '@shared/campaign/force'
import { fleetOf, forceById, hasVessels, voyageUnderWay } from '@shared/campaign/forces'
import type { Unit } from '@shared/fleet/unit'
import { InputError } from '@shared/input-error'
import type { VoyagePlan, Travellers } from '@shared/voyage/plan'
import { checkCanArrive } from '../../voyage/arrivals'
import { checkPlan } from '../../voyage/check-plan'
import { flyersOf, mouthsIn } from '../../voyage/flyer'
import type { ForecastRequest } from '../../voyage/forecast'
import { checkSet } from '../../voyage/review-set'
import { snapshot } from '../transaction'
import { climateOf } from './climate'
import { encounterSetOf, voyageOf } from './travel'

function outlookOf(campaign: Campaign, units: readonly Unit[], orders: VoyagePlan, force?: Force): ForecastRequest {
  const plan = { ...orders, climate: climateOf(campaign) }
  const voyage = force && voyageUnderWay(force)
  const flown = voyage?.flown ?? 0
  if (plan.distance <= flown) throw new InputError(`The distance must be more than the ${flown} miles already flown`)

  const flyers = flyersOf(units, plan)
  checkPlan(flyers, plan, plan.distance - flown)
  const { daysMending = 0, patched = {} } = force?.condition ?? {}
  const outlook = {
    flyers,
    plan,
    milesLeft: plan.distance - flown,
    yesterday: voyage?.lastDay?.wind?.force,
    progress: { daysMending, patched },
    repairPercent: campaign.repairPercent,
    mouths: mouthsIn(units),
  }
  // Once they are on their way, the DM may send what weather they please.
  if (!voyage) checkCanArrive(outlook)
  return outlook
}

/** What lies ahead: the rest of a voyage, or the whole of a new one. It refuses one that cannot be flown. */
export function voyageOutlook(campaign: Campaign, travellers: Travellers, plan: VoyagePlan): ForecastRequest {
  if ('units' in travellers) return outlookOf(campaign, travellers.units, plan)
  const force = forceById(campaign, travellers.fleetId)
  if (force.position.at === 'captive')
    throw new InputError(`${force.name} has surrendered, and cannot fly until it is released`)
  return outlookOf(campaign, fleetOf(campaign, force).units, plan, force)
}

function checkCanFly(campaign: Campaign, force: Force): void {
  const plan = snapshot(voyageOf(force).plan)
  voyageOutlook(snapshot(campaign), { fleetId: force.id }, plan)
  checkSet(encounterSetOf(campaign, plan.encounterSet))
}

/** For a force that flies because another does. One that is gone, or has turned for home, ends its voyage instead. */
export function checkCanFlyAlong(campaign: Campaign, force: Force): void {
  if (force.position.at !== 'voyage' || !hasVessels(force)) return
  try {
    checkCanFly(campaign, force)
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    throw new InputError(`${force.name} cannot fly on. ${error.message}. Change its orders, or end its voyage`)
  }
}
