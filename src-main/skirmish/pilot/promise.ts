// How near the end of one move is to a pass in the next.
import { directionOf, lengthOf } from '@shared/skirmish/geometry'
import type { Course } from '../flight/course'

/** Neither can turn at once, so each is taken to fly on for a share of a round. */
const FLIES_ON = { own: 0.3, foe: 0.4 }
/** A foot of height is harder to make up than one along the ground. */
const COST_OF_HEIGHT = 1.5
const FEET_OF_PROMISE = 120

/** The feet by which a flyer will be out of its place early next round, that place being so far `above` its foe. */
export function missNextRound(own: Course, foe: Course, speed: number, above: number): number {
  const ours = directionOf(own.end.heading)
  const theirs = directionOf(foe.end.heading)
  const run = speed * FLIES_ON.own
  const foesRun = foe.run * FLIES_ON.foe
  return lengthOf(
    foe.end.x + theirs.x * foesRun - own.end.x - ours.x * run,
    foe.end.y + theirs.y * foesRun - own.end.y - ours.y * run,
    COST_OF_HEIGHT * (heightOver(own, foe) - above),
  )
}

/** When both moves are over. */
export const heightOver = (own: Course, foe: Course): number =>
  own.start.z + own.move.climb - foe.start.z - foe.move.climb

/** From 1 for no miss at all, down toward 0. */
export const promiseOf = (miss: number): number => Math.exp(-miss / FEET_OF_PROMISE)
