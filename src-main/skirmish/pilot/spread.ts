import { ahead } from '@shared/skirmish/geometry'
import { range } from 'd3'
import { Course } from '../flight/course'
import type { Envelope } from '../flight/envelope'
import { FAR, moveOf, paces } from './flying'

/** The multiples of these fill a square more evenly than dice would. */
const STRIDES = { climb: 0.7548776662, pace: 0.569840291, bearing: 0.6180339887 }

/** Moves that a flyer could make, spread evenly over its bearings, speeds and heights. Each `batch` has others. */
export function spreadOf(envelope: Envelope, count: number, batch: number): Course[] {
  const { flyer, heights, grid } = envelope
  const swing = Math.min(heights.rise, heights.drop)
  return range(count).map((guess) => {
    const share = (stride: number): number => ((batch * count + guess) * stride) % 1
    const climb = envelope.nearestClimb(swing * (2 * share(STRIDES.climb) - 1))
    const [fewest, , most] = paces(envelope, climb)
    const goal = ahead(flyer, flyer.heading + (360 * (guess + ((batch * STRIDES.bearing) % 1))) / count, FAR)
    const steps = Math.round(fewest + (most - fewest) * share(STRIDES.pace))
    return new Course(grid, flyer, moveOf(envelope, climb, { goal, steps }))
  })
}
