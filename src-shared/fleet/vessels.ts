import type { Character } from './character'
import { itemAt, sumOf } from '../lists'
import { fullHull, type Unit, type Vessel } from './unit'

export const wholeVessels = (count: number): Vessel => ({ count, damage: 0, dead: [], wounded: [], characters: [] })

/** Every vessel of a unit: those it lists, then the whole ones. */
export function vesselsOf(unit: Unit): Vessel[] {
  const listed = unit.vessels ?? []
  const unlisted = unit.count - sumOf(listed, ({ count }) => count)
  return unlisted > 0 ? [...listed, wholeVessels(unlisted)] : listed
}

const withoutTrailingZeros = (heads: number[]): number[] =>
  heads.at(-1) === 0 ? heads.slice(0, heads.findLastIndex((count) => count > 0) + 1) : heads

/** With neither a name nor characters. */
export const isAnonymous = (vessel: Vessel): boolean => vessel.name === undefined && vessel.characters.length === 0

/** One that is never counted in with others. */
export const isSingledOut = (vessel: Vessel): boolean => vessel.id !== undefined || !isAnonymous(vessel)

export const isUnharmed = ({ damage, partDamage, dead, wounded }: Vessel): boolean =>
  !damage && !partDamage && !dead.some(Boolean) && !wounded.some(Boolean)

/** The vessel with so many hull points or Hit Dice of damage, which need not be a whole number. */
export function withDamage({ partDamage, ...vessel }: Vessel, exactDamage: number): Vessel {
  const millionths = Math.max(0, Math.round(exactDamage * 1e6))
  const part = (millionths % 1e6) / 1e6
  return { ...vessel, damage: Math.floor(millionths / 1e6), ...(part > 0 && { partDamage: part }) }
}

export const exactDamageOf = ({ damage, partDamage = 0 }: Vessel): number => damage + partDamage

/** The unit with exactly these vessels, stored in the shortest form. The inverse of `vesselsOf`. */
export function withVessels<One extends Unit>(unit: One, vessels: readonly Vessel[]): One {
  const singledOut: Vessel[] = []
  const harmed = new Map<string, Vessel>()
  let count = 0
  for (const vessel of vessels) {
    count += vessel.count
    const standsAlone = isSingledOut(vessel)
    if (vessel.count === 0 || (!standsAlone && isUnharmed(vessel))) continue
    const tidied = { ...vessel, dead: withoutTrailingZeros(vessel.dead), wounded: withoutTrailingZeros(vessel.wounded) }
    if (standsAlone) {
      singledOut.push(tidied)
      continue
    }
    const state = `${exactDamageOf(tidied)}/${tidied.dead.join()}/${tidied.wounded.join()}/${tidied.flagship ?? ''}`
    const alike = harmed.get(state)
    if (alike) alike.count += vessel.count
    else harmed.set(state, tidied)
  }
  const listed = [...singledOut, ...harmed.values()]

  const { vessels: replaced, ...design } = unit
  return { ...design, count, ...(listed.length > 0 && { vessels: listed }) } as One
}

/** How many of one group are dead or wounded aboard one such vessel. */
const fallenAboard = ({ dead, wounded }: Vessel, groupIndex: number): number =>
  (dead[groupIndex] ?? 0) + (wounded[groupIndex] ?? 0)

/** How many of one group are on their feet aboard one such vessel. */
export const fitAboard = (unit: Unit, vessel: Vessel, groupIndex: number): number =>
  itemAt(unit.aboard, groupIndex).count - fallenAboard(vessel, groupIndex)

/** How many of one group are on their feet in the whole unit. */
export function fitInUnit(unit: Unit, groupIndex: number): number {
  let fit = unit.count * itemAt(unit.aboard, groupIndex).count
  if (unit.vessels) for (const vessel of unit.vessels) fit -= vessel.count * fallenAboard(vessel, groupIndex)
  return fit
}

export function currentHull(unit: Unit): number {
  let hull = unit.count * fullHull(unit)
  if (unit.vessels) for (const { count, damage } of unit.vessels) hull -= count * damage
  return hull
}

export function charactersOn(units: readonly Unit[]): Character[] {
  const aboard: Character[] = []
  for (const { vessels } of units) {
    if (vessels) for (const { characters } of vessels) if (characters.length > 0) aboard.push(...characters)
  }
  return aboard
}
