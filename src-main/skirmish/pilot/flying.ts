// The pilot's ways of getting about. Every move comes from `steer`, within a cautious envelope, so it is legal.
import { itemAt, sumOf } from '@shared/lists'
import { ahead, bearing, distance, groundDistance, turnBetween, type Point, type Spot } from '@shared/skirmish/geometry'
import { STAY, type Move } from '@shared/skirmish/order'
import { SEGMENTS } from '@shared/skirmish/rules'
import type { Flyer } from '@shared/skirmish/state'
import { contactSegment, REACH } from '../combat/contact'
import { Course } from '../flight/course'
import type { Envelope } from '../flight/envelope'
import { steer, type Heading } from '../flight/steer'
import type { Gait } from '../flight/system'
import { isShip, speedOf } from '../flyer'

/** The pilot goes no lower than this, unless its foe is lower. */
const FLOOR = 50
const LOWEST_PASS = 10
/** How far above a foe it likes to be, ready to dive. */
const PERCH = 100
/** It starts to climb when a foe that is not drawing away is this many rounds away. */
const ROUNDS_TO_PERCH = 3
/** It keeps this share of its best range in hand, since the foe moves too. */
const STAND_OFF = 0.8
const CIRCLING_DEGREES = 75
/** A goal this many feet off is only a direction. */
export const FAR = 10_000

/** As shares of its speed: just enough to count as a dive at half speed and at full. */
export const DIVES = { shallow: 0.18, fast: 0.35 }

/** When to try for a meeting. Never in the last segment, or it might end its move in the foe's very square. */
const LATEST_FIRST = [9, 7, 5, 3, 1]

const fastestOf = (gaits: readonly Gait[]): Gait => itemAt(gaits, gaits.length - 1)

export const floorFor = ({ z }: Point): number => Math.min(FLOOR, Math.max(LOWEST_PASS, z))

export const bearingsOff = (flyer: Flyer, turns: readonly number[]): Spot[] =>
  turns.map((turn) => ahead(flyer, flyer.heading + turn, FAR))

export function meanPlace(courses: readonly Course[], segment: number): Point {
  const mean = (axis: keyof Point): number => sumOf(courses, (course) => course.after(segment)[axis]) / courses.length
  return { x: mean('x'), y: mean('y'), z: mean('z') }
}

/** On the open table a flyer cannot turn for a goal until its move is over, so then it faces that and not its foe. */
export const facingAfter = ({ grid }: Envelope, goal: Spot, foe: Spot): Spot => (grid.shape === 'open' ? goal : foe)

/** The fewest, a middling number and the most steps that go with a climb. */
export function paces(envelope: Envelope, climb: number): [number, number, number] {
  const { gaits } = envelope.speeds(climb)
  const [{ fewest }, { most }] = [itemAt(gaits, 0), fastestOf(gaits)]
  return [fewest, Math.round((fewest + most) / 2), most]
}

/** The legal climb nearest to the one wanted, in whole steps of height, that keeps it off the ground. */
export function safeClimb(envelope: Envelope, wanted: number, floor = FLOOR): number {
  const { rise } = envelope.grid
  return envelope.nearestClimb(Math.max(Math.round(wanted / rise) * rise, floor - envelope.flyer.z))
}

export function moveOf(envelope: Envelope, climb: number, heading: Heading & { steps: number }): Move {
  if (climb === 0 && envelope.flyer.condition === 'landed') return STAY
  const { gaits } = envelope.speeds(climb)
  const gait = gaits.find(({ most }) => heading.steps <= most) ?? fastestOf(gaits)
  return { legs: steer(envelope, gait, heading), climb }
}

/** Where a foe should be halfway through the round after this one. */
const nextMeeting = ({ end, run }: Course): Spot => ahead(end, end.heading, run / 2)

export const canHover = (envelope: Envelope): boolean => itemAt(envelope.speeds(0).gaits, 0).fewest === 0

/** As slowly as it may, turning to face a point. */
export const loiter = (envelope: Envelope, facing: Point, climb = 0): Move =>
  moveOf(envelope, safeClimb(envelope, climb, LOWEST_PASS), { goal: facing, steps: 0, thenFace: facing })

/** Flat out, away from a threat. */
export function flee(envelope: Envelope, threat: Point): Move {
  const { flyer, grid } = envelope
  const away = groundDistance(threat, flyer) < grid.cell ? flyer.heading : bearing(threat, flyer)
  const goal = ahead(flyer, away, 10 * flyer.profile.speed)
  // A dive of 1 in 3 is faster under AD&D's rules, and costs nothing under the others.
  const climb = safeClimb(envelope, isShip(flyer) ? 0 : -speedOf(flyer) / 2)
  return moveOf(envelope, climb, { goal, steps: Infinity, thenFace: goal })
}

/** Toward where a foe will be: slowing to turn tighter, and climbing for the dive when that costs no ground. */
export function closeWith(envelope: Envelope, foe: Course, usesHeight = true): Move {
  const { flyer, grid } = envelope
  const { start, finish } = foe
  const speed = speedOf(flyer)
  const range = groundDistance(flyer, finish)
  const isDrawingAway = range > groundDistance(flyer, start)
  const lead = isDrawingAway ? Math.min(1, range / (2 * speed || 1)) : 0
  const goal = ahead(finish, foe.end.heading, foe.run * lead)

  const { turning } = fastestOf(envelope.speeds(0).gaits)
  const mustWheel =
    Math.abs(turnBetween(flyer.heading, bearing(flyer, goal))) > Math.min(90, turning.allowance * turning.unit)
  const gap = finish.z - flyer.z
  const perches = usesHeight && !isShip(flyer)
  const hasTime = perches && (mustWheel || (!isDrawingAway && range < ROUNDS_TO_PERCH * speed))
  const wanted = hasTime && gap > -PERCH ? gap + PERCH : gap > REACH || !perches ? gap : Math.min(0, gap + 2 * PERCH)
  // Climbing is slow, so a long chase leaves it for later.
  const canWait = !isShip(flyer) && !mustWheel && range > ROUNDS_TO_PERCH * speed + 3 * gap
  const climb = safeClimb(envelope, canWait ? Math.min(0, wanted) : wanted, floorFor(finish))
  const wheelSteps = Math.floor(speed / grid.cell / 2)
  const steps = mustWheel ? (turning.onlyAtEnd ? 0 : wheelSteps) : Math.floor(groundDistance(flyer, goal) / grid.cell)
  return moveOf(envelope, climb, { goal, steps, thenFace: nextMeeting(foe) })
}

/** To within shooting range of a foe and no nearer. There it hovers if it can, and a caster at least slows down. */
export function standOff(envelope: Envelope, foe: Course, range: number): Move {
  const { flyer, grid } = envelope
  const { finish } = foe
  const casts =
    flyer.profile.device !== null &&
    flyer.fighters.some(({ arms }) => arms.some(({ weapon, charges }) => weapon.kind === 'spell' && charges !== 0))
  if (distance(flyer, finish) <= range && (casts || canHover(envelope))) return loiter(envelope, finish)
  // One that cannot stop makes for a point to the side, and so circles its foe.
  const side = turnBetween(flyer.heading, bearing(flyer, finish)) > 0 ? 1 : -1
  const goal = ahead(
    finish,
    bearing(finish, flyer) + (canHover(envelope) ? 0 : side * CIRCLING_DEGREES),
    range * STAND_OFF,
  )
  const gap = finish.z - flyer.z
  const climb = safeClimb(envelope, Math.abs(gap) > range / 3 ? gap : 0)
  return moveOf(envelope, climb, { goal, steps: Math.ceil(groundDistance(flyer, goal) / grid.cell), thenFace: finish })
}

/** A move that would bring it within reach of a foe on the course expected: a dive if there is one. */
export function intercept(envelope: Envelope, foe: Course, reach: number, usesHeight = true): Move | undefined {
  const { flyer, grid } = envelope
  const speed = speedOf(flyer)
  if (groundDistance(flyer, foe.start) - foe.length > 2 * speed + reach) return undefined
  const floor = floorFor(foe.finish)
  const { turning } = itemAt(envelope.speeds(0).gaits, 0)
  const sharpest = turning.onlyAtEnd ? 0 : turning.allowance * turning.unit

  let level: Move | undefined
  for (const segment of LATEST_FIRST) {
    const goal = foe.after(segment)
    const range = groundDistance(flyer, goal)
    const rounds = segment / SEGMENTS
    if (range - reach > 2 * speed * rounds) continue
    const offCourse = Math.abs(turnBetween(flyer.heading, bearing(flyer, goal))) - sharpest
    if (offCourse > 0 && range * Math.min(1, offCourse / 60) > reach) continue

    const heading = { goal, steps: Math.round(range / rounds / grid.cell), thenFace: nextMeeting(foe) }
    const gap = goal.z - flyer.z
    const meets = (move: Move): Course | undefined => {
      const course = new Course(grid, flyer, move)
      return contactSegment(course, foe, reach) === undefined ? undefined : course
    }

    const drop = Math.max(
      Math.ceil(Math.max(range / rounds, speed / 2 + grid.cell) / 3 / grid.rise) * grid.rise,
      -gap / rounds,
    )
    if (usesHeight && !isShip(flyer) && drop * rounds + gap <= reach && flyer.z - drop >= floor) {
      const dive = moveOf(envelope, safeClimb(envelope, -drop, floor), heading)
      if (meets(dive)?.isDiving) return dive
    }
    if (level || range - reach > speed * rounds) continue
    const move = moveOf(envelope, safeClimb(envelope, Math.abs(gap) <= reach / 2 ? 0 : gap / rounds, floor), heading)
    if (meets(move)) level = move
  }
  return level
}
