import { formatNumber, formatPercent } from '@shared/wording'

export const formatMean = (mean: number): string => formatNumber(Math.round(mean))

/** A change in a chance, from −1 to 1. */
export function formatGain(gain: number): string {
  if (gain === 0) return formatPercent(0)
  return `${gain > 0 ? '+' : '−'}${formatPercent(Math.abs(gain))}`
}
