import type { HouseRules } from '@shared/battle/house-rules'
import type { Unit } from '@shared/fleet/unit'
import { currentHull } from '@shared/fleet/vessels'
import { readManoeuvringFactor } from '@shared/notation/manoeuvring-factor'
import Fraction from 'fraction.js'

/** Exact, so that equal fleets never differ by a rounding error. Null where no unit has the figure. */
export type FlightMeans = Readonly<Record<'mf' | 'airSpeed' | 'quality', Fraction | null>>

export function flightMeans(units: readonly Unit[], { means }: HouseRules): FlightMeans {
  const mean = (figureOf: (unit: Unit) => Fraction | null): Fraction | null => {
    let total = new Fraction(0)
    let weights = 0
    for (const unit of units) {
      const figure = figureOf(unit)
      if (!figure) continue
      const weight = means === 'by-hull' ? currentHull(unit) : unit.count
      total = total.add(figure.mul(weight))
      weights += weight
    }
    return weights > 0 ? total.div(weights) : null
  }
  return {
    mf: mean(({ mf }) => {
      const { turns, rounds } = readManoeuvringFactor(mf)
      return new Fraction(turns, rounds)
    }),
    airSpeed: mean(({ airSpeed }) => new Fraction(airSpeed)),
    quality: mean(({ quality }) => (quality === undefined ? null : new Fraction(quality.toFixed(6)))),
  }
}
