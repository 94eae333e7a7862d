import type { HouseRules } from '@shared/battle/house-rules'
import type { Fate, PrintedRow } from '@shared/battle/result'
import type { Fatigue } from '@shared/fleet/fleet'
import { bandFor } from '../war-machine/arithmetic'

export interface ResultsRow {
  /** Such as "91–100". */
  readonly label: string
  readonly from: number
  readonly upTo: number
  /** `shipDamage` and `extraCasualties` are percentages; `x` is the multiple of the loser's extra casualties. */
  readonly winner: { readonly shipDamage: number; readonly x: 0 | 0.5 | 1; readonly fatigue: Fatigue }
  readonly loser: {
    readonly shipDamage: number
    readonly extraCasualties: number
    readonly fatigue: Fatigue
    readonly fate: Exclude<Fate, 'destroyed'>
  }
}

const [N, M, S] = ['none', 'moderate', 'serious'] as const
const [F, U] = ['retreats', 'surrenders'] as const

// prettier-ignore
const AERIAL_COMBAT_RESULTS = [
  // difference    ship damage  extra casualties  fatigue
  [[  1,   8],      [ 0,  5],    [0,    0],        [N, N]],
  [[  9,  15],      [ 1, 10],    [0,    0],        [N, N]],
  [[ 16,  24],      [ 5, 15],    [0,   10],        [N, M]],
  [[ 25,  30],      [ 5, 25],    [0,   20],        [N, M]],
  [[ 39,  50],      [10, 30],    [0.5, 20],        [M, S]],
  [[ 51,  63],      [10, 35],    [1,   40],        [N, N, F]],
  [[ 64,  80],      [15, 40],    [0,   30],        [N, N, F]],
  [[ 81,  90],      [15, 50],    [1,   50],        [N, M, F]],
  [[ 91, 100],      [20, 60],    [1,   60],        [N, M, F]],
  [[101, 120],      [20, 70],    [0.5, 50],        [M, S, F]],
  [[121, 150],      [25, 80],    [0,   30],        [N, S, F]],
  [[151, Infinity], [25, 90],    [0.5, 70],        [N, S, U]],
] as const

export const RESULTS_TABLE: readonly ResultsRow[] = AERIAL_COMBAT_RESULTS.map(
  ([[from, upTo], damage, extra, fatigue]) => ({
    label: upTo === Infinity ? `${from}+` : `${from}–${upTo}`,
    from,
    upTo,
    winner: { shipDamage: damage[0], x: extra[0], fatigue: fatigue[0] },
    loser: { shipDamage: damage[1], extraCasualties: extra[1], fatigue: fatigue[1], fate: fatigue[2] ?? 'stays' },
  }),
)

const MISSING_ROW = { from: 31, upTo: 38 } as const

export const isInMissingRow = (difference: number): boolean =>
  difference >= MISSING_ROW.from && difference <= MISSING_ROW.upTo

/** The row for a difference of 1 or more. */
export function rowFor(difference: number, { missingRow }: Pick<HouseRules, 'missingRow'>): ResultsRow {
  const movesDown = missingRow === 'lower' && isInMissingRow(difference)
  return bandFor(RESULTS_TABLE, movesDown ? MISSING_ROW.from - 1 : difference)
}

export const X_SYMBOLS = { 0: '0', 0.5: '½x', 1: 'x' } as const
const LETTERS = { none: 'N', moderate: 'M', serious: 'S', stays: '', retreats: 'F', surrenders: 'U' } as const

export const PRINTED_RESULTS: readonly PrintedRow[] = RESULTS_TABLE.map(({ label, winner, loser }) => ({
  row: label,
  shipDamage: `${winner.shipDamage}% : ${loser.shipDamage}%`,
  extraCasualties: loser.extraCasualties === 0 ? '–' : `${X_SYMBOLS[winner.x]} : ${loser.extraCasualties}%`,
  fatigue: `${LETTERS[winner.fatigue]} : ${LETTERS[loser.fatigue]}${LETTERS[loser.fate]}`,
}))
