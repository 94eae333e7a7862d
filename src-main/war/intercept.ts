// Ruling: a pursuer knows where its quarry is and how it flies today, but not where it is bound.
import { itemAt } from '@shared/lists'
import { milesBetween, partWay, type MapPoint } from '@shared/war-map/point'
import { durationOf, endOf, firstRoot, type TimedTrack } from '../voyage/track'

/** It looks no further ahead than this, since the quarry may turn. */
const MOST_DAYS_OF_LEAD = 5

/** The first share of a leg at which the pursuer can be there too. It sets out at time 0, and the quarry at `start`. */
function shareOfLeg(
  pursuer: MapPoint,
  pace: number,
  [from, to]: readonly [MapPoint, MapPoint],
  [start, end]: readonly [number, number],
): number | undefined {
  const gap = { east: from.east - pursuer.east, north: from.north - pursuer.north }
  const leg = { east: to.east - from.east, north: to.north - from.north }
  const [flown, flying] = [pace * start, pace * (end - start)]
  const beyond = gap.east ** 2 + gap.north ** 2 - flown ** 2
  if (beyond <= 0) return 0
  const closing = 2 * (gap.east * leg.east + gap.north * leg.north - flown * flying)
  return firstRoot(leg.east ** 2 + leg.north ** 2 - flying ** 2, closing, beyond)
}

/**
 * The points for a pursuer to fly by, at `pace` miles a day: to where it can first cut the quarry's track, and on along
 * it. If that cannot be today, it leads the quarry as though it would hold its course.
 */
export function interceptRoute(pursuer: MapPoint, pace: number, quarry: TimedTrack): MapPoint[] {
  const { track, times } = quarry
  for (let next = 1; next < track.length; next++) {
    const leg = [itemAt(track, next - 1), itemAt(track, next)] as const
    const share = shareOfLeg(pursuer, pace, leg, [itemAt(times, next - 1), itemAt(times, next)])
    if (share !== undefined && share <= 1) return [partWay(...leg, share), ...track.slice(next)]
  }
  const [dawn, dusk] = [itemAt(track, 0), endOf(quarry)]
  const hasStopped = durationOf(quarry) < 1
  if (hasStopped || milesBetween(pursuer, dusk) <= pace) return [dusk]
  const days = shareOfLeg(pursuer, pace, [dawn, dusk], [0, 1]) ?? 1
  return [partWay(dawn, dusk, Math.min(Math.max(1, days), MOST_DAYS_OF_LEAD))]
}
