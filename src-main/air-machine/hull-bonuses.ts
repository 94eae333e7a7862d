import { sum, term, type Breakdown } from '@shared/breakdown'
import { artilleryOf, type Unit } from '@shared/fleet/unit'
import { currentHull } from '@shared/fleet/vessels'
import { sumOf } from '@shared/lists'
import { reachesPercent, tenthOf } from '../war-machine/arithmetic'

const hasArtillery = (unit: Unit): boolean => artilleryOf(unit) !== 'none'
const hasMagicalArtillery = (unit: Unit): boolean => artilleryOf(unit) === 'magical'
const hasMagicalDefences = (unit: Unit): boolean => unit.magicalDefences
const hasSpecialMovement = (unit: Unit): boolean => unit.specialMovement

export const HULL_BONUSES = [
  { rule: 'a', percent: 20, label: 'artillery', applies: hasArtillery },
  { rule: 'b', percent: 20, label: 'magical artillery', applies: hasMagicalArtillery },
  { rule: 'c', percent: 50, label: 'artillery', applies: hasArtillery },
  { rule: 'd', percent: 50, label: 'magical artillery', applies: hasMagicalArtillery },
  { rule: 'e', percent: 20, label: 'magical defences', applies: hasMagicalDefences },
  { rule: 'f', percent: 50, label: 'magical defences', applies: hasMagicalDefences },
  { rule: 'g', percent: 1, label: 'special movement', applies: hasSpecialMovement },
  { rule: 'h', percent: 20, label: 'special movement', applies: hasSpecialMovement },
  { rule: 'i', percent: 100, label: 'special movement', applies: hasSpecialMovement },
] as const

/** Air Machine step 3: a tenth of the crew's BFR for each statement that holds. */
export function rateHulls(units: readonly Unit[], crewBfr: Breakdown): Breakdown {
  const bonus = tenthOf(crewBfr.value)
  const hull = sumOf(units, currentHull)
  const earned = HULL_BONUSES.filter(({ applies, percent }) =>
    reachesPercent(sumOf(units.filter(applies), currentHull), hull, percent),
  )
  return sum('Fleet BR', [
    crewBfr,
    ...earned.map(({ rule, percent, label }) => term(`(${rule}) ${percent}% of hull has ${label}`, bonus)),
  ])
}
