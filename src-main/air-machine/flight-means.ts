import type { HouseRules } from '@shared/battle/house-rules'
import type { Unit } from '@shared/fleet/unit'
import { currentHull } from '@shared/fleet/vessels'
import { readManoeuvringFactor } from '@shared/notation/manoeuvring-factor'
import Fraction from 'fraction.js'

/** Exact, so that equal fleets never differ by a rounding error. Null where no unit has the figure. */
export type FlightMeans = Readonly<Record<'mf' | 'airSpeed' | 'quality', Fraction | null>>

/** Each figure as a whole number over another. A quality counts to six places. */
const FIGURES: Record<keyof FlightMeans, (unit: Unit) => { top: number; bottom: number } | null> = {
  mf({ mf }) {
    const { turns, rounds } = readManoeuvringFactor(mf)
    return { top: turns, bottom: rounds }
  },
  airSpeed: ({ airSpeed }) => ({ top: airSpeed, bottom: 1 }),
  quality: ({ quality }) => (quality === undefined ? null : { top: Math.round(quality * 1e6), bottom: 1e6 }),
}

export function flightMean(units: readonly Unit[], of: keyof FlightMeans, { means }: HouseRules): Fraction | null {
  // Adding fractions is slow, so those with one denominator are added as whole numbers.
  const topsByBottom = new Map<number, bigint>()
  let weights = 0
  for (const unit of units) {
    const figure = FIGURES[of](unit)
    if (!figure) continue
    const weight = means === 'by-hull' ? currentHull(unit) : unit.count
    topsByBottom.set(figure.bottom, (topsByBottom.get(figure.bottom) ?? 0n) + BigInt(figure.top) * BigInt(weight))
    weights += weight
  }
  if (weights === 0) return null
  return [...topsByBottom]
    .map(([bottom, top]) => new Fraction(top, BigInt(bottom) * BigInt(weights)))
    .reduce((total, part) => total.add(part))
}

export const flightMeans = (units: readonly Unit[], rules: HouseRules): FlightMeans => ({
  mf: flightMean(units, 'mf', rules),
  airSpeed: flightMean(units, 'airSpeed', rules),
  quality: flightMean(units, 'quality', rules),
})
