import type { HouseRules } from '@shared/battle/house-rules'
import type { Unit, Vessel } from '@shared/fleet/unit'
import { fitAboard } from '@shared/fleet/vessels'
import { itemAt, sumOf } from '@shared/lists'
import { apportion, apportionByWeight } from './apportion'
import type { Pool } from './pools'

type Pattern = HouseRules['shipDamage']

/** One unit after ship damage. */
export interface DamagedUnit {
  readonly unit: Unit
  readonly hullLost: number
  readonly survivors: readonly Vessel[]
  readonly destroyed: readonly Vessel[]
  /** By group: the people aboard the survivors. */
  readonly exposed: readonly number[]
}

const carriesCharacters = ({ characters }: Vessel): number => Number(characters.length > 0)

/** How much of `damage` each entry of `vessels` takes. */
function shareAmongVessels(damage: number, vessels: readonly Vessel[], fullHull: number, pattern: Pattern): number[] {
  if (pattern === 'spread') {
    return apportion(
      damage,
      vessels.map((vessel) => ({ weight: fullHull - vessel.damage, count: vessel.count })),
    )
  }
  const shares = vessels.map((vessel) => ({ vessel, amount: 0 }))
  const firstToGo = shares.toSorted(
    ({ vessel: first }, { vessel: second }) =>
      carriesCharacters(first) - carriesCharacters(second) || second.damage - first.damage,
  )
  let left = damage
  for (const share of firstToGo) {
    share.amount = Math.min(left, share.vessel.count * (fullHull - share.vessel.damage))
    left -= share.amount
  }
  return shares.map(({ amount }) => amount)
}

/** Like vessels after taking `amount` between them. */
function struck(vessel: Vessel, amount: number, fullHull: number, pattern: Pattern): Vessel[] {
  if (amount === 0) return [vessel]
  const some = (count: number, damage: number): Vessel => ({ ...vessel, count, damage: vessel.damage + damage })
  if (pattern === 'spread') {
    const [each, odd] = [Math.floor(amount / vessel.count), amount % vessel.count]
    return [some(odd, each + 1), some(vessel.count - odd, each)]
  }
  const hull = fullHull - vessel.damage
  const [sunk, rest] = [Math.floor(amount / hull), amount % hull]
  const hit = rest > 0 ? 1 : 0
  return [some(sunk, hull), some(hit, rest), some(vessel.count - sunk - hit, 0)]
}

/** The hull that each unit loses, in the fleet's order, when the fleet loses `damage`. */
export function shareShipDamage(damage: number, pools: readonly Pool[], pattern: Pattern): number[] {
  const byPool = apportionByWeight(
    damage,
    pools.map(({ hull }) => hull),
  )
  const byUnit: number[] = []
  pools.forEach(({ members, fullHull }, index) => {
    const everyVessel = members.flatMap(({ vessels }) => vessels)
    const shares = shareAmongVessels(itemAt(byPool, index), everyVessel, fullHull, pattern)
    let next = 0
    for (const { unitIndex, vessels } of members) byUnit[unitIndex] = sumOf(vessels, () => itemAt(shares, next++))
  })
  return byUnit
}

export const peopleAboard = (unit: Unit, vessels: readonly Vessel[]): number[] =>
  unit.aboard.map((_, group) => sumOf(vessels, (vessel) => vessel.count * fitAboard(unit, vessel, group)))

/** Carries each unit's lost hull down to its single vessels. */
export function damageUnits(byUnit: readonly number[], pools: readonly Pool[], pattern: Pattern): DamagedUnit[] {
  const damaged: DamagedUnit[] = []
  for (const { members, fullHull } of pools) {
    for (const { unit, unitIndex, vessels } of members) {
      const hullLost = itemAt(byUnit, unitIndex)
      const shares = shareAmongVessels(hullLost, vessels, fullHull, pattern)
      const survivors: Vessel[] = []
      const destroyed: Vessel[] = []
      vessels.forEach((vessel, index) => {
        for (const after of struck(vessel, itemAt(shares, index), fullHull, pattern)) {
          if (after.count > 0) (after.damage < fullHull ? survivors : destroyed).push(after)
        }
      })
      damaged[unitIndex] = { unit, hullLost, survivors, destroyed, exposed: peopleAboard(unit, survivors) }
    }
  }
  return damaged
}
