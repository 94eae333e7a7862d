import type { HouseRules } from '@shared/battle/house-rules'
import type { Aim } from '@shared/battle/result'
import type { Flagship } from '@shared/fleet/flagship'
import { fullHull as fullHullOf, type Unit, type Vessel } from '@shared/fleet/unit'
import { fitAboard } from '@shared/fleet/vessels'
import { itemAt, sumOf } from '@shared/lists'
import { aimedPortions } from './aimed-damage'
import { apportion, apportionByWeight } from './apportion'
import { withFlagKept } from './flag'
import type { Pool, PoolMember } from './pools'

type Pattern = HouseRules['shipDamage']

/** One unit after ship damage. */
export interface DamagedUnit {
  readonly unit: Unit
  readonly hullLost: number
  readonly survivors: readonly Vessel[]
  readonly destroyed: readonly Vessel[]
  /** By group: the people aboard the survivors. */
  readonly exposed: readonly number[]
  /** The people who were on their feet aboard the destroyed. */
  readonly lostAboard: number
}

const carriesCharacters = ({ characters }: Vessel): number => Number(characters.length > 0)

/** How much of `damage` each entry of `vessels` takes. */
function shareAmongVessels(damage: number, vessels: readonly Vessel[], fullHull: number, pattern: Pattern): number[] {
  if (vessels.length === 1) return [damage]
  if (damage === 0) return vessels.map(() => 0)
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
  const byUnit = new Array<number>(sumOf(pools, ({ members }) => members.length))
  pools.forEach(({ members, vessels: everyVessel, fullHull }, index) => {
    if (members.length === 1) {
      byUnit[itemAt(members, 0).unitIndex] = itemAt(byPool, index)
      return
    }
    const shares = shareAmongVessels(itemAt(byPool, index), everyVessel, fullHull, pattern)
    let next = 0
    for (const { unitIndex, vessels } of members) byUnit[unitIndex] = sumOf(vessels, () => itemAt(shares, next++))
  })
  return byUnit
}

/** Like vessels as a round leaves them, and the hull that each lost in it. */
export interface Blow {
  readonly after: Vessel
  readonly lost: number
}

/** What `hullLost` does to a unit's vessels, in their order. */
export function blowsOn(
  unit: Unit,
  vessels: readonly Vessel[],
  hullLost: number,
  pattern: Pattern,
  aims: readonly Aim[] = [],
): Blow[] {
  const hull = fullHullOf(unit)
  const share = (damage: number, among: readonly Vessel[]): number[] => shareAmongVessels(damage, among, hull, pattern)
  const portions =
    aims.length > 0
      ? aimedPortions(hullLost, vessels, hull, aims, share)
      : share(hullLost, vessels).map((amount, index) => ({ vessel: itemAt(vessels, index), amount }))
  const blows: Blow[] = []
  for (const { vessel, amount } of portions) {
    for (const after of struck(vessel, amount, hull, pattern)) {
      if (after.count > 0) blows.push({ after, lost: after.damage - vessel.damage })
    }
  }
  return blows
}

const unscathed = ({ unit, vessels, fit }: PoolMember): DamagedUnit => ({
  unit,
  hullLost: 0,
  survivors: vessels,
  destroyed: [],
  exposed: fit,
  lostAboard: 0,
})

const lostWhole = ({ unit, vessels, hull, fit }: PoolMember, fullHull: number): DamagedUnit => ({
  unit,
  hullLost: hull,
  survivors: [],
  destroyed: vessels.map((vessel) => ({ ...vessel, damage: fullHull })),
  exposed: fit.map(() => 0),
  lostAboard: sumOf(fit, Number),
})

/** The unit whose vessels a round has left like this. */
function leftWith({ unit, fit }: PoolMember, hullLost: number, vessels: readonly Vessel[]): DamagedUnit {
  const fullHull = fullHullOf(unit)
  const survivors: Vessel[] = []
  const destroyed: Vessel[] = []
  for (const vessel of vessels) (vessel.damage < fullHull ? survivors : destroyed).push(vessel)
  let lostAboard = 0
  const exposed = fit.map((heads, group) => {
    let lost = 0
    for (const vessel of destroyed) lost += vessel.count * fitAboard(unit, vessel, group)
    lostAboard += lost
    return heads - lost
  })
  return { unit, hullLost, survivors, destroyed, exposed, lostAboard }
}

/** Carries each unit's lost hull down to its single vessels. */
export function damageUnits(
  byUnit: readonly number[],
  pools: readonly Pool[],
  pattern: Pattern,
  aims: readonly Aim[] = [],
  flagship?: Flagship,
): DamagedUnit[] {
  function damage(member: PoolMember, fullHull: number): DamagedUnit {
    const { unit, unitIndex, vessels, hull } = member
    const hullLost = itemAt(byUnit, unitIndex)
    const isSteered = aims.length > 0 || flagship !== undefined
    // In a large fleet, nearly every unit is either untouched or lost whole.
    if (!isSteered && hullLost === 0) return unscathed(member)
    if (!isSteered && hullLost === hull) return lostWhole(member, fullHull)
    const ownAims = aims.filter((aim) => aim.unit === unitIndex)
    const blows = blowsOn(unit, vessels, hullLost, pattern, ownAims)
    const left = flagship?.unitIndex === unitIndex ? withFlagKept(blows, flagship) : blows.map(({ after }) => after)
    return leftWith(member, hullLost, left)
  }
  const damaged = new Array<DamagedUnit>(byUnit.length)
  for (const { members, fullHull } of pools) {
    for (const member of members) damaged[member.unitIndex] = damage(member, fullHull)
  }
  return damaged
}
