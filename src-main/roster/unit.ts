import { fullNameOf, LIST_NAMES, type Listing } from '@shared/catalogue/listing'
import { READ, type Reader } from '@shared/fleet/figures'
import { fullHull, unitSchema, type Unit } from '@shared/fleet/unit'
import { readYesNo } from '@shared/notation/choices'
import { quoted } from '@shared/notation/text'
import { FIELD_LABELS, type Field } from '@shared/roster/fields'
import type { RosterUnit } from '@shared/roster/preview'
import { validate } from '@shared/validate'
import { formatList } from '@shared/wording'
import { suggestionFrom } from '../catalogue/search'
import { readDetails, readHarm, type Detail } from './details'
import { readPeople } from './people'
import type { Row } from './row'
import { readArms } from './weapons'

export interface UnitRows {
  readonly kind: Unit['kind'] | undefined
  readonly row: Row
  readonly details: Detail[]
}

export interface Lookup {
  readonly find: (name: string) => Listing | undefined
  readonly search: (name: string) => Listing[]
}

const SIZE_FIELDS = { ship: 'hull', creature: 'hd' } as const

interface Identity {
  readonly name: string
  readonly designName: string
  readonly namesake: Listing | undefined
  readonly number?: number
}

/** A unit is looked up by its class, then by its name. A list without counts may give them as in "25 Waffenadlers". */
function identify(row: Row, find: Lookup['find']): Identity {
  const designName = row.name(row.isFilled('design') ? 'design' : 'name')
  const name = row.name('name') || designName
  const namesake = find(designName) ?? find(name)
  const [, number, rest = ''] = /^(\d+) ?[x×]? (.+)$/.exec(name) ?? []
  const counted = !namesake && !row.hasColumn('count') && find(rest)
  return counted
    ? { name: rest, designName: rest, namesake: counted, number: Number(number) }
    : { name, designName, namesake }
}

function kindOf({ kind, row }: UnitRows, namesake: Listing | undefined): Unit['kind'] | undefined {
  if (kind) return kind
  const [hasHull, hasHitDice] = [row.isFilled('hull'), row.isFilled('hd')]
  if (hasHull === hasHitDice) return namesake?.unit.kind
  return hasHull ? 'ship' : 'creature'
}

/** A unit's row and the details under it. Its namesake in the catalogue fills only the columns that are absent. */
export function readUnit(rows: UnitRows, { find, search }: Lookup): RosterUnit | undefined {
  const { row } = rows
  const { name, designName, namesake, number } = identify(row, find)
  const kind = kindOf(rows, namesake)
  const listing = namesake?.unit.kind === kind ? namesake : undefined
  const design = listing?.unit

  const borrowed: Field[] = []
  const defaulted: string[] = []
  const lacking: Field[] = []

  function figure<Value>(field: Field, read: Reader<Value>, designed: Value | undefined): Value | undefined {
    if (row.hasColumn(field)) return row.read(field, read)
    if (designed !== undefined && designed !== false) borrowed.push(field)
    return designed
  }
  function needed<Value extends string | number>(
    field: Field,
    read: Reader<Value>,
    designed?: Value,
  ): Value | undefined {
    const value = figure(field, read, designed)
    if (value !== undefined || row.isFilled(field)) return value
    if (designed === undefined) lacking.push(field)
    else row.refuse(`is blank; the catalogue has ${designed}, but fills only columns that are absent`, field)
    return undefined
  }
  function yesNo(field: Field, designed: boolean | undefined): boolean | undefined {
    return figure(field, readYesNo, designed) ?? (row.hasColumn(field) ? false : undefined)
  }
  function orDefault<Value extends number>(field: Field, value: Value | undefined, usual: Value): Value {
    if (value === undefined) defaulted.push(`${FIELD_LABELS[field]} ${usual}`)
    return value ?? usual
  }

  if (row.text('count') !== '' && !row.isFilled('count')) row.refuse('could mean none or one; give a number', 'count')
  const count = orDefault('count', row.read('count', READ.count) ?? number, 1)
  const creature = design?.kind === 'creature' ? design : undefined
  const size = {
    ...(kind === 'ship' && { hull: needed('hull', READ.hull, design && fullHull(design)) }),
    ...(kind === 'creature' && {
      hd: needed('hd', READ.hd, creature?.hd),
      fights: yesNo('fights', creature?.fights),
    }),
  }
  const figures = {
    ac: orDefault('ac', figure('ac', READ.ac, design?.ac), 9),
    airSpeed: needed('airSpeed', READ.airSpeed, design?.airSpeed),
    mf: needed('mf', READ.mf, design?.mf),
    quality: figure('quality', READ.quality, design?.quality),
    ...readArms(row, design),
    magicalDefences: yesNo('magicalDefences', design?.magicalDefences),
    specialMovement: yesNo('specialMovement', design?.specialMovement),
    notes: row.read('notes', READ.notes),
  }
  if (!row.hasColumn('artillery') && !row.hasColumn('weapons')) {
    if (design) borrowed.push('artillery')
    else defaulted.push('no artillery')
  }

  const { groups, vessels } = readDetails(rows.details)
  const people = readPeople(row, groups.length > 0 ? [] : (design?.aboard ?? []))
  borrowed.push(...people.borrowed)
  if (people.lacksLevels) defaulted.push('level 1 aboard')
  const harm = readHarm(row)
  if (harm.damage > 0 || [...harm.dead, ...harm.wounded].some(Boolean)) vessels.push({ count, ...harm, characters: [] })

  if (name === '') row.refuse('is blank; every unit needs a name', 'name')
  else if (!kind && row.isFilled('hull')) row.refuse('has both Hull and HD; clear one, or add a Kind column')
  else if (!kind || lacking.length > 0) {
    const labels = [...(kind ? [] : ['Hull or HD']), ...lacking.map((field) => FIELD_LABELS[field])]
    const hint = namesake ? '' : suggestionFrom(search(designName))
    row.refuse(
      `${quoted(namesake ? name : designName)} is not ${kind ? `a ${kind} ` : ''}in the catalogue, so it needs ${formatList(labels)}${hint}`,
    )
  }
  if (!kind || row.isFaulty || rows.details.some((detail) => detail.row.isFaulty)) return undefined

  const otherSize = SIZE_FIELDS[kind === 'ship' ? 'creature' : 'ship']
  if (row.isFilled(otherSize)) row.warn(`does not apply to a ${kind}, and was left out`, otherSize)
  if (namesake && !listing && !rows.kind) {
    row.warn(`makes this a ${kind}, though the catalogue's ${namesake.unit.name} is not one`, SIZE_FIELDS[kind])
  }
  row.warnOfUnused(`a ${kind}`)

  const draft = {
    kind,
    name,
    count,
    ...size,
    ...figures,
    aboard: [...people.aboard, ...groups],
    ...(vessels.length > 0 && { vessels }),
    ...(design?.skirmish && { skirmish: design.skirmish }),
  }
  const unit = row.attempt(() => validate(unitSchema, draft))
  const source = listing && borrowed.length > 0 && `${fullNameOf(listing)} (${LIST_NAMES[listing.list]})`
  const columns = borrowed.map((field) => FIELD_LABELS[field])
  return unit && { row: row.number, unit, defaulted, ...(source && { borrowed: { from: source, columns } }) }
}
