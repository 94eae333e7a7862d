import { sumOf } from '../lists'
import { countOf, formatNumber } from '../wording'
import type { Armament } from './armament'
import type { Character } from './character'
import { ROLES, type Role, type Trait } from './group'
import type { Attack } from './skirmish-stats'
import { artilleryOf, fullHull, type FlyingUnit, type Unit, type Vessel } from './unit'
import { exactDamageOf } from './vessels'

const TRAIT_NAMES: Record<Trait, string> = {
  missiles: 'missiles',
  longRange: 'long range',
  magical: 'magical',
  spells: 'spells',
  flies: 'flies',
  elf: 'elf',
  dwarf: 'dwarf',
  halfling: 'halfling',
  mounted: 'mounted',
}

export const describeTraits = (traits: readonly Trait[]): string => traits.map((trait) => TRAIT_NAMES[trait]).join(', ')

export const describeWeapons = (weapons: readonly Armament[]): string =>
  weapons.map(({ count, name }) => `${count} × ${name}`).join('; ')

export const describeAttack = ({ name, count = 1, damage, effect }: Attack): string =>
  `${count} × ${name} (${[damage, effect].filter(Boolean).join(', ')})`

const describeSize = (unit: FlyingUnit): string =>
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
  if (unit.kind === 'company')
    return `${formatNumber(complementOf(unit))} troops${artillery === 'none' ? '' : ' · engines'}`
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

/** `hitPoints` are those of a whole creature, by which its wounds are told more exactly than by Hit Dice. */
export function describeDamage(unit: Unit, vessel: Vessel, hitPoints?: number): string {
  const full = fullHull(unit)
  const hull = `${formatNumber(full - vessel.damage)} of ${formatNumber(full)} hull`
  if (!vessel.partDamage) return vessel.damage > 0 ? hull : ''
  // Part of a hull point changes nothing for a ship, while part of a Hit Die can be most of a creature.
  if (unit.kind === 'ship') return hull
  if (hitPoints === undefined) return `just under ${hull}`
  return `${formatNumber(Math.round(hitPoints * (1 - exactDamageOf(vessel) / full)))} of ${countOf(hitPoints, 'hit point')}`
}

function describeHarm(unit: Unit, vessel: Vessel, hitPoints?: number): string[] {
  const [killed, hurt] = [sumOf(vessel.dead, Number), sumOf(vessel.wounded, Number)]
  return [
    describeDamage(unit, vessel, hitPoints),
    killed > 0 ? `${formatNumber(killed)} dead` : '',
    hurt > 0 ? `${formatNumber(hurt)} wounded` : '',
  ].filter(Boolean)
}

/** What sets these vessels apart from whole ones; empty if nothing does. */
export const describeVessel = (unit: Unit, vessel: Vessel, hitPoints?: number): string =>
  [...describeHarm(unit, vessel, hitPoints), ...vessel.characters.map(({ name }) => name)].join(' · ')

function describeHitPoints({ hp, currentHp }: Character): string {
  if (currentHp === undefined) return hp === undefined ? '' : `${formatNumber(hp)} hp`
  return hp === undefined
    ? `${formatNumber(currentHp)} hp left`
    : `${formatNumber(Math.min(currentHp, hp))} of ${formatNumber(hp)} hp`
}

export function describeCharacter(character: Character): string {
  const { level, ac, weapons = [] } = character
  const parts = [
    `level ${level}${character.class ? ` ${character.class}` : ''}`,
    describeHitPoints(character),
    ac !== undefined && `AC ${formatNumber(ac)}`,
    ...weapons.map(({ name, chargesUsed }) => (chargesUsed ? `${name} (${formatNumber(chargesUsed)} used)` : name)),
  ]
  return parts.filter(Boolean).join(' · ')
}
