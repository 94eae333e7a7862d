// Flying against a foe that does not do what the pilot would: weigh many moves against a spread of the foe's.
import { sumOf } from '@shared/lists'
import type { Spot } from '@shared/skirmish/geometry'
import { isSameMove, type Move } from '@shared/skirmish/order'
import { SEGMENTS } from '@shared/skirmish/rules'
import type { Flyer } from '@shared/skirmish/state'
import { uniq, uniqWith } from 'es-toolkit'
import { contactSegment, MUTUAL_REACH, REACH } from '../combat/contact'
import { Course } from '../flight/course'
import type { Envelope } from '../flight/envelope'
import { speedOf } from '../flyer'
import { bearingsOff, DIVES, floorFor, meanPlace, moveOf, paces, safeClimb } from './flying'
import { agilityOf, LEADS, missNextRound, promiseOf, roundsAway, stanceAfter, type Stance } from './promise'

/** How many moves to try: the bearings, the dives as shares of its speed, and whether to try its steepest climb. */
export interface Breadth {
  readonly turns: readonly number[]
  readonly dives: readonly number[]
  readonly soars: boolean
}

export const NARROW: Breadth = { turns: [-60, 0, 60], dives: [DIVES.fast], soars: false }
export const WIDE: Breadth = {
  turns: [-150, -90, -60, -30, 0, 30, 60, 90, 150],
  dives: [DIVES.shallow, DIVES.fast],
  soars: true,
}

/** While it is patient, a blow taken counts as this many given. */
const CAUTION = 1.5

/** A guess that is nearly in reach stands for others that are. The longer reach needs the foe to pick it for a target. */
const NEARLY_IN_REACH = (REACH + MUTUAL_REACH) / 2
const MUTUAL_CHANCE = 0.25

const BEST_HEIGHT_ABOVE = 50
/** The feet above its foe at which it would begin a pass. */
const LIFT = { patient: 20, hasty: 8 }
/** Whatever its chances, it closes in: being this far off costs as much as a pass gains. */
const ROUNDS_WORTH_A_PASS = 7
/** It ends its move facing where its foe should be after this share of the next round. */
const FACES_AHEAD = 0.3

export interface Hunt {
  readonly foe: Flyer
  readonly possible: readonly Course[]
  /** How many will make this move together. */
  readonly pack: number
  /** It can still wait for a good chance, from above. */
  readonly isPatient: boolean
  /** The courses of friends who lie in wait for the same foe. It covers the ways out that they leave. */
  readonly beaters?: readonly Course[]
}

/** One of the foe's possible courses. */
interface Guess {
  readonly course: Course
  readonly stance: Stance
  /** The chance that no beater meets it this round, and that none is placed to in the next. */
  readonly unmet: number
  readonly unwatched: number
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

const liftIn = ({ isPatient }: Hunt): number => (isPatient ? LIFT.patient : LIFT.hasty)

function guessesIn(hunt: Hunt, speed: number): Guess[] {
  const { foe, possible, beaters = [] } = hunt
  const foesSpeed = speedOf(foe)
  return possible.map((course) => {
    const stance = stanceAfter(course, foesSpeed)
    let [unmet, unwatched] = [1, 1]
    for (const beater of beaters) {
      unmet *= 1 - Math.max(0, worthOfMeeting(beater, course, hunt))
      unwatched *= 1 - promiseOf(missNextRound(stanceAfter(beater, speed), stance, liftIn(hunt), LEADS.unread))
    }
    return { course, stance, unmet, unwatched }
  })
}

function movesToTry(envelope: Envelope, guesses: readonly Guess[], { turns, dives, soars }: Breadth): Move[] {
  const { flyer, heights, grid } = envelope
  const possible = guesses.map(({ course }) => course)
  const last = meanPlace(possible, SEGMENTS)
  const ahead = (axis: keyof Spot): number =>
    last[axis] + (FACES_AHEAD * sumOf(guesses, ({ stance }) => stance.facing[axis] * stance.run)) / guesses.length
  const next = { x: ahead('x'), y: ahead('y') }
  // On the open table it flies straight on and turns afterwards, so a goal is only something to face.
  const isOpen = grid.shape === 'open'
  const goals = [...(isOpen ? [next] : [meanPlace(possible, 2), meanPlace(possible, 5)]), last]
  const ways = [...goals, ...bearingsOff(flyer, turns)].map((goal) => ({ goal, thenFace: isOpen ? goal : next }))

  const gap = last.z - flyer.z
  const wanted = [0, gap, 2 * gap, gap + BEST_HEIGHT_ABOVE, ...dives.map((share) => -share * speedOf(flyer))]
  if (soars) wanted.push(heights.rise)
  return uniq(wanted.map((climb) => safeClimb(envelope, climb, floorFor(last)))).flatMap((climb) =>
    uniq(paces(envelope, climb)).flatMap((steps) =>
      uniqWith(
        ways.map(({ goal, thenFace }) => moveOf(envelope, climb, { goal, steps, thenFace })),
        isSameMove,
      ),
    ),
  )
}

/** Moves in order of how they do over all of a foe's possible courses, best first. */
export function hedges(envelope: Envelope, hunt: Hunt, breadth: Breadth): Move[] {
  const agility = agilityOf(envelope)
  const guesses = guessesIn(hunt, agility.speed)
  const lift = liftIn(hunt)
  const worthOf = (move: Move): number => {
    const own = new Course(envelope.grid, envelope.flyer, move)
    const ours = stanceAfter(own, agility.speed)
    let worth = 0
    for (const { course, stance, unmet, unwatched } of guesses) {
      worth += unmet * worthOfMeeting(own, course, hunt)
      worth += unwatched * promiseOf(missNextRound(ours, stance, lift, LEADS.unread))
      worth -= roundsAway(ours, stance, 2 * lift, agility) / ROUNDS_WORTH_A_PASS
    }
    return worth
  }
  return movesToTry(envelope, guesses, breadth)
    .map((move) => ({ move, worth: worthOf(move) }))
    .sort((one, other) => other.worth - one.worth)
    .map(({ move }) => move)
}
