import { readDice, writeDice, type DiceExpression } from '@shared/notation/dice-expression'
import type { Aim, AttackStyle } from '@shared/skirmish/events'
import type { Harm } from '@shared/skirmish/profile'
import type { Fighter, Flyer } from '@shared/skirmish/state'
import { isWeapon, wardedDamage } from '../magic/defences'
import { breakCover, takenByImages } from '../magic/effects'
import { traitOf } from '../magic/traits'
import type { Occasion } from '../round/occasion'
import type { RoundInPlay } from '../round/round'
import { attackRunIn, damagePerHullPoint } from './aim'

/** A larger volley shares this many attack rolls. */
const MOST_ROLLS = 12
const RAM_MULTIPLIER = 10

/** Some like blows or missiles, from one fighter at another. */
export interface Strike {
  readonly flyer: Flyer
  readonly fighter: Fighter
  readonly target: Flyer
  readonly victim: Fighter
  readonly harm: Harm
  readonly count: number
  readonly aim: Aim
  readonly style: AttackStyle
  readonly doubled: boolean
  /** The character at a ship's engine, who throws its dice. */
  readonly by?: Fighter | undefined
}

export const multiplierOf = ({ style, victim, doubled }: Strike): number =>
  style === 'ram' && victim.figures.kind === 'hull' ? RAM_MULTIPLIER : doubled ? 2 : 1

/** The damage of `times` hits together; never less than a point each. */
export function rollDamage(
  round: RoundInPlay,
  {
    flyer,
    fighter,
    target,
    victim,
    harm,
    by,
  }: Pick<Strike, 'flyer' | 'fighter' | 'target' | 'harm' | 'by'> & { victim?: Fighter | undefined },
  dice: DiceExpression,
  { times, index }: { times: number; index: number },
): number {
  const occasion: Occasion = {
    purpose: 'damage',
    subject: harm,
    other: target,
    otherSeat: victim?.seat,
    index,
    plus: dice.plus * times,
    by,
  }
  return Math.max(times, round.roll(flyer, fighter, occasion, dice.count * times, dice.sides) + dice.plus * times)
}

/** What bless and striking add to `times` hits. */
function magicalDamage(round: RoundInPlay, attack: Strike, hits: { times: number; index: number }): number {
  const { fighter, harm } = attack
  if (fighter.effects.length === 0) return 0
  const blessing = (traitOf(fighter, 'bonus') ?? 0) * hits.times
  const striking = traitOf(fighter, 'striking')
  if (striking?.with !== (isWeapon(harm) ? 'missiles' : 'blows')) return blessing
  const enchanted = { ...harm, id: `${harm.id}+striking`, name: 'striking' }
  return blessing + rollDamage(round, { ...attack, harm: enchanted }, readDice(striking.dice), hits)
}

export function recordAttack(round: RoundInPlay, fighter: Fighter): void {
  fighter.attackRun = attackRunIn(fighter, round.number)
  fighter.attackedIn = round.number
}

/** Rolls to hit and for damage. What hits lands at the end of the segment. Gives the hits that fall on no mirror image. */
export function strike(round: RoundInPlay, attack: Strike): number {
  const { flyer, fighter, target, victim, harm, count, aim, style, doubled, by } = attack
  const rollCount = Math.min(count, MOST_ROLLS)
  const multiplier = multiplierOf(attack)
  const rolls: number[] = []
  const images = victim.effects.length === 0 ? 0 : (traitOf(victim, 'images') ?? 0)
  let hits = 0
  let landed = 0
  let damage = 0
  for (let index = 0; index < rollCount; index++) {
    const roll = round.roll(
      flyer,
      fighter,
      { purpose: 'toHit', subject: harm, other: target, otherSeat: victim.seat, index, needs: aim.needed, by },
      1,
      20,
    )
    rolls.push(roll)
    if (roll < aim.needed) continue
    const struck = Math.floor(count / rollCount) + (index < count % rollCount ? 1 : 0)
    const times = struck - Math.min(struck, Math.max(0, images - hits))
    hits += struck
    landed += times
    if (!harm.damage || times === 0) continue
    const rolled = rollDamage(round, attack, harm.damage, { times, index })
    const warded = wardedDamage(harm, victim, rolled, harm.damage.count * times)
    damage += (warded + magicalDamage(round, attack, { times, index })) * multiplier
  }

  round.skirmish.lastAttackIn = round.number
  target.provoked = true
  round.log?.add(flyer, fighter.seat, {
    kind: 'attack',
    style,
    weapon: harm.name,
    target: target.id,
    targetSeat: victim.seat,
    ...aim,
    count,
    rolls,
    hits,
    dice: harm.damage && writeDice(harm.damage) + (multiplier === RAM_MULTIPLIER ? ` × ${multiplier}` : ''),
    damage,
    doubled,
  })
  breakCover(round, flyer, by ?? fighter)
  if (images > 0) takenByImages(round, target, victim, hits)
  if (landed === 0) return 0
  round.hits.push({
    source: attack,
    target,
    victim,
    damage,
    heads: landed,
    damagePerHullPoint: style === 'ram' || style === 'bomb' ? 1 : damagePerHullPoint(harm, victim),
    fire: harm.fire,
    effect: harm.effect,
    saved: false,
  })
  return landed
}
