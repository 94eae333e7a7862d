import { sumOf } from '../lists'
import { countOf, formatNumber } from '../wording'
import type { Armament } from './armament'
import { ROLES, type Role, type Trait } from './group'
import { artilleryOf, fullHull, type Unit, type Vessel } from './unit'

const TRAIT_NAMES: Record<Trait, string> = {
  missiles: 'missiles',
  longRange: 'long range',
  magical: 'magical',
  spells: 'spells',
  flies: 'flies',
  elf: 'elf',
  dwarf: 'dwarf',
}

export const describeTraits = (traits: readonly Trait[]): string => traits.map((trait) => TRAIT_NAMES[trait]).join(', ')

export const describeWeapons = (weapons: readonly Armament[]): string =>
  weapons.map(({ count, name }) => `${count} × ${name}`).join('; ')

const describeSize = (unit: Unit): string =>
  unit.kind === 'ship' ? `${formatNumber(unit.hull)} hull` : `${unit.hd} HD`

/** The full complement of one vessel. */
const complementOf = ({ aboard }: Unit): number => sumOf(aboard, ({ count }) => count)

export const ROLE_PLURALS: Record<Role, string> = { handler: 'handlers', crew: 'crew', marine: 'marines' }

export const describeComplement = ({ aboard }: Unit): string =>
  ROLES.flatMap((role) => {
    const heads = sumOf(aboard, (group) => (group.role === role ? group.count : 0))
    return heads > 0 ? countOf(heads, role, ROLE_PLURALS[role]) : []
  }).join(' · ')

/** One vessel's figures on a line, as a book gives them. */
export function describeDesign(unit: Unit): string {
  const artillery = artilleryOf(unit)
  const parts = [
    describeSize(unit),
    `AC ${formatNumber(unit.ac)}`,
    `${formatNumber(unit.airSpeed)}′`,
    `MF ${unit.mf}`,
    unit.quality !== undefined && `quality ${formatNumber(unit.quality)}`,
    complementOf(unit) > 0 && `${formatNumber(complementOf(unit))} aboard`,
    artillery !== 'none' && `${artillery} artillery`,
    unit.magicalDefences && 'magical defences',
    unit.specialMovement && 'special movement',
  ]
  return parts.filter(Boolean).join(' · ')
}

/** What sets these vessels apart from whole ones; empty if nothing does. */
export function describeVessel(unit: Unit, { damage, dead, wounded, characters }: Vessel): string {
  const [killed, hurt] = [sumOf(dead, Number), sumOf(wounded, Number)]
  const parts = [
    damage > 0 && `${formatNumber(fullHull(unit) - damage)} of ${formatNumber(fullHull(unit))} hull`,
    killed > 0 && `${formatNumber(killed)} dead`,
    hurt > 0 && `${formatNumber(hurt)} wounded`,
    ...characters.map(({ name }) => name),
  ]
  return parts.filter(Boolean).join(' · ')
}
