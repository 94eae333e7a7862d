import { isArmy } from '@shared/army/army'
import type { LandRow, ResultsRow, RowRange } from '@shared/battle/ruleset'
import type { BySide, Side } from '@shared/side'
import type { Combatant, Matchup } from './matchup'
import { landRowFor, rowFor } from './results-table'
import { ROD_OF_VICTORY } from '../rules/war-items'

export const DIE = 100

/** One difference, read on both tables: a fleet's losses are on the aerial one, and an army's on the land one. */
export interface Victory {
  readonly outcome: Side
  readonly difference: number
  /** The row that the result is known by: the land table's, if an army fought. */
  readonly row: RowRange
  readonly aerial: ResultsRow
  readonly land: LandRow
}

export type Verdict =
  Victory | { readonly outcome: 'standoff' | 'no-combat'; readonly difference: 0; readonly row: null }

/** What a d100 counts as. */
export const countedRoll = ({ hasRodOfVictory }: Combatant, roll: number): number =>
  hasRodOfVictory ? Math.min(DIE, roll + ROD_OF_VICTORY.bonus) : roll

export const rollLeadOf = ({ a, b }: Matchup, rolls: BySide<number>): number =>
  countedRoll(a, rolls.a) - countedRoll(b, rolls.b)

/** Who wins, and on which row, when a's counted roll beats b's by `rollLead`. */
export function judge({ a, b, rules }: Matchup, rollLead: number): Verdict {
  if (a.tactic.noCombat) return { outcome: 'no-combat', difference: 0, row: null }
  const lead = a.modifiedBr.value - b.modifiedBr.value + rollLead
  if (lead === 0) return { outcome: 'standoff', difference: 0, row: null }
  const difference = Math.abs(lead)
  const worst = (lead > 0 ? b : a).hasRodOfVictory ? ROD_OF_VICTORY.worstLoss : Infinity
  const counted = Math.min(difference, worst)
  const [aerial, land] = [rowFor(counted, rules), landRowFor(counted, rules)]
  const row = isArmy(a.fleet) || isArmy(b.fleet) ? land : aerial
  return { outcome: lead > 0 ? 'a' : 'b', difference, row, aerial, land }
}

/** By how much the lead of a's roll can grow from this verdict's, and still be sure to keep its rows. */
export function leewayOf(verdict: Verdict): number {
  if (!verdict.row) return 0
  const { outcome, difference, aerial, land } = verdict
  const [least, most] = [Math.max(aerial.from, land.from), Math.min(aerial.upTo ?? Infinity, land.upTo ?? Infinity)]
  if (difference < least || difference > most) return 0
  return outcome === 'a' ? most - difference : difference - least
}

/** Within one matchup, verdicts with the same key cost the same. It is above 0 if a wins, and below if b does. */
export function keyOfVerdict({ a, b }: Matchup, verdict: Verdict): number {
  if (!verdict.row) return 0
  const { outcome, row, aerial } = verdict
  // Both rows only rise with the difference, so their sum tells each pair of them from every other.
  const rows = row.from + (isArmy(a.fleet) === isArmy(b.fleet) ? 0 : aerial.from)
  return outcome === 'a' ? rows : -rows
}
