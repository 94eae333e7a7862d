import { scale } from '../war-machine/arithmetic'

/** `count` claimants of the same `weight`. */
export interface Claim {
  readonly weight: number
  readonly count: number
}

/** Shares out `total` in proportion to weight: largest remainders first, then the earlier claim. Gives each claim's sum. */
export function apportion(total: number, claims: readonly Claim[]): number[] {
  if (total === 0) return claims.map(() => 0)
  if (claims.length === 1) return [total]
  let allWeight = 0
  for (const { weight, count } of claims) allWeight += weight * count
  let left = total
  const shares = claims.map(({ weight, count }) => {
    const { quotient, remainder } = scale(total, weight, allWeight)
    left -= quotient * count
    return { count, remainder, amount: quotient * count }
  })
  const owed = shares.filter(({ remainder }) => remainder > 0)
  for (const share of owed.sort((first, second) => second.remainder - first.remainder)) {
    const extra = Math.min(left, share.count)
    share.amount += extra
    left -= extra
  }
  return shares.map(({ amount }) => amount)
}

export const apportionByWeight = (total: number, weights: readonly number[]): number[] =>
  apportion(
    total,
    weights.map((weight) => ({ weight, count: 1 })),
  )

/** What the member at `place` gets when `total` is dealt one at a time round `count` members. */
export const dealtTo = (place: number, total: number, count: number): number =>
  Math.floor(total / count) + (place < total % count ? 1 : 0)
