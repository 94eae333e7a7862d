import type { HouseRules } from '@shared/battle/house-rules'
import type { Aftermath, LossChoices } from '@shared/battle/result'
import type { Flagship } from '@shared/fleet/flagship'
import { foeOf, type BySide, type Side } from '@shared/side'
import { fractionOf } from '../war-machine/arithmetic'
import { damageOf, type Damage } from './damage'
import type { Combatant, Matchup } from './matchup'
import { checkedAims, checkedHull } from './moved-losses'
import { damageUnits, shareShipDamage } from './ship-damage'
import type { Victory } from './verdict'

/** What the aerial table charges a fleet. */
export interface Assessment {
  /** After tactics and mercy. */
  readonly damagePercent: number
  readonly hullAssessed: number
  /** Set where the limit on the winner's ship damage lowered `hullAssessed`. */
  readonly hullBeforeLimit?: number
  readonly damage: Damage
  readonly extraHitDice: number
  /** The loser's extra casualties before mercy. */
  readonly x: number
}

/** What the DM has decided, with the flagship of each side whose losses were moved. */
export interface Decided extends Aftermath {
  readonly losses?: Partial<BySide<MovedLosses>>
}
type MovedLosses = LossChoices & { readonly flagship?: Flagship }

// Mercy, ½x and a stronghold each halve a percentage exactly, so percentages come in quarters.
export const percentOf = (amount: number, percent: number): number => fractionOf(amount, 4 * percent, 400)

export const afterTactics = ({ tactic }: Combatant, percent: number): number =>
  Math.min(100, Math.max(0, percent + tactic.shipDamage))

function movedDamage(
  { fleet, pools }: Combatant,
  hullAssessed: number,
  pattern: HouseRules['shipDamage'],
  { hull, vessels = [], flagship }: MovedLosses,
): Damage {
  const byUnit = hull ? checkedHull(hull, fleet.units) : shareShipDamage(hullAssessed, pools(), pattern)
  return damageOf(damageUnits(byUnit, pools(), pattern, checkedAims(vessels, fleet.units), flagship), pools())
}

export function shipDamage(
  matchup: Matchup,
  side: Side,
  damagePercent: number,
  moved?: MovedLosses,
  limit = Infinity,
): Assessment {
  const own = matchup[side]
  const byTable = percentOf(own.rating.hull, damagePercent)
  const hullAssessed = Math.min(byTable, limit)
  const damage = moved ? movedDamage(own, hullAssessed, matchup.rules.shipDamage, moved) : own.damageBy(hullAssessed)
  const hullBeforeLimit = byTable > limit ? byTable : undefined
  return { damagePercent, hullAssessed, hullBeforeLimit, damage, extraHitDice: 0, x: 0 }
}

export function assessLoser(matchup: Matchup, { outcome, aerial }: Victory, { mercy, losses }: Decided): Assessment {
  const loser = foeOf(outcome)
  const damage = afterTactics(matchup[loser], aerial.loser.shipDamage)
  const casualtyPercent = aerial.loser.extraCasualties
  const unspared = shipDamage(matchup, loser, damage, mercy ? undefined : losses?.[loser])
  const x = percentOf(unspared.damage.levelsAboard, casualtyPercent)
  if (!mercy) return { ...unspared, extraHitDice: x, x }
  const spared = shipDamage(matchup, loser, damage / 2, losses?.[loser])
  // Mercy leaves more people aboard to be hit, but never raises the toll.
  return { ...spared, extraHitDice: Math.min(x, percentOf(spared.damage.levelsAboard, casualtyPercent / 2)), x }
}

/** All that a winning fleet's losses owe to the loser. */
export interface Resistance {
  readonly x: number
  /** The most ship damage that it can do, under the house rule. */
  readonly limit: number
}

export function assessWinner(
  matchup: Matchup,
  victory: Victory,
  { x, limit }: Resistance,
  { losses }: Decided,
): Assessment {
  const { outcome: winner, aerial } = victory
  const { rules } = matchup
  const damage = afterTactics(matchup[winner], aerial.winner.shipDamage)
  const victor = shipDamage(
    matchup,
    winner,
    damage,
    losses?.[winner],
    rules.winnerDamage === 'limited' ? limit : Infinity,
  )
  const extraHitDice =
    rules.x === 'percentage'
      ? percentOf(victor.damage.levelsAboard, aerial.loser.extraCasualties * aerial.winner.x)
      : Math.min(victor.damage.levelsAboard, percentOf(x, 100 * aerial.winner.x))
  return { ...victor, extraHitDice, x }
}
