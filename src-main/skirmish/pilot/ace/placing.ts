// How well a move leaves a flyer placed for the round after.
import { clamp } from '@shared/skirmish/geometry'
import type { Course } from '../../flight/course'
import { heightOver, missNextRound, promiseOf } from '../promise'
import { WEIGHTS } from './weights'

/** Between a flyer and one foe, whatever their moves. Attacks are level ones, in the worth of the flyer that is hurt. */
export interface Pairing {
  readonly speed: number
  readonly foesSpeed: number
  readonly canDive: boolean
  readonly canBeDivedOn: boolean
  /** Its pass at the foe and the foe's at it, each with the blow that answers it. */
  readonly pass: number
  readonly answer: number
  readonly foesPass: number
  readonly ownAnswer: number
  /** The feet that it would rather keep off, to shoot; or 0 to close. */
  readonly range: number
}

export interface Temper {
  /** What its own losses count for: from 1 down to 0, as a lull or the fight goes on. */
  readonly caution: number
  /** The worth of a typical attack of its own, and what it would give to end a lull. */
  readonly attack: number
  readonly urge: number
}

/** So that distance still counts for one that can barely move. */
const SLOWEST = 60

/** The chance that a friend will be on the same foe next round, and draw its blow. */
export const supportFrom = (friend: Course, foe: Course, speed: number): number =>
  promiseOf(missNextRound(friend, foe, speed, 0) / 2)

/** Against its target: near it, facing it and above it. */
export function worthOfPursuit(own: Course, foe: Course, pairing: Pairing, support: number, temper: Temper): number {
  const { speed, canDive, pass, answer, range } = pairing
  const miss = missNextRound(own, foe, speed, canDive && range === 0 ? WEIGHTS.lift : 0)
  const rounds = Math.max(0, miss - range) / Math.max(SLOWEST, speed)
  const remoteness = (WEIGHTS.distance * temper.attack + temper.urge / 10) * rounds
  if (range > 0) return -remoteness

  const above = clamp(heightOver(own, foe) / WEIGHTS.perch, -1, 1)
  const dive = above * (above > 0 ? Number(canDive) * pass : Number(pairing.canBeDivedOn) * answer)
  const trade = pass + dive + temper.urge - temper.caution * answer * (1 - support)
  return (
    WEIGHTS.nextRound * promiseOf(miss) * trade +
    (WEIGHTS.height * temper.caution * dive) / (1 + (rounds * rounds) / 4) -
    remoteness
  )
}

/** Against a foe that hunts it, and that it does not mean to meet. */
export function costOfPursuer(own: Course, foe: Course, pairing: Pairing, { caution }: Temper): number {
  const danger = caution * pairing.foesPass - pairing.ownAnswer / 2
  return danger > 0 ? WEIGHTS.nextRound * danger * promiseOf(missNextRound(foe, own, pairing.foesSpeed, 0)) : 0
}
