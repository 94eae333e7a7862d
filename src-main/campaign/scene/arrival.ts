// When a force is due, from its average pace. It looks at no coming weather, and is cheap enough for every force at once.
import { isArmy } from '@shared/army/army'
import type { Campaign } from '@shared/campaign/campaign'
import type { Force } from '@shared/campaign/force'
import { voyageUnderWay } from '@shared/campaign/forces'
import { itemAt, sumOf } from '@shared/lists'
import type { FlightPlan } from '@shared/voyage/climate'
import { MOST_DAYS } from '@shared/voyage/voyage'
import { cutRoute, lengthOf, type MapPoint } from '@shared/war-map/point'
import { terrainAt } from '@shared/war-map/terrain'
import type { Errand } from '@shared/war/errand'
import { mendForADay } from '../../time/repair'
import { aloftAmong, slowestOf } from '../../voyage/company'
import { conductIn, hoursOf, makesWay, STORM_EFFECTS } from '../../voyage/conduct'
import { speedOf, type VoyageFlyer } from '../../voyage/flyer'
import { marchOver, marchPace } from '../../voyage/march-pace'
import { milesInADay } from '../../voyage/pace'
import { withFewest, type Travelling } from '../../voyage/trial'
import { HAIR, planOver } from '../../voyage/way'
import { windChances } from '../../voyage/wind'
import { escortsWith } from '../../war/steering'
import { travellingOf } from '../voyage/travel'

/** The rest go round and round, or follow something that moves. */
const ERRANDS_WITH_AN_END: readonly Errand['kind'][] = ['move', 'blockade', 'return', 'repair']

function averageMilesADay(flyers: readonly VoyageFlyer[], plan: FlightPlan): number {
  const aloft = aloftAmong(flyers, plan)
  if (aloft.length === 0) return 0
  const [speed, hours] = [speedOf(slowestOf(aloft)), hoursOf(plan, flyers)]
  return sumOf(windChances(plan, false), ({ wind, chance }) => {
    const conduct = conductIn(wind.force, plan, flyers)
    if (conduct === 'shelter' || !makesWay(conduct, wind.direction)) return 0
    return chance * milesInADay(plan.climate, wind, speed, hours) * STORM_EFFECTS[conduct].miles
  })
}

/** Its pace picks up as it mends on the way. */
function daysToFly(miles: number, { flyers, plan, progress }: Travelling, percent: number): number {
  let [hulls, left, days] = [flyers, miles, 0]
  let isMending = hulls.some(({ damage }) => damage > 0)
  while (isMending && left > HAIR && days <= MOST_DAYS) {
    const mended = mendForADay(hulls, progress, { inPort: false, percent })
    hulls = mended.hulls
    progress = mended.progress
    isMending = progress.daysMending > 0
    left -= averageMilesADay(hulls, plan)
    days++
  }
  return left > HAIR ? days + Math.ceil(left / averageMilesADay(hulls, plan) - HAIR) : days
}

/** What the slowest of some forces under orders needs, over the terrain that lies halfway. */
export function daysAlong(campaign: Campaign, forces: readonly Force[], route: readonly MapPoint[]): number {
  const { map, repairPercent } = campaign
  if (!map || forces.length === 0) return 0
  const miles = lengthOf(route)
  const terrain = terrainAt(map, itemAt(cutRoute(route, miles / 2).ahead, 0))
  const daysOf = forces.map((force) => {
    const { units, orders, condition } = force
    if (!orders) return 0
    if (isArmy(force)) return marchOver(miles, marchPace(units).value, condition.fatigue, orders.plan).days
    const { flyers, plan, progress } = withFewest(travellingOf(campaign, force, orders.plan))
    return daysToFly(miles, { flyers, plan: planOver(plan, terrain), progress }, repairPercent)
  })
  return Math.max(...daysOf)
}

/** At the pace of the slowest of it and its escorts. */
export function likelyArrival(campaign: Campaign, force: Force): number | undefined {
  const course = voyageUnderWay(force)?.course
  if (!campaign.map || !force.point || !course?.ahead.length || !ERRANDS_WITH_AN_END.includes(course.errand.kind))
    return undefined
  const days = Math.max(
    1,
    daysAlong(campaign, [force, ...escortsWith(campaign, force)], [force.point, ...course.ahead]),
  )
  return days <= MOST_DAYS ? campaign.date + days : undefined
}
