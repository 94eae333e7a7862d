import type { Fleet } from '../fleet/fleet'
import type { Vessel } from '../fleet/unit'
import { vesselsOf, withVessels } from '../fleet/vessels'
import { sumOf } from '../lists'

const woundedAboard = ({ wounded }: Vessel): number => sumOf(wounded, Number)

export const woundedIn = ({ units }: Pick<Fleet, 'units'>): number =>
  sumOf(units, ({ vessels = [] }) => sumOf(vessels, (vessel) => vessel.count * woundedAboard(vessel)))

/** Puts so many of the wounded back on their feet, vessel by vessel. */
export function withReturned(units: Fleet['units'], count: number): Fleet['units'] {
  let left = count
  const returning = (most: number): number => {
    const heads = Math.min(most, left)
    left -= heads
    return heads
  }
  const heal = (vessel: Vessel): Vessel[] => {
    const each = woundedAboard(vessel)
    if (each === 0 || left === 0) return [vessel]
    const whole = Math.min(vessel.count, Math.floor(left / each))
    left -= whole * each
    if (whole === vessel.count) return [{ ...vessel, wounded: [] }]
    return [
      { ...vessel, count: whole, wounded: [] },
      { ...vessel, count: 1, wounded: vessel.wounded.map((heads) => heads - returning(heads)) },
      { ...vessel, count: vessel.count - whole - 1 },
    ]
  }
  return units.map((unit) => withVessels(unit, vesselsOf(unit).flatMap(heal)))
}
