/** The whole quotient and remainder of `amount × part / whole`, exact even where the product passes 2⁵³. */
export function scale(amount: number, part: number, whole: number): { quotient: number; remainder: number } {
  const product = amount * part
  if (Number.isSafeInteger(product)) {
    const remainder = product % whole
    return { quotient: (product - remainder) / whole, remainder }
  }
  const exact = BigInt(amount) * BigInt(part)
  return { quotient: Number(exact / BigInt(whole)), remainder: Number(exact % BigInt(whole)) }
}

/** `amount × part / whole`, rounded up as the War Machine rounds every fraction. Nothing, when `whole` is 0. */
export function fractionOf(amount: number, part: number, whole: number): number {
  if (whole === 0) return 0
  const { quotient, remainder } = scale(amount, part, whole)
  return remainder > 0 ? quotient + 1 : quotient
}

export const tenthOf = (amount: number): number => fractionOf(amount, 1, 10)
export const meanOf = (first: number, second: number): number => fractionOf(first + second, 1, 2)

/** Thresholds are inclusive and exact: 4.2% is not 5%. */
export const reachesPercent = (part: number, whole: number, percent: number): boolean =>
  whole > 0 && part * 100 >= whole * percent

/** The first band that `value` does not exceed. Tables end with a band up to Infinity. */
export function bandFor<Band extends { readonly upTo: number }>(bands: readonly Band[], value: number): Band {
  const band = bands.find(({ upTo }) => value <= upTo)
  if (!band) throw new RangeError(`No band holds ${value}`)
  return band
}
