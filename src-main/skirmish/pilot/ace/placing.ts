// How well a move leaves a flyer placed for the round after.
import { ahead, bearing, clamp, distance } from '@shared/skirmish/geometry'
import { LEADS, missNextRound, promiseOf, roundsAway, type Agility, type Stance } from '../promise'
import { WEIGHTS } from './weights'

/** Between a flyer and one foe, whatever their moves. Attacks are level ones, in the worth of the flyer that is hurt. */
export interface Pairing {
  readonly agility: Agility
  /** It can tell what the foe will do. */
  readonly isRead: boolean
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

/** The chance that a friend will be on the same foe next round, and draw its blow. */
export const supportFrom = (friend: Stance, foe: Stance): number =>
  promiseOf(missNextRound(friend, foe, 0, LEADS.read) / 2)

/** Against its target: near it, facing it and above it. */
export function worthOfPursuit(own: Stance, foe: Stance, pairing: Pairing, support: number, temper: Temper): number {
  const { agility, isRead, canDive, pass, answer, range } = pairing
  const costOfARound = WEIGHTS.distance * temper.attack + temper.urge / 10
  if (range > 0) return (-costOfARound * Math.max(0, missNextRound(own, foe, 0, LEADS.read) - range)) / agility.speed

  const lift = canDive ? WEIGHTS.lift : 0
  const rounds = roundsAway(own, foe, lift, agility)
  const promise = isRead
    ? WEIGHTS.nextRound * promiseOf(missNextRound(own, foe, lift, LEADS.read))
    : WEIGHTS.nextRoundUnread * promiseOf(missNextRound(own, foe, lift / 2, LEADS.unread))
  const above = clamp((own.z - foe.z) / WEIGHTS.perch, -1, 1)
  const dive = above * (above > 0 ? Number(canDive) * pass : Number(pairing.canBeDivedOn) * answer)
  const trade = pass + dive + temper.urge - temper.caution * answer * (1 - support)
  return (
    promise * trade + (WEIGHTS.height * temper.caution * dive) / (1 + (rounds * rounds) / 4) - costOfARound * rounds
  )
}

/** For one who hangs back: on the far side of its nearest escort from its foe, and near enough that hunters must pass them. */
export function worthOfShelter(
  own: Stance,
  foe: Stance,
  escort: readonly Stance[],
  { agility }: Pairing,
  temper: Temper,
): number {
  const astray = escort.map((friend) => {
    const post = { ...ahead(friend, bearing(foe, friend), WEIGHTS.behind * agility.speed), z: friend.z }
    return distance(own, post)
  })
  return (-WEIGHTS.astray * temper.attack * Math.min(...astray)) / agility.speed
}

/** Against a foe that hunts it, and that it does not mean to meet. */
export function costOfPursuer(own: Stance, foe: Stance, pairing: Pairing, { caution }: Temper): number {
  const danger = caution * pairing.foesPass - pairing.ownAnswer / 2
  return danger > 0 ? WEIGHTS.nextRound * danger * promiseOf(missNextRound(foe, own, 0, LEADS.read)) : 0
}
