// Flying against a foe that does not do what the pilot would: weigh many moves against a spread of the foe's.
// The weights were fitted by playing griffons and wyverns against random moves.
import { itemAt, sumOf } from '@shared/lists'
import { ahead, clamp, directionOf, lengthOf, type Point } from '@shared/skirmish/geometry'
import type { Move } from '@shared/skirmish/order'
import { SEGMENTS } from '@shared/skirmish/rules'
import { maxIndex, range } from 'd3'
import { contactSegment, MUTUAL_REACH, REACH } from '../combat/contact'
import { Course } from '../flight/course'
import type { Envelope } from '../flight/envelope'
import { speedOf } from '../flyer'
import { bearingsOff, FAR, floorFor, moveOf, paces, safeClimb } from './flying'

const GUESSES = 32
const TURNS = [-90, -45, 0, 45, 90]
/** As shares of its speed: just enough to count as a dive at half, full and double speed. */
const DIVES = [0.18, 1 / 3, 2 / 3]

/** A blow taken counts as this many given, until a lull of `PATIENCE` rounds has worn its caution away. */
const CAUTION = 2
const PATIENCE = 16

const BEST_HEIGHT_ABOVE = 50
const COST_OF_A_FOOT = { tooHigh: 1.5, tooLow: 2 } as const
const FOES_SHARE_OF_FULL_SPEED = 0.7
/** The promise of a pass next round fades over this many feet of miss, or of flying before they meet. */
const FEET_OF_PROMISE = 100
/** Whatever the promise, it closes in: being this far off partway through next round costs as much as a pass gains. */
const FEET_WORTH_A_PASS = 3000
const PARTWAY = 0.4

export interface Hunt {
  readonly possible: readonly Course[]
  /** How many will make this move together. */
  readonly pack: number
  /** Rounds since anyone attacked. */
  readonly lull: number
}

/** Moves that a flyer could make, spread evenly over its bearings, speeds and heights. */
export function possibleCourses(envelope: Envelope): Course[] {
  const { flyer, heights, grid } = envelope
  const swing = Math.min(heights.rise, heights.drop)
  return range(GUESSES).map((guess) => {
    // Strides that share no factor with the count each visit every value once, in a different order.
    const share = (stride: number): number => (((guess * stride) % GUESSES) + 0.5) / GUESSES
    const climb = envelope.nearestClimb(swing * (2 * share(7) - 1))
    const [fewest, , most] = paces(envelope, climb)
    const goal = ahead(flyer, flyer.heading + 360 * share(1), FAR)
    const steps = Math.round(fewest + (most - fewest) * share(5))
    return new Course(grid, flyer, moveOf(envelope, climb, { goal, steps }))
  })
}

/** Blows given less blows taken, where a dive by the whole pack is about 1. The longer reach is only for the one attacked. */
function worthOfMeeting(own: Course, foe: Course, { pack, lull }: Hunt): number {
  if (contactSegment(own, foe, MUTUAL_REACH) === undefined) return 0
  const doubling = (one: Course, other: Course): number => (one.isDiving && !other.isDiving ? 2 : 1)
  const given = (contactSegment(own, foe, REACH) === undefined ? 1 : pack) * doubling(own, foe)
  const taken = doubling(foe, own) * CAUTION * Math.max(0, 1 - lull / PATIENCE)
  return (given - taken) / (2 * pack - 1)
}

/** How well placed it ends for the next round, if both then fly straight on. */
function worthOfPlace(own: Course, foe: Course, speed: number): number {
  const over = own.finish.z - foe.finish.z - BEST_HEIGHT_ABOVE
  const offHeight = over > 0 ? over * COST_OF_A_FOOT.tooHigh : -over * COST_OF_A_FOOT.tooLow
  const [ours, theirs] = [directionOf(own.end.heading), directionOf(foe.end.heading)]
  const [x, y] = [foe.end.x - own.end.x, foe.end.y - own.end.y]
  const dx = speed * (theirs.x * FOES_SHARE_OF_FULL_SPEED - ours.x)
  const dy = speed * (theirs.y * FOES_SHARE_OF_FULL_SPEED - ours.y)
  const missAfter = (rounds: number): number => lengthOf(x + dx * rounds, y + dy * rounds) + offHeight
  const nearestAfter = clamp(-(x * dx + y * dy) / (dx * dx + dy * dy || 1), 0, 1)
  const promise = Math.exp(-(missAfter(nearestAfter) + nearestAfter * speed) / FEET_OF_PROMISE)
  return promise - missAfter(PARTWAY) / FEET_WORTH_A_PASS
}

function meanPlace(courses: readonly Course[], segment: number): Point {
  const mean = (axis: keyof Point): number => sumOf(courses, (course) => course.after(segment)[axis]) / courses.length
  return { x: mean('x'), y: mean('y'), z: mean('z') }
}

function movesToTry(envelope: Envelope, possible: readonly Course[]): Move[] {
  const { flyer } = envelope
  const last = meanPlace(possible, SEGMENTS)
  const goals = [meanPlace(possible, 2), meanPlace(possible, 5), last, ...bearingsOff(flyer, TURNS)]
  const gap = last.z - flyer.z
  const wanted = [0, gap, gap + BEST_HEIGHT_ABOVE, ...DIVES.map((share) => -share * speedOf(flyer))]
  return [...new Set(wanted.map((climb) => safeClimb(envelope, climb, floorFor(last))))].flatMap((climb) =>
    [...new Set(paces(envelope, climb))].flatMap((steps) =>
      goals.map((goal) => moveOf(envelope, climb, { goal, steps, thenFace: last })),
    ),
  )
}

/** The move that does best over all of a foe's possible courses. */
export function hedge(envelope: Envelope, hunt: Hunt): Move {
  const { flyer, grid } = envelope
  const speed = speedOf(flyer)
  const worth = (move: Move): number => {
    const own = new Course(grid, flyer, move)
    return sumOf(hunt.possible, (foe) => worthOfMeeting(own, foe, hunt) + worthOfPlace(own, foe, speed))
  }
  const moves = movesToTry(envelope, hunt.possible)
  return itemAt(moves, maxIndex(moves, worth))
}
