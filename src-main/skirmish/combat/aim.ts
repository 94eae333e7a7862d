// Who can hurt whom, how likely a hit is, and what it is worth.
import type { WeaponKind } from '@shared/fleet/armament'
import type { Effect } from '@shared/fleet/skirmish-stats'
import { itemAt, sumOf } from '@shared/lists'
import type { DiceExpression } from '@shared/notation/dice-expression'
import { isSheltered } from '@shared/skirmish/characters'
import type { Aim, RollModifier } from '@shared/skirmish/events'
import { isEngine, WORK_AC_AGAINST_BLOWS } from '@shared/skirmish/ground'
import { totalOf } from '@shared/skirmish/modifiers'
import type { Harm } from '@shared/skirmish/profile'
import { bodyOf, headsOf, isFit, type Fighter, type Flyer } from '@shared/skirmish/state'
import { isShip, peopleOn } from '../flyer'
import { attackerModifiers, isOwnKind, isWeapon, victimModifiers, wardAgainst, wardedAc } from '../magic/defences'
import { isInvisible } from '../magic/traits'
import { DAMAGE_PER_HULL_POINT } from './hull'
import { chanceOfRolling, rollNeeded } from './tables'

const COVER: RollModifier = { label: 'cover', amount: -2 }
const SMALLEST_CATAPULT_TARGET = 12
const MOST_UNSTEADY = 3

/** Damage for each hull point lost. Hand missiles do not harm a hull at all. */
const DAMAGE_PER_POINT: Partial<Record<WeaponKind, number>> = {
  catapult: 1,
  projector: 1,
  ballista: DAMAGE_PER_HULL_POINT,
  spikes: DAMAGE_PER_HULL_POINT,
  breath: DAMAGE_PER_HULL_POINT,
  spell: DAMAGE_PER_HULL_POINT,
  wand: DAMAGE_PER_HULL_POINT,
}

/** Ruling: an engine on the ground is frail, and takes in full whatever could harm a hull. */
export function damagePerHullPoint(harm: Harm, { figures }: Fighter): number {
  const damage = isWeapon(harm) ? (DAMAGE_PER_POINT[harm.kind] ?? Infinity) : DAMAGE_PER_HULL_POINT
  return figures.ground && isEngine(figures.ground) && damage < Infinity ? 1 : damage
}

/** Any other effect changes how a flyer flies, and so does nothing to those that it carries. */
export const isDeadly = (effect: Effect): boolean => effect === 'poison' || effect === 'petrify'

/** Why this cannot hurt that fighter, if it cannot. */
export function immunity(harm: Harm, victim: Fighter): string | undefined {
  const { figures, seat } = victim
  if (isSheltered(victim)) return 'they are below deck'
  if (figures.kind === 'hull') {
    const isHarmless = damagePerHullPoint(harm, victim) === Infinity || (harm.damage === null && harm.effect !== null)
    return isHarmless ? `it cannot harm ${figures.ground ? 'a wall or an engine' : 'a hull'}` : undefined
  }
  if (isWeapon(harm) && harm.kind === 'catapult') {
    const isLargeEnough = figures.kind === 'creature' && figures.level >= SMALLEST_CATAPULT_TARGET
    if (!isLargeEnough) return 'a catapult aims only at ships and at creatures of 12 HD or more'
  }
  if (seat > 0 && harm.damage === null && harm.effect !== null && !isDeadly(harm.effect)) {
    return 'it does nothing to a rider or to those aboard'
  }
  return harm.magic < figures.hitOnlyBy ? 'only a stronger magical weapon can hit it' : wardAgainst(harm, victim)
}

export const meanOf = (dice: DiceExpression | null): number =>
  dice ? (dice.count * (dice.sides + 1)) / 2 + dice.plus : 0

/** Only a breath has neither dice nor an effect: it does the breather's hit points. */
export const meanDamage = (harm: Harm, attacker: Fighter): number =>
  harm.damage === null && harm.effect === null ? attacker.hp : meanOf(harm.damage)

/** The hit points or hull points that one use can be expected to take, given the chance of each blow hitting. */
export function worthOf(harm: Harm, attacker: Fighter, victim: Fighter, chance: number, multiplier = 1): number {
  if (immunity(harm, victim)) return 0
  const damage =
    (multiplier * meanDamage(harm, attacker)) / (isWeapon(harm) && harm.save && isOwnKind(harm, victim) ? 2 : 1)
  if (victim.figures.kind === 'hull') return (harm.count * chance * damage) / damagePerHullPoint(harm, victim)
  const atStake = Math.min(victim.hp, victim.hpEach)
  const failsSave = harm.effect ? 1 - chanceOfRolling(victim.figures.saves.poison) : 0
  return harm.count * chance * Math.min(atStake, damage + failsSave * atStake)
}

/**
 * Whom an attack goes for when the order does not say: a creature itself; on a ship, the hull or those aboard,
 * whichever it would wear down sooner. `turn` spreads attackers over the people there.
 */
export function victimFor(harm: Harm, attacker: Fighter, target: Flyer, turn: number): Fighter | undefined {
  const body = bodyOf(target)
  const canHurtBody = !immunity(harm, body)
  if (canHurtBody && !isShip(target)) return body

  const people = peopleOn(target).filter((fighter) => !immunity(harm, fighter))
  const hullShare = worthOf(harm, attacker, body, 1) / body.fullHp
  if (canHurtBody && (people.length === 0 || hullShare * sumOf(people, headsOf) >= harm.count)) return body
  const defenders = people.filter((fighter) => fighter.figures.group?.role !== 'handler' && !isInvisible(fighter))
  const choices = defenders.length > 0 ? defenders : people
  return choices.length > 0 ? itemAt(choices, turn % choices.length) : undefined
}

/** The fighter that an order names, while that one is standing; otherwise the default. */
export function victimOf(
  harm: Harm,
  attacker: Fighter,
  target: Flyer,
  { seat, turn }: { seat: number | undefined; turn: number },
): Fighter | undefined {
  const named = seat === undefined ? undefined : target.fighters[seat]
  return named && isFit(named) && !immunity(harm, named) ? named : victimFor(harm, attacker, target, turn)
}

/** With nothing to push against, a levitating or spell-borne fighter grows less steady each round running. */
export function unsteadiness(flyer: Flyer, fighter: Fighter, harm: Harm, round: number): RollModifier {
  const { device } = flyer.profile
  const kind = isWeapon(harm) ? harm.kind : 'swung'
  const isSwung = kind === 'swung' || kind === 'sling' || kind === 'thrown'
  const perRound = device === 'levitation' ? (isSwung ? 2 : 1) : device === 'fly' && isSwung ? 1 : 0
  return { label: 'unsteady', amount: 0 - perRound * Math.min(MOST_UNSTEADY, attackRunIn(fighter, round)) }
}

/** How many rounds running it will have attacked, if it attacks in this one. */
export function attackRunIn({ attackedIn, attackRun }: Fighter, round: number): number {
  if (attackedIn === round) return attackRun
  return attackedIn === round - 1 ? attackRun + 1 : 1
}

/** Given the `attacker`, the magic on them counts too. */
export function aimAt(
  target: Flyer,
  victim: Fighter,
  thac0: number,
  harm: Harm,
  situation: readonly RollModifier[],
  attacker?: Fighter,
): Aim {
  const modifiers = situation.filter(({ amount }) => amount !== 0)
  if (harm.toHit !== 0) modifiers.push({ label: 'bonus', amount: harm.toHit })
  if (isShip(target) && victim.seat > 0) modifiers.push(COVER)
  if (victim.effects.length > 0 || victim.character) modifiers.push(...victimModifiers(victim))
  if (attacker?.effects.length) modifiers.push(...attackerModifiers(harm, attacker))
  const isWork = victim.figures.ground !== undefined && !isEngine(victim.figures.ground)
  const ac = isWork && !isWeapon(harm) ? WORK_AC_AGAINST_BLOWS : wardedAc(harm, victim)
  const bonus = totalOf(modifiers)
  return { thac0, ac, modifiers, needed: rollNeeded(thac0, ac, bonus) }
}
