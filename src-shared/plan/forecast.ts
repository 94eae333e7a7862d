import type { Arms } from '../battle/arms'
import type { Fate } from '../battle/result'
import type { Chance } from '../chance'
import type { BySide } from '../side'
import { formatNumber, formatPercent } from '../wording'

/** How near the win chances must be known: at first, which is nearer than 2,000 engagements fought out, and at best. */
export const USUAL_MARGIN = 0.02
export const FINEST_MARGIN = 0.0025

/** A side's strength after one round: its median, and the ranges that hold the middle half and nine tenths of its chances. */
export interface StrengthSpread {
  readonly median: number
  readonly half: readonly [number, number]
  readonly nineTenths: readonly [number, number]
}

export interface SideForecast {
  readonly wins: Chance
  /** The chance that this is the worst fate of any of the side's fleets. */
  readonly fates: Readonly<Record<Fate, number>>
  readonly meanLost: number
  /** From the start to the end of the longest engagement. One that has ended keeps its last figure. */
  readonly strength: readonly StrengthSpread[]
}

export interface BattleForecast extends BySide<SideForecast> {
  /** A fleet's strength is its hull, and an army's is its people. */
  readonly arms: BySide<Arms>
  /** The chance of the ways that were sampled. All the others were followed exactly. */
  readonly sampled: number
  /** Whether a long list's like ships were counted as one unit. */
  readonly isAbridged: boolean
  readonly undecided: Chance
  readonly meanRounds: number
  /** The chance that it is over after each round, from the start on. */
  readonly over: readonly number[]
}

/** The furthest that either end of a 95% interval lies from its chance. */
export const marginOf = ({ a, b, undecided }: BattleForecast): number =>
  Math.max(...[a.wins, b.wins, undecided].flatMap(({ share, low, high }) => [share - low, high - share]))

/** Whether so little was sampled that no chance can be out by half of the last place shown. */
export const isExact = ({ sampled }: BattleForecast): boolean => sampled < 0.0005

function describeMethod(forecast: BattleForecast): string {
  if (forecast.sampled === 0) return 'Exact: every way that it can go was counted.'
  if (isExact(forecast)) return 'Exact to within 0.05%: all but the rarest ways that it can go were counted.'
  const points = formatNumber(Math.ceil(marginOf(forecast) * 1000) / 10)
  const method =
    forecast.sampled > 0.99
      ? 'it can go too many ways to count, so they were sampled'
      : `the likeliest ways, ${formatPercent(1 - forecast.sampled)} in all, were counted exactly and the rest sampled`
  return `An estimate: ${method}. The win chances are good to ±${points}%, 19 times in 20.`
}

const ABRIDGED = ' Like ships were counted together, which can move the odd casualty from one to another.'

/** For the screen and the export alike. */
export const describeExactness = (forecast: BattleForecast): string =>
  describeMethod(forecast) + (forecast.isAbridged ? ABRIDGED : '')
