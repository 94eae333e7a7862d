import { formatPercent } from './wording'

/** A share of the runs, with its 95% interval; all from 0 to 1. */
export interface Chance {
  readonly share: number
  readonly low: number
  readonly high: number
}

const Z_95 = 1.959964

/** Wilson's score interval, which stays honest when nearly all runs or nearly none succeed. */
export function estimateChance(successes: number, runs: number): Chance {
  const square = Z_95 ** 2
  const middle = (successes + square / 2) / (runs + square)
  const margin = (Z_95 / (runs + square)) * Math.sqrt((successes * (runs - successes)) / runs + square / 4)
  return {
    share: successes / runs,
    low: successes === 0 ? 0 : middle - margin,
    high: successes === runs ? 1 : middle + margin,
  }
}

export const formatInterval = ({ low, high }: Chance): string => `${formatPercent(low)} to ${formatPercent(high)}`
export const formatChance = (chance: Chance): string => `${formatPercent(chance.share)} (${formatInterval(chance)})`
