import { z } from 'zod'
import type { Fleet } from '../fleet/fleet'
import type { Unit } from '../fleet/unit'
import { InputError } from '../input-error'
import type { Meaning } from '../notation/ambiguity'
import { fieldSchema, type Field } from './fields'

const MOST_MEGABYTES = 10

export function checkSize(bytes: number): void {
  if (bytes > MOST_MEGABYTES * 2 ** 20) {
    throw new InputError(`this is larger than the limit of ${MOST_MEGABYTES} MB for a fleet, roster or party`)
  }
}

/** A file, or cells pasted from a spreadsheet. */
export type RosterSource = { fileName: string; bytes: Uint8Array } | { pasted: string }

/** The DM's corrections to how a roster is read. Whatever is left out is worked out from the cells. */
export const rosterLayoutSchema = z.strictObject({
  kind: z.enum(['fleet', 'army']).optional(),
  sheet: z.int().min(0).optional(),
  /** Counted from 1, as a spreadsheet does; 0 when there are no headings. */
  headingRow: z.int().min(0).optional(),
  fields: z.array(fieldSchema.nullable()).optional(),
  /** Whether units on a workbook's hidden rows are imported too. */
  withHidden: z.boolean().optional(),
  /** By the id of each question, the text of the meaning that was chosen. */
  answers: z.record(z.string(), z.string()).optional(),
})
export type RosterLayout = z.output<typeof rosterLayoutSchema>

export interface Remark {
  readonly row?: number
  /** In place of `row`, for text that is not a table. */
  readonly line?: number
  readonly column?: string
  readonly message: string
  /** With a file that the other of the two screens could open. */
  readonly belongsOn?: ImportingScreen
  /** With a problem that choosing one of these would put right. */
  readonly question?: { readonly id: string; readonly meanings: readonly Meaning[] }
}

export interface RosterColumn {
  /** Its heading, or failing that its letter. */
  readonly title: string
  readonly sample: string
  readonly field: Field | null
}

/** A figure as it was given, and what was made of it. */
export interface FigureRead {
  readonly line?: number
  readonly label: string
  readonly text: string
  readonly readAs: string
}

export interface RosterUnit {
  /** Or, in printed text, the line where it begins. */
  readonly row: number
  readonly unit: Unit
  /** The catalogue entry or design that filled absent columns, and which ones. */
  readonly borrowed?: { readonly from: string; readonly columns: readonly string[] }
  readonly defaulted: readonly string[]
  readonly estimated?: readonly string[]
  /** Of printed text, every figure; of a table, those that were not taken as they stand. */
  readonly figures?: readonly FigureRead[]
}

export interface RosterPreview {
  readonly kind: 'fleet' | 'army'
  /** Stat blocks and lists, which have lines and labels where a table has rows and columns. */
  readonly isPrinted: boolean
  readonly sheetNames: readonly string[]
  readonly sheet: number
  readonly headingRow: number
  readonly columns: readonly RosterColumn[]
  readonly units: readonly RosterUnit[]
  /** How many units are on hidden rows, whether or not they are among `units`. */
  readonly hiddenUnits: number
  /** What stops the import. */
  readonly problems: readonly Remark[]
  /** What was left out, and why. */
  readonly warnings: readonly Remark[]
  /** Null while there are problems. */
  readonly fleet: Fleet | null
}

/** A fleet file or an army file is ready as it is; a roster is there to be looked over. */
export type Opened = { fleet: Fleet } | { roster: RosterPreview }

export function describeRemark({ row, line, column, message }: Remark): string {
  const place = [row && `row ${row}`, line && `line ${line}`, column].filter(Boolean).join(', ')
  return place ? `${place}: ${message}` : message
}

/** Both read tables and text, so a file is easily given to the wrong one. */
export type ImportingScreen = 'fleets' | 'party'
