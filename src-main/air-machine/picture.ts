// What onlookers see of fleets and armies, and of the damage that a round does to each vessel and group.
import { isArmy } from '@shared/army/army'
import type { Ground } from '@shared/battle/ground'
import type { Aim, SideResult } from '@shared/battle/result'
import type { HouseRules } from '@shared/battle/house-rules'
import type { Flagship } from '@shared/fleet/flagship'
import type { Fleet } from '@shared/fleet/fleet'
import { fullHull, type Unit } from '@shared/fleet/unit'
import { charactersOn, fitInUnit, vesselsOf } from '@shared/fleet/vessels'
import { groupBy, itemAt, sumOf } from '@shared/lists'
import type { BattlePicture, PicturedFleet, PicturedGround } from '@shared/picture/battle-picture'
import { berthsFor, figuresFor, roomPerFleet, type Berth, type Sighting, type Stretch } from '@shared/picture/berths'
import { looksOf } from '@shared/picture/looks'
import { blocksFor, troopShapeOf, type Troop } from '@shared/picture/troops'
import { bySide, SIDES, type BySide, type Side } from '@shared/side'
import type { Walls } from '@shared/stronghold/stronghold'
import { flagshipIn } from './flag'
import { isGarrison } from './footing'
import { blowsOn } from './ship-damage'

/** Of its hull. Less damage than this does not show from a distance. */
const SCARRING_SHARE = 0.1

/** A fleet or a part of one, as it stands in a round. */
export interface Squadron {
  readonly fleet: Fleet
  /** The fleet that it is a part of, or itself. */
  readonly parent: Fleet
  readonly fate: PicturedFleet['fate']
  /** Left out before the roll, and for one that sits out. */
  readonly fought?: {
    readonly clash: number
    readonly result: SideResult
    readonly aims: readonly Aim[]
    readonly pattern: HouseRules['shipDamage']
  }
}

/** Vessels in a row that had the same hull, and each lost as much of it. */
export interface Harmed extends Stretch {
  readonly hull: number
  readonly lost: number
}

function sightingsOf(units: readonly Unit[], flagship: Flagship | undefined): Sighting[] {
  return units.flatMap((unit, unitIndex) => {
    const { name, kind, aboard } = unit
    if (kind === 'company') return []
    const looks = looksOf({ name, kind, fullHull: fullHull(unit), isRidden: aboard.length > 0 })
    let next = 0
    return vesselsOf(unit).flatMap(({ name: label, count, characters, damage }, vesselIndex): Sighting[] => {
      const all = { unit: unitIndex, from: next, count, looks }
      next += count
      const hasParty = characters.some(({ player }) => player)
      const marks = {
        ...(label !== undefined && { label }),
        ...(hasParty && { party: true as const }),
        ...(hasParty && damage >= fullHull(unit) * SCARRING_SHARE && { scarred: true as const }),
      }
      if (flagship?.unitIndex !== unitIndex || flagship.vesselIndex !== vesselIndex)
        return [Object.keys(marks).length > 0 ? { ...all, marks } : all]
      return [
        { ...all, count: count - 1 },
        { ...all, from: next - 1, count: 1, marks: { ...marks, flagship: true } },
      ]
    })
  })
}

export const berthsOf = (squadron: Squadron, side: readonly Squadron[]): Berth[] =>
  berthsFor(sightingsOf(squadron.fleet.units, flagshipIn(squadron, side)), roomPerFleet(side.length))

/** Gives what the round did to any stretch of a squadron's vessels. */
export function harmIn({ fleet, fought }: Squadron): (stretch: Stretch) => Harmed[] {
  if (!fought) return () => []
  const aims = new Map(groupBy(fought.aims, ({ unit }) => `${unit}`).map((some) => [itemAt(some, 0).unit, some]))
  const blows = fleet.units.map((unit, index) =>
    blowsOn(unit, vesselsOf(unit), itemAt(fought.result.units, index).hullLost, fought.pattern, aims.get(index)),
  )
  return ({ unit, from, count }) => {
    const full = fullHull(itemAt(fleet.units, unit))
    let next = 0
    return itemAt(blows, unit).flatMap(({ after, lost }) => {
      const start = Math.max(from, next)
      next += after.count
      const shared = Math.min(from + count, next) - start
      return shared > 0 ? { unit, from: start, count: shared, hull: full - after.damage + lost, lost } : []
    })
  }
}

function pictured(squadron: Squadron, side: readonly Squadron[]): PicturedFleet {
  const harmTo = harmIn(squadron)
  const figures = figuresFor(berthsOf(squadron, side), (stretch) => {
    const harmed = harmTo(stretch).filter(({ lost }) => lost > 0)
    const fallen = sumOf(harmed, ({ count, hull, lost }) => (lost === hull ? count : 0))
    return { fallen, hit: sumOf(harmed, ({ count }) => count) - fallen }
  })
  return { name: squadron.fleet.name, fate: squadron.fate, figures }
}

export const troopsOf = ({ fleet, fought }: Squadron): Troop[] =>
  fleet.units.flatMap((company, unit) => {
    const hasParty = charactersOn([company]).some(({ player }) => player)
    return company.aboard.map((one, group) => ({
      unit,
      group,
      hasParty,
      name: one.name,
      shape: troopShapeOf(one),
      count: fitInUnit(company, group),
      fallen: fought?.result.units[unit]?.groups[group]?.fallen ?? 0,
    }))
  })

function picturedArmy(squadron: Squadron, side: Side, ground: Ground): PicturedFleet {
  const isInside = isGarrison(squadron.parent, side, ground)
  return {
    name: squadron.fleet.name,
    fate: squadron.fate,
    stands: isInside ? 'walls' : 'field',
    figures: blocksFor(troopsOf(squadron)).map(({ figure }) => figure),
  }
}

function picturedGround({ terrain = 'open', defender, defences, stronghold }: Ground, walls: Walls): PicturedGround {
  const armed = SIDES.flatMap((side) => {
    const engines = stronghold?.engines?.[side]
    return engines && Object.values(engines).some(Boolean) ? [[side, engines] as const] : []
  })
  return {
    terrain,
    ...(defender && { defender }),
    ...(defences && { defences }),
    ...(stronghold && { stronghold: { ...(stronghold.name && { name: stronghold.name }), walls } }),
    ...(armed.length > 0 && { engines: Object.fromEntries(armed) }),
  }
}

export function pictureOf(
  squadrons: BySide<readonly Squadron[]>,
  ground: Ground = {},
  walls: Walls = 'stone',
): BattlePicture {
  const sides = bySide((side) =>
    squadrons[side].map((one) =>
      isArmy(one.fleet) ? picturedArmy(one, side, ground) : pictured(one, squadrons[side]),
    ),
  )
  const hasArmy = SIDES.some((side) => sides[side].some(({ stands }) => stands))
  return hasArmy ? { ...sides, ground: picturedGround(ground, walls) } : sides
}

/** One force, with no foe. */
export const portraitOf = (fleet: Fleet): BattlePicture =>
  pictureOf({ a: [{ fleet, parent: fleet, fate: 'stays' }], b: [] })
