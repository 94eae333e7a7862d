import { isArmy } from '@shared/army/army'
import { namedCompanies, type NamedCompany } from '@shared/army/army-file'
import { bodiesOf, charactersWith } from '@shared/army/company'
import type { Character } from '@shared/fleet/character'
import { describeTraits, describeWeapons } from '@shared/fleet/describe'
import type { Fleet } from '@shared/fleet/fleet'
import type { Group } from '@shared/fleet/group'
import { artilleryOf, type Unit, type Vessel } from '@shared/fleet/unit'
import { writeArmourClass } from '@shared/notation/figures'
import { ARMY_FIELDS, FIELD_LABELS, FIELDS, type Field } from '@shared/roster/fields'
import { fightsItself } from '../air-machine/muster'
import { writeItems, writeSpells } from './characters/write-lists'
import { toCsv, type CsvSeparator } from '../report/csv'
import { toXlsx } from '../report/xlsx'
import { commandRows, factRows, type SheetValue } from './preamble'

type Line = Partial<Record<Field, SheetValue>>

/** Written even when empty, or the catalogue would fill them on import. */
const ALWAYS: readonly Field[] = ['kind', 'name', 'count', 'hull', 'hd', 'ac', 'airSpeed', 'mf', 'quality', 'weapons']
const ALWAYS_OF_AN_ARMY: readonly Field[] = ['kind', 'name', 'count', 'level', 'ac', 'move', 'traits']

/** A spreadsheet takes a bare 1/2 or 1-1 for a date. */
const undated = (label: string, figure: string): string => (/^\d+[/-]\d+$/.test(figure) ? `${label} ${figure}` : figure)

const groupLine = ({ hd, level, traits, ...group }: Omit<Group, 'role'>, kind: string): Line => ({
  ...group,
  kind,
  ...(hd === undefined ? { level } : { hd: undated('HD', hd) }),
  traits: describeTraits(traits),
})

/** A number for every group, since a lone one would be spread over them all. */
const byGroup = (heads: readonly number[], aboard: readonly Group[]): string =>
  heads.length === 0 ? '' : aboard.map((_, group) => heads[group] ?? 0).join('; ')

const characterLine = ({ class: design, weapons = [], spells, items, ...figures }: Character): Line => ({
  ...figures,
  kind: 'character',
  design,
  spells: writeSpells(spells),
  items: writeItems(items),
  weapons: describeWeapons(weapons),
  chargesUsed: weapons.some((weapon) => weapon.chargesUsed)
    ? weapons.map(({ chargesUsed = 0 }) => chargesUsed).join('; ')
    : '',
})

const vesselLines = ({ dead, wounded, characters, ...vessel }: Vessel, aboard: readonly Group[]): Line[] => [
  { ...vessel, kind: 'vessel', dead: byGroup(dead, aboard), wounded: byGroup(wounded, aboard) },
  ...characters.map(characterLine),
]

function unitLines(unit: Unit): Line[] {
  const { aboard, vessels = [], weapons = [], ...figures } = unit
  return [
    {
      ...figures,
      ...(unit.kind === 'creature' && { hd: undated('HD', unit.hd), fights: fightsItself(unit) }),
      mf: undated('MF', unit.mf),
      artillery: artilleryOf(unit),
      weapons: describeWeapons(weapons),
      ...(aboard.length === 0 && { crew: 0, handlers: 0, marines: 0 }),
    },
    ...aboard.map((group) => groupLine(group, group.role)),
    ...vessels.flatMap((vessel) => vesselLines(vessel, aboard)),
  ]
}

/** A company, with its groups and characters on the rows beneath. */
const companyLines = ({ unit, name }: NamedCompany): Line[] => [
  {
    kind: 'company',
    name,
    artillery: artilleryOf(unit) === 'none' ? '' : artilleryOf(unit),
    weapons: describeWeapons(unit.weapons ?? []),
    notes: unit.notes,
  },
  ...bodiesOf(unit).map(({ group, dead, wounded }) => ({
    ...groupLine(group, 'group'),
    dead: dead || '',
    wounded: wounded || '',
  })),
  ...charactersWith(unit).map(characterLine),
]

interface Layout {
  readonly fields: readonly Field[]
  readonly rows: readonly { readonly cells: (string | number)[]; readonly isBold: boolean }[]
}

/** The fleet's facts, its commands, then each unit with its people and vessels on the rows beneath. */
function layOut(fleet: Fleet): Layout {
  const lines = (
    isArmy(fleet) ? namedCompanies(fleet.units).flatMap(companyLines) : fleet.units.flatMap(unitLines)
  ).map((line): Line => (typeof line.ac === 'number' ? { ...line, ac: writeArmourClass(line.ac) } : line))
  const [possible, always] = isArmy(fleet) ? [ARMY_FIELDS, ALWAYS_OF_AN_ARMY] : [FIELDS, ALWAYS]
  const fields = possible.filter((field) => always.includes(field) || lines.some((line) => (line[field] ?? '') !== ''))
  const row = (cells: readonly SheetValue[], isBold = false): Layout['rows'][number] => ({
    cells: cells.map((cell) => (typeof cell === 'boolean' ? (cell ? 'yes' : 'no') : (cell ?? ''))),
    isBold,
  })
  const commands = commandRows(fleet).map((cells, index) => row(cells, index === 0))
  const rows = [
    ...factRows(fleet).map((cells, index) => row(cells, index === 0)),
    ...(commands.length > 0 ? [row([]), ...commands] : []),
    row([]),
    row(
      fields.map((field) => FIELD_LABELS[field]),
      true,
    ),
    ...lines.map((line) =>
      row(
        fields.map((field) => line[field]),
        'airSpeed' in line || line.kind === 'company',
      ),
    ),
  ]
  return { fields, rows }
}

export function rosterCsv(fleet: Fleet, separator?: CsvSeparator): Promise<string> {
  const { fields, rows } = layOut(fleet)
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), fields.length)
  return toCsv(
    rows.map(({ cells }) => Array.from({ length: width }, (_, index) => cells[index] ?? '')),
    separator,
  )
}

export const rosterXlsx = (fleet: Fleet): Promise<Uint8Array> => toXlsx({ name: 'Roster', rows: layOut(fleet).rows })
