import type { BySide } from '../side'
import { formatPercent } from '../wording'
import type { Fate, Outcome } from './result'

export const DICE_PAIRS = 10_000

/** So many of the dice pairs, as a percentage. */
export const formatOdds = (pairs: number): string => formatPercent(pairs / DICE_PAIRS)

export interface Cost {
  readonly hullLost: number
  readonly peopleLost: number
  readonly extraHitDice: number
}

/** All the dice pairs that give one winner on one row of the table. */
export interface OddsBand extends BySide<Cost & { readonly fate: Fate }> {
  readonly outcome: Outcome
  readonly row: string | null
  readonly pairs: number
}

/** Mean losses, and the number of dice pairs that end in each fate. */
export interface Prospect extends Cost {
  readonly fates: Readonly<Record<Fate, number>>
}

/** Counts are of the 10,000 dice pairs. */
export interface Odds extends BySide<number> {
  readonly standoff: number
  readonly noCombat: number
  readonly expected: BySide<Prospect>
  /** From b's greatest victory to a's. */
  readonly bands: readonly OddsBand[]
}
