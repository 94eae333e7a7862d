// Flying against a foe that does not do what the pilot would: try for a dive that meets it wherever it may go.
import { itemAt, sumOf } from '@shared/lists'
import { ahead, groundDistance } from '@shared/skirmish/geometry'
import type { Move } from '@shared/skirmish/order'
import { contactSegment, REACH } from '../combat/contact'
import { Course } from '../flight/course'
import type { Envelope } from '../flight/envelope'
import { steer } from '../flight/steer'
import { closeWith, intercept } from './flying'

const BEARINGS = [-150, -50, 0, 50, 150]
/** The sooner the meeting, the less time a foe has to turn away. */
const SOONEST_FIRST = [1, 3, 5, 8]
const FAR = 10_000
/** A level pass is only an even trade of blows. */
const WORTH_OF_LEVEL_PASS = 0.1
/** Ending this far from the best place for the next round is as bad as a dive is good. */
const FEET_WORTH_A_DIVE = 1000
const BEST_HEIGHT_ABOVE = 40

/** A spread of level moves that a flyer could make: fast and slow, to each side and straight on. */
export function possibleCourses(envelope: Envelope): Course[] {
  const { flyer, grid } = envelope
  const { gaits } = envelope.speeds(0)
  const [slowest, fastest] = [itemAt(gaits, 0), itemAt(gaits, gaits.length - 1)]
  return BEARINGS.flatMap((turn) => {
    const goal = ahead(flyer, flyer.heading + turn, FAR)
    const ways = [
      steer(envelope, slowest, { goal, steps: slowest.fewest }),
      steer(envelope, fastest, { goal, steps: fastest.most }),
    ]
    return ways.map((legs) => new Course(grid, flyer, { legs, climb: 0 }))
  })
}

/** The move that does best over all of a foe's possible courses: it dives on most, and ends above and near the rest. */
export function hedge(envelope: Envelope, possible: readonly Course[]): Move {
  const worth = (move: Move): number => {
    const course = new Course(envelope.grid, envelope.flyer, move)
    const passWorth = course.isDiving ? 1 : WORTH_OF_LEVEL_PASS
    return sumOf(possible, (foe) => {
      const meets = contactSegment(course, foe, REACH) !== undefined
      // Looking a little way along both headings rewards flying the same way as the foe.
      const [own, theirs] = [course.end, foe.end]
      const apart = groundDistance(ahead(own, own.heading, foe.run / 3), ahead(theirs, theirs.heading, foe.run / 3))
      const offHeight = Math.abs(course.finish.z - foe.finish.z - BEST_HEIGHT_ABOVE)
      return (meets ? passWorth : 0) - (apart + 2 * offHeight) / FEET_WORTH_A_DIVE
    })
  }
  const moves = possible.flatMap((foe) =>
    [intercept(envelope, foe, REACH, SOONEST_FIRST) ?? [], closeWith(envelope, foe)].flat(),
  )
  return itemAt(
    moves.map((move) => ({ move, worth: worth(move) })).sort((one, other) => other.worth - one.worth),
    0,
  ).move
}
