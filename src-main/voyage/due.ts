// The day on which travellers on the map are due: the one date that their counter and their forecast both give.
// It looks at no coming weather, and is cheap enough for every force at once.
import { itemAt, sumOf } from '@shared/lists'
import type { FlightPlan } from '@shared/voyage/climate'
import { MOST_DAYS } from '@shared/voyage/voyage'
import { cutRoute, lengthOf } from '@shared/war-map/point'
import { terrainAt } from '@shared/war-map/terrain'
import { seededDice } from '../dice/dice'
import { mendForADay } from '../time/repair'
import { isWindKnown } from './arrivals'
import { aloftAmong, slowestOf } from './company'
import { conductIn, hoursOf, makesWay, STORM_EFFECTS } from './conduct'
import { speedOf, type VoyageFlyer } from './flyer'
import { milesInADay } from './pace'
import { convoyOf, trialFlyer, withFewest, type Travelling, type VoyageOutlook } from './trial'
import { HAIR, planOver, type Way } from './way'
import { windChances } from './wind'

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

/** At its average pace, over the terrain that lies halfway. */
export function daysAtAveragePace(travelling: Travelling, { map, route }: Way, repairPercent: number): number {
  const { flyers, plan, progress } = withFewest(travelling)
  const miles = lengthOf(route)
  const halfway = itemAt(cutRoute(route, miles / 2).ahead, 0)
  return daysToFly(
    miles,
    { flyers, plan: map ? planOver(plan, terrainAt(map, halfway)) : plan, progress },
    repairPercent,
  )
}

/** Undefined if they are not on the map, or are not likely to arrive. */
export function daysUntilDue(outlook: VoyageOutlook): number | undefined {
  const { way, repairPercent } = outlook
  if (!way?.map) return undefined
  // A typed wind has no average to even out the harm that it does, so the voyage is flown through once.
  if (isWindKnown(outlook)) {
    const { arrives, days } = trialFlyer(outlook)(seededDice('due'))
    return arrives ? days : undefined
  }
  const days = Math.max(1, ...convoyOf(outlook).map((one) => daysAtAveragePace(one, way, repairPercent)))
  return days <= MOST_DAYS ? days : undefined
}
