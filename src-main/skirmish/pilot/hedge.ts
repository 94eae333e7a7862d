// Flying against a foe that does not do what the pilot would: weigh many moves against a spread of the foe's.
import { itemAt, sumOf } from '@shared/lists'
import type { Move } from '@shared/skirmish/order'
import { SEGMENTS } from '@shared/skirmish/rules'
import { maxIndex } from 'd3'
import { contactSegment, MUTUAL_REACH, REACH } from '../combat/contact'
import { Course } from '../flight/course'
import type { Envelope } from '../flight/envelope'
import { speedOf } from '../flyer'
import { bearingsOff, facingAfter, floorFor, meanPlace, moveOf, paces, safeClimb } from './flying'
import { missNextRound, promiseOf } from './promise'

const TURNS = [-60, 0, 60]
/** As a share of its speed: just enough to count as a dive when flat out. */
const DIVE = 1 / 3

/** While it is patient, a blow taken counts as this many given. */
const CAUTION = 1.5

/** A guess that is nearly in reach stands for others that are. The longer reach needs the foe to pick it for a target. */
const NEARLY_IN_REACH = (REACH + MUTUAL_REACH) / 2
const MUTUAL_CHANCE = 0.25

const BEST_HEIGHT_ABOVE = 50
/** Whatever its chances, it closes in: being this far off costs as much as a pass gains. */
const FEET_WORTH_A_PASS = 1500

export interface Hunt {
  readonly possible: readonly Course[]
  /** How many will make this move together. */
  readonly pack: number
  /** It can still wait for a good chance, from above. */
  readonly isPatient: boolean
}

/** Blows given less blows taken, where a dive by the whole pack is about 1. */
function worthOfMeeting(own: Course, foe: Course, { pack, isPatient }: Hunt): number {
  if (contactSegment(own, foe, MUTUAL_REACH) === undefined) return 0
  const isClose = contactSegment(own, foe, NEARLY_IN_REACH) !== undefined
  if (!isPatient) return isClose ? 1 : MUTUAL_CHANCE
  const doubling = (one: Course, other: Course): number => (one.isDiving && !other.isDiving ? 2 : 1)
  const given = (isClose ? pack : MUTUAL_CHANCE) * doubling(own, foe)
  const taken = (isClose ? 1 : MUTUAL_CHANCE) * doubling(foe, own) * CAUTION
  return (given - taken) / (2 * pack)
}

function worthOfPlace(own: Course, foe: Course, speed: number, { isPatient }: Hunt): number {
  const miss = missNextRound(own, foe, speed, isPatient ? BEST_HEIGHT_ABOVE : REACH)
  return promiseOf(miss) - miss / FEET_WORTH_A_PASS
}

function movesToTry(envelope: Envelope, possible: readonly Course[]): Move[] {
  const { flyer } = envelope
  const last = meanPlace(possible, SEGMENTS)
  const goals = [meanPlace(possible, 2), meanPlace(possible, 5), last, ...bearingsOff(flyer, TURNS)]
  const gap = last.z - flyer.z
  const wanted = [0, gap, 2 * gap, gap + BEST_HEIGHT_ABOVE, -DIVE * speedOf(flyer)]
  return [...new Set(wanted.map((climb) => safeClimb(envelope, climb, floorFor(last))))].flatMap((climb) =>
    [...new Set(paces(envelope, climb))].flatMap((steps) =>
      goals.map((goal) => moveOf(envelope, climb, { goal, steps, thenFace: facingAfter(envelope, goal, last) })),
    ),
  )
}

/** The move that does best over all of a foe's possible courses. */
export function hedge(envelope: Envelope, hunt: Hunt): Move {
  const { flyer, grid } = envelope
  const speed = speedOf(flyer)
  const worth = (move: Move): number => {
    const own = new Course(grid, flyer, move)
    return sumOf(hunt.possible, (foe) => worthOfMeeting(own, foe, hunt) + worthOfPlace(own, foe, speed, hunt))
  }
  const moves = movesToTry(envelope, hunt.possible)
  return itemAt(moves, maxIndex(moves, worth))
}
