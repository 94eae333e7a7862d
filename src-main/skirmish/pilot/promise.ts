// How near the end of one move is to a pass in the next.
import { itemAt } from '@shared/lists'
import { directionOf, lengthOf, type Point, type Spot } from '@shared/skirmish/geometry'
import type { Course } from '../flight/course'
import type { Envelope } from '../flight/envelope'
import { speedOf } from '../flyer'

/** Where a move ends, the way that it ends up facing, and the feet that it is likely to fly next. */
export interface Stance extends Point {
  readonly facing: Spot
  readonly run: number
}

/** What a flyer can do in a round: feet along, feet up, and degrees round. */
export interface Agility {
  readonly speed: number
  readonly rise: number
  readonly turn: number
}

/** Neither can turn at once, so each is taken to fly on for a share of a round. */
export interface Lead {
  readonly own: number
  readonly foe: number
}

/** A foe that can be read may be met at any time. Any other must be met early, before its choices have spread out. */
export const LEADS = {
  read: { own: 0.3, foe: 0.4 },
  unread: { own: 0.13, foe: 0.11 },
  chase: { own: 0.38, foe: 0.35 },
} as const satisfies Record<string, Lead>

/** Height is easier to lose than to gain. These are in feet along the ground. */
const COST_OF_A_FOOT = { above: 0.8, below: 1.4 }
const FEET_OF_PROMISE = 110
/** A flyer closes while it climbs, sinks and turns, so only these shares of the time that they take are lost. */
const TIME_LOST = { climbing: 0.38, sinking: 0.13, turning: 0.22 }
/** So that distance and height still count for one that can barely move. */
const LEAST: Agility = { speed: 60, rise: 10, turn: 30 }

export const stanceAfter = ({ start, end, move }: Course, run: number): Stance => ({
  x: end.x,
  y: end.y,
  z: start.z + move.climb,
  facing: directionOf(end.heading),
  run,
})

export function agilityOf(envelope: Envelope): Agility {
  const { gaits } = envelope.speeds(0)
  const { allowance, unit } = itemAt(gaits, gaits.length - 1).turning
  return {
    speed: Math.max(LEAST.speed, speedOf(envelope.flyer)),
    rise: Math.max(LEAST.rise, envelope.heights.rise),
    turn: Math.min(180, Math.max(LEAST.turn, allowance * unit)),
  }
}

/** The feet by which a flyer will be out of its place next round, that place being so far `above` its foe. */
export function missNextRound(own: Stance, foe: Stance, above: number, lead: Lead): number {
  const run = own.run * lead.own
  const foesRun = foe.run * lead.foe
  const height = own.z - foe.z - above
  return lengthOf(
    foe.x + foe.facing.x * foesRun - own.x - own.facing.x * run,
    foe.y + foe.facing.y * foesRun - own.y - own.facing.y * run,
    height * (height > 0 ? COST_OF_A_FOOT.above : COST_OF_A_FOOT.below),
  )
}

/** From 1 for no miss at all, down toward 0. */
export const promiseOf = (miss: number): number => Math.exp(-miss / FEET_OF_PROMISE)

/** The rounds that it would take to get to that place: to cover the ground, make up the height and turn. */
export function roundsAway(own: Stance, foe: Stance, above: number, { speed, rise, turn }: Agility): number {
  const run = own.run * LEADS.chase.own
  const foesRun = foe.run * LEADS.chase.foe
  const x = foe.x + foe.facing.x * foesRun - own.x
  const y = foe.y + foe.facing.y * foesRun - own.y
  const height = own.z - foe.z - above
  // Near enough to the degrees, and far quicker to work out.
  const offCourse = 90 * (1 - (x * own.facing.x + y * own.facing.y) / (lengthOf(x, y) || 1))
  return (
    lengthOf(x - own.facing.x * run, y - own.facing.y * run) / speed +
    (height < 0 ? (TIME_LOST.climbing * -height) / rise : (TIME_LOST.sinking * height) / speed) +
    (TIME_LOST.turning * offCourse) / turn
  )
}
