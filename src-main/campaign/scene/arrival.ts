// When a force is due, from its average pace. It looks at no coming weather, and is cheap enough for every force at once.
import { isArmy } from '@shared/army/army'
import type { Campaign } from '@shared/campaign/campaign'
import type { Force } from '@shared/campaign/force'
import { voyageUnderWay } from '@shared/campaign/forces'
import { itemAt, sumOf } from '@shared/lists'
import type { FlightPlan } from '@shared/voyage/climate'
import { MOST_DAYS } from '@shared/voyage/voyage'
import { cutRoute, lengthOf } from '@shared/war-map/point'
import { terrainAt } from '@shared/war-map/terrain'
import type { Errand } from '@shared/war/errand'
import { aloftAmong, slowestOf } from '../../voyage/company'
import { conductIn, hoursOf, makesWay, STORM_EFFECTS } from '../../voyage/conduct'
import { flyersOf, speedOf, type VoyageFlyer } from '../../voyage/flyer'
import { marchOver, marchPace } from '../../voyage/march-pace'
import { milesInADay } from '../../voyage/pace'
import { HAIR, planOver } from '../../voyage/way'
import { windChances } from '../../voyage/wind'
import { climateOf } from '../voyage/climate'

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

/** Over the terrain that lies halfway, and at the pace of the slowest of it and its escorts. */
export function likelyArrival(campaign: Campaign, force: Force, escorts: readonly Force[] = []): number | undefined {
  const [{ map, date }, course] = [campaign, voyageUnderWay(force)?.course]
  if (!map || !force.point || !course?.ahead.length || !ERRANDS_WITH_AN_END.includes(course.errand.kind))
    return undefined
  const route = [force.point, ...course.ahead]
  const miles = lengthOf(route)
  const terrain = terrainAt(map, itemAt(cutRoute(route, miles / 2).ahead, 0))
  const daysOf = [force, ...escorts].flatMap(({ kind, units, orders, condition }) => {
    if (!orders) return []
    if (isArmy({ kind })) return marchOver(miles, marchPace(units).value, condition.fatigue, orders.plan).days
    const plan = planOver({ ...orders.plan, climate: climateOf(campaign) }, terrain)
    return Math.ceil(miles / averageMilesADay(flyersOf(units, plan), plan) - HAIR)
  })
  const days = Math.max(1, ...daysOf)
  return days <= MOST_DAYS ? date + days : undefined
}
