// When a force is due at the end of its course.
import { isArmy } from '@shared/army/army'
import type { Campaign } from '@shared/campaign/campaign'
import type { Force } from '@shared/campaign/force'
import { voyageUnderWay } from '@shared/campaign/forces'
import { MOST_DAYS } from '@shared/voyage/voyage'
import { lengthOf, type MapPoint } from '@shared/war-map/point'
import type { Errand } from '@shared/war/errand'
import { daysAtAveragePace, daysUntilDue } from '../../voyage/due'
import { marchOver, marchPace } from '../../voyage/march-pace'
import { isPlaced } from '../../war/course'
import { escortsWith } from '../../war/steering'
import { convoyOutlook } from '../war/convoy-outlook'
import { travellingOf } from '../voyage/travel'

/** The rest go round and round, or follow something that moves. */
const ERRANDS_WITH_AN_END: readonly Errand['kind'][] = ['move', 'blockade', 'return', 'repair']

/** What the slowest of the forces in a march needs, be it an army or a fleet that escorts one. */
export function daysAlong(campaign: Campaign, forces: readonly Force[], route: readonly MapPoint[]): number {
  const { map, repairPercent } = campaign
  if (!map) return 0
  const daysOf = forces.map((force) => {
    const { units, orders, condition } = force
    if (!orders) return 0
    return isArmy(force)
      ? marchOver(lengthOf(route), marchPace(units).value, condition.fatigue, orders.plan).days
      : daysAtAveragePace(travellingOf(campaign, force, orders.plan), { map, route }, repairPercent)
  })
  return Math.max(0, ...daysOf)
}

/** At the pace of the slowest of it and its escorts. */
export function likelyArrival(campaign: Campaign, force: Force): number | undefined {
  const { course, plan } = voyageUnderWay(force) ?? {}
  if (!campaign.map || !isPlaced(force) || !plan) return undefined
  if (!course?.ahead.length || !ERRANDS_WITH_AN_END.includes(course.errand.kind)) return undefined
  const days = isArmy(force)
    ? daysAlong(campaign, [force, ...escortsWith(campaign, force)], [force.point, ...course.ahead])
    : daysUntilDue(convoyOutlook(campaign, force, { plan, course }))
  return days !== undefined && days <= MOST_DAYS ? campaign.date + Math.max(1, days) : undefined
}
