import { lengthOf, SAME_POINT_MILES } from '@shared/war-map/point'
import { timeToFly, type TimedTrack } from './track'

/** The share of its day at which a leader must stop, if one of its escorts cannot follow it all the way. */
export function heldBack(flight: TimedTrack, escorts: readonly TimedTrack[]): number | undefined {
  const miles = Math.min(...escorts.map(({ track }) => lengthOf(track)))
  return miles < lengthOf(flight.track) - SAME_POINT_MILES ? timeToFly(flight, miles) : undefined
}
