import { FLEET_HEADER, parseFleet, type Fleet } from '@shared/fleet/fleet'
import type { Unit } from '@shared/fleet/unit'
import { InputError, messageOf } from '@shared/input-error'
import { quoted } from '@shared/notation/text'
import type { RosterLayout, RosterPreview } from '@shared/roster/preview'
import { finderOf } from '../catalogue/names'
import { listingsWith, searcherOf } from '../catalogue/search'
import { columnsOf, indexColumns } from './columns'
import { findHeadings } from './headings'
import { readPreamble } from './preamble'
import type { Findings } from './row'
import type { Sheet } from './sheets'
import { readUnit } from './unit'
import { unitRowsOf } from './unit-rows'

export interface RosterOptions {
  /** The fleet's name, unless the roster gives one. */
  readonly name?: string
  readonly layout?: RosterLayout
  readonly designs?: readonly Unit[]
}

function likeliestSheet(sheets: readonly Sheet[]): number {
  const known = sheets.map(({ rows }) => findHeadings(rows).known)
  return known.indexOf(Math.max(...known))
}

/** Reads a roster as far as it can be read, and accounts for every row and column. */
export function readRoster(sheets: readonly Sheet[], options: RosterOptions = {}): RosterPreview {
  const { layout = {}, designs = [] } = options
  const sheetIndex = layout.sheet ?? likeliestSheet(sheets)
  const sheet = sheets[sheetIndex]
  if (!sheet) throw new InputError('the workbook has no such sheet')

  const findings: Findings = { problems: [], warnings: [] }
  const { problems, warnings } = findings
  for (const other of sheets) {
    if (other !== sheet && other.rows.length > 0)
      warnings.push({ message: `the sheet ${quoted(other.name)} was left out` })
  }

  const headingRow = layout.headingRow ?? findHeadings(sheet.rows).row
  const { title, ...preamble } = readPreamble(sheet.rows.slice(0, Math.max(0, headingRow - 1)), findings)
  const columns = columnsOf(sheet, headingRow, layout.fields)
  const places = indexColumns(columns, findings)

  const listings = listingsWith(designs)
  const lookup = { find: finderOf(listings), search: searcherOf(listings) }
  const hasNames = places.has('name') || places.has('design')
  const unitRows = hasNames ? unitRowsOf(sheet, headingRow, places, lookup, findings) : []
  const units = unitRows.flatMap((rows) => readUnit(rows, lookup) ?? [])
  if (!hasNames && columns.length > 0) {
    problems.push({ message: 'no column holds names; a roster needs headings, such as Name and Count' })
  } else if (units.length + problems.length === 0) problems.push({ message: 'the roster lists no ships or creatures' })

  let fleet: Fleet | null = null
  if (problems.length === 0) {
    const name = preamble.name ?? options.name ?? title?.slice(0, 200) ?? 'Imported fleet'
    try {
      fleet = parseFleet({ ...FLEET_HEADER, ...preamble, name, units: units.map(({ unit }) => unit) })
    } catch (error) {
      problems.push({ message: messageOf(error) })
    }
  }

  for (const remarks of [problems, warnings]) remarks.sort((a, b) => (a.row ?? 0) - (b.row ?? 0))
  return {
    sheetNames: sheets.map(({ name }) => name),
    sheet: sheetIndex,
    headingRow,
    columns,
    units,
    ...findings,
    fleet,
  }
}
