// Where a force is at each moment of a day. Times are shares of the day, from 0 to 1.
import { itemAt } from '@shared/lists'
import { milesBetween, partWay, type MapPoint } from '@shared/war-map/point'

/** It flies straight and steadily from each point to the next, and stays at the last. */
export interface TimedTrack {
  readonly track: readonly MapPoint[]
  readonly times: readonly number[]
}

export const stayingAt = (point: MapPoint): TimedTrack => ({ track: [point], times: [0] })

export const endOf = ({ track }: TimedTrack): MapPoint => itemAt(track, track.length - 1)
export const durationOf = ({ times }: TimedTrack): number => itemAt(times, times.length - 1)

export function pointAt(timed: TimedTrack, time: number): MapPoint {
  const { track, times } = timed
  for (let next = 1; next < times.length; next++) {
    const [left, reached] = [itemAt(times, next - 1), itemAt(times, next)]
    if (time < reached) return partWay(itemAt(track, next - 1), itemAt(track, next), (time - left) / (reached - left))
  }
  return endOf(timed)
}

export function stoppedAt(timed: TimedTrack, time: number): TimedTrack {
  if (time >= durationOf(timed)) return timed
  const times = timed.times.filter((one) => one < time)
  return { track: [...timed.track.slice(0, times.length), pointAt(timed, time)], times: [...times, time] }
}

/** When it has flown so many miles. */
export function timeToFly(timed: TimedTrack, miles: number): number {
  const { track, times } = timed
  let left = miles
  for (let next = 1; next < track.length; next++) {
    const leg = milesBetween(itemAt(track, next - 1), itemAt(track, next))
    const start = itemAt(times, next - 1)
    if (left < leg) return start + ((itemAt(times, next) - start) * left) / leg
    left -= leg
  }
  return durationOf(timed)
}

/** The same track, flown so as to take this long. */
export function lasting(timed: TimedTrack, duration: number): TimedTrack {
  const before = durationOf(timed)
  return before === 0 ? timed : { track: timed.track, times: timed.times.map((time) => (time / before) * duration) }
}

/** The least `t` of 0 or more at which `a t² + b t + c` is 0, given that `c` is positive. */
export function firstRoot(a: number, b: number, c: number): number | undefined {
  const discriminant = b * b - 4 * a * c
  if (discriminant < 0) return undefined
  // This form holds when `a` is 0, too.
  const divisor = Math.sqrt(discriminant) - b
  return divisor > 0 ? (2 * c) / divisor : undefined
}
