// What orders would come to, and whether they can be flown at all.
import type { Orders } from '@shared/campaign/actions/orders'
import type { Campaign } from '@shared/campaign/campaign'
import type { Force } from '@shared/campaign/force'
import { findForce, fleetOf, forceById, voyageUnderWay } from '@shared/campaign/forces'
import type { VoyageForecast } from '@shared/voyage/forecast'
import type { Travellers, VoyagePlan } from '@shared/voyage/plan'
import { terrainAt } from '@shared/war-map/terrain'
import type { OrdersPreview } from '@shared/war/preview'
import { checkCanArrive } from '../../voyage/arrivals'
import { checkPlan } from '../../voyage/check-plan'
import { mouthsIn } from '../../voyage/flyer'
import type { ForecastRequest } from '../../voyage/forecast'
import { checkSet } from '../../voyage/review-set'
import { planOver } from '../../voyage/way'
import { isPlaced } from '../../war/course'
import { findPlace, isHostileTo, positionAtRest } from '../../war/ports'
import { remarkOnRepairBill } from '../money/accounts'
import { voyageOutlook } from '../voyage/outlook'
import { encounterSetOf } from '../voyage/travel'
import { convoyOutlook } from './convoy-outlook'
import { sailingFor, type Sailing } from './orders'

/** What a forecast of a course is made from. It refuses one that cannot be flown. */
export function courseOutlook(campaign: Campaign, force: Force, sailing: Sailing): ForecastRequest {
  const { map } = campaign
  if (!map || !isPlaced(force)) throw new Error(`${force.id} has a course, but is not on the map`)
  const outlook = { ...convoyOutlook(campaign, force, sailing), mouths: mouthsIn(fleetOf(campaign, force).units) }
  const [{ course }, { plan }] = [sailing, outlook]
  const isRepairedHere = course.errand.kind === 'repair' && course.milesLeft === 0
  if (isRepairedHere) return outlook
  checkSet(encounterSetOf(campaign, plan.encounterSet))
  checkPlan(outlook.flyers, planOver(plan, terrainAt(map, force.point)), course.milesLeft)
  // Once they are on their way, the DM may send what weather they please.
  if (!voyageUnderWay(force) && course.milesLeft > 0) checkCanArrive({ ...outlook, escorts: [] })
  return outlook
}

/** For the rest of a voyage, on the map or off it, or for the whole of one whose distance is typed in. */
export function outlookFor(campaign: Campaign, travellers: Travellers, plan: VoyagePlan): ForecastRequest {
  const force = 'fleetId' in travellers ? forceById(campaign, travellers.fleetId) : undefined
  const course = force && voyageUnderWay(force)?.course
  return course ? courseOutlook(campaign, force, { plan, course }) : voyageOutlook(campaign, travellers, plan)
}

function remarkOnGoal(campaign: Campaign, force: Force, { course, plan }: Sailing): string | undefined {
  const { errand, ahead, placeId } = course
  const place = findPlace(campaign, placeId)
  switch (errand.kind) {
    case 'move':
    case 'return':
      if (positionAtRest(campaign, { ...force, point: ahead.at(-1) }).at === 'port') return undefined
      return place?.isPort && isHostileTo(campaign, force, place)
        ? `${place.name} is a hostile port, and will give it no repairs.`
        : 'It will stop in the open, where it cannot be fully repaired.'
    case 'patrol':
    case 'blockade': {
      const figures = errand.kind === 'patrol' && errand.route.length > 1 ? 'its first round' : 'the way there'
      return `It stays out, in the weather and on its supplies, until it has new orders.${ahead.length > 0 ? ` The figures are for ${figures}.` : ''}`
    }
    case 'pursue':
    case 'escort': {
      const isMoving = findForce(campaign, errand.targetId)?.position.at === 'voyage'
      return isMoving && ahead.length > 0
        ? `The figures are to where ${plan.destination} is today, and it is under way.`
        : undefined
    }
    case 'repair':
      return `It stays at ${plan.destination} until it is whole.`
  }
}

function remarkOnPrice(campaign: Campaign, force: Force, { course: { errand, ahead } }: Sailing): string | undefined {
  const stops = errand.kind === 'move' || errand.kind === 'return' || errand.kind === 'repair'
  const endsInPort = stops && positionAtRest(campaign, { ...force, point: ahead.at(-1) ?? force.point }).at === 'port'
  return endsInPort ? remarkOnRepairBill(campaign, force) : undefined
}

/** `forecast` may be slow, and so is the caller's to run. */
export async function previewOrders(
  campaign: Campaign,
  orders: Orders,
  forecastOf: (request: ForecastRequest) => VoyageForecast | Promise<VoyageForecast>,
): Promise<OrdersPreview> {
  const force = forceById(campaign, orders.forceId)
  const sailing = sailingFor(campaign, orders)
  const outlook = courseOutlook(campaign, force, sailing)
  const forecast = outlook.milesLeft > 0 ? await forecastOf(outlook) : null
  const [days, today] = [forecast?.days, campaign.date]
  return {
    plan: sailing.plan,
    route: outlook.way?.route ?? [],
    miles: outlook.milesLeft,
    forecast,
    dates: days ? { early: today + days.early, expected: today + days.expected, late: today + days.late } : null,
    remarks: [remarkOnGoal(campaign, force, sailing), remarkOnPrice(campaign, force, sailing)].flatMap(
      (remark) => remark ?? [],
    ),
  }
}
