// What happens when the blows of a segment land.
import type { Effect, Save } from '@shared/fleet/skirmish-stats'
import type { Modifier } from '@shared/skirmish/events'
import { totalOf } from '@shared/skirmish/modifiers'
import type { Harm } from '@shared/skirmish/profile'
import { headsOf, type Fighter, type Flyer } from '@shared/skirmish/state'
import { hasQuirk, isWinged } from '../flyer'
import { cripple, startFalling } from '../round/falling'
import { withdraw } from '../round/morale'
import type { Round } from '../round/round'
import { isDeadly } from './aim'
import { seize } from './grapple'

export interface Source {
  readonly flyer: Flyer
  readonly fighter: Fighter
  readonly harm: Harm
}

export interface Hit {
  readonly source: Source
  readonly target: Flyer
  readonly victim: Fighter
  readonly damage: number
  /** The most members of a group that it can fell. */
  readonly heads: number
  readonly damagePerHullPoint: number
  readonly fire: boolean
  readonly effect: Effect | null
  /** The victim has had its saving throw already, and failed. */
  readonly saved: boolean
}

const SAVE_AGAINST: Record<Exclude<Effect, 'constrict'>, Save> = {
  poison: 'poison',
  petrify: 'paralysis',
  entangle: 'paralysis',
  sleep: 'spells',
  fear: 'spells',
  slow: 'spells',
}

export function saves(
  round: Round,
  flyer: Flyer,
  fighter: Fighter,
  { save, against, source, modifiers = [] }: { save: Save; against: string; source?: Source; modifiers?: Modifier[] },
): boolean {
  const occasion = { purpose: 'save against', subject: against, other: source?.flyer, index: source?.fighter.seat }
  const roll = round.roll(flyer, fighter, occasion, 1, 20)
  const needed = fighter.figures.saves[save] - totalOf(modifiers)
  const passed = roll >= needed
  round.log?.add(flyer, fighter.seat, { kind: 'save', save, against, roll, modifiers, needed, passed })
  return passed
}

export function wound(round: Round, flyer: Flyer, fighter: Fighter, damage: number, { outright = false } = {}): void {
  if (damage === 0 || fighter.hp === 0) return
  const heads = headsOf(fighter)
  fighter.hp = Math.max(0, fighter.hp - damage)
  const sortie = round.sorties[flyer.id]
  if (sortie && fighter.seat === 0) sortie.wounded = true
  round.log?.add(flyer, fighter.seat, {
    kind: 'wound',
    damage,
    hp: fighter.hp,
    headsLost: heads - headsOf(fighter),
    outright,
  })
}

function damageDealt({ victim, damage, heads, damagePerHullPoint }: Hit): number {
  if (victim.figures.group) return Math.min(damage, heads * victim.hpEach)
  if (victim.figures.kind !== 'hull' || damagePerHullPoint === 1) return damage
  // What is too little to cost a hull point is kept, and adds up.
  const total = victim.splinters + damage
  victim.splinters = total % damagePerHullPoint
  return Math.floor(total / damagePerHullPoint)
}

function afflict(round: Round, { source, target, victim, heads, saved }: Hit, effect: Effect): void {
  const isBody = victim.seat === 0
  if (effect === 'constrict') {
    if (isBody) seize(round, source.flyer, target)
    return
  }
  if (!isDeadly(effect) && (!isBody || (effect === 'entangle' && !isWinged(target)))) return
  if (!saved && saves(round, target, victim, { save: SAVE_AGAINST[effect], against: source.harm.name, source })) return

  round.note(target, effect, victim.seat)
  if (isDeadly(effect)) wound(round, target, victim, Math.min(victim.hp, heads * victim.hpEach), { outright: true })
  else if (effect === 'entangle') startFalling(round, target)
  else if (effect === 'sleep') cripple(round, target)
  else if (effect === 'fear') withdraw(round, target)
  else target.slowed = true
}

export function landHits(round: Round): void {
  for (const hit of round.hits) {
    const { target, victim, effect, fire } = hit
    wound(round, target, victim, damageDealt(hit))
    if (victim.hp === 0 || victim.figures.kind === 'hull') continue
    if (effect) afflict(round, hit, effect)
    if (fire && victim.seat === 0 && !target.crippled && hasQuirk(target, 'flammableWings')) {
      cripple(round, target, 'wingsBurn')
    }
  }
  round.hits = []
}
