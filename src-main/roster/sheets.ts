import { InputError, messageOf } from '@shared/input-error'
import { formatNumber } from '@shared/wording'
import { LIKE_A_FORMULA } from '../report/csv'
import { withFailuresAsText } from './failed-formulas'
import { findHeadings, HEADINGS_WITHIN } from './headings'

const MOST_ROWS = 100_000

const SEPARATORS = ['\t', ';', ',', '|']

export interface Sheet {
  readonly name: string
  readonly rows: readonly (readonly string[])[]
  /** In a text file, a stray separator shifts the rest of its row. */
  readonly isText: boolean
}

function withinLimit(sheet: Sheet): Sheet {
  if (sheet.rows.length > MOST_ROWS) throw new InputError(`a roster can have at most ${formatNumber(MOST_ROWS)} rows`)
  return sheet
}

/** A cell without the guards that keep it as text in a spreadsheet: a leading apostrophe, or ="1/2". */
function unguarded(cell: string): string {
  const text = cell.trim()
  return text.startsWith("'") && LIKE_A_FORMULA.test(text) ? text.slice(1) : text.replace(/^="(.*)"$/, '$1')
}

/** CSV, TSV or pasted cells. */
export async function sheetOfText(text: string): Promise<Sheet> {
  const { default: papa } = await import('papaparse')
  const lines = text.replace(/\r\n?/g, '\n')
  const parse = (delimiter: string, preview: number): Papa.ParseResult<string[]> =>
    papa.parse<string[]>(lines, { delimiter, preview, newline: '\n' })

  // Titles and decimal commas mislead a count of separators, but only the right one gives headings that we know.
  const [delimiter = ','] = SEPARATORS.map((separator) => {
    const { data } = parse(separator, HEADINGS_WITHIN)
    return { separator, known: findHeadings(data).known, splitRows: data.filter((row) => row.length > 1).length }
  })
    .sort((a, b) => b.known - a.known || b.splitRows - a.splitRows)
    .map(({ separator }) => separator)

  const { data, errors } = parse(delimiter, MOST_ROWS + 2)
  const [error] = errors
  if (error)
    throw new InputError(`row ${(error.row ?? 0) + 1}: a cell opens a quotation mark and does not end with one`)
  const rows = data.at(-1)?.join('') === '' ? data.slice(0, -1) : data
  return withinLimit({ name: '', rows: rows.map((row) => row.map(unguarded)), isText: true })
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().slice(0, 10)
  if (typeof cell === 'string') return cell
  // Sums in a workbook leave crumbs such as 3.0000000000000004.
  if (typeof cell === 'number') return String(Number(cell.toPrecision(15)))
  return typeof cell === 'boolean' ? String(cell) : ''
}

export async function sheetsOfWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  const { default: readWorkbook } = await import('read-excel-file/universal')
  const sheets = await withFailuresAsText(bytes)
    .then((workbook) => readWorkbook(new Uint8Array(workbook).buffer))
    .catch((error: unknown) => {
      throw new InputError(`this cannot be read as an XLSX workbook (${messageOf(error)})`)
    })
  return sheets.map(({ sheet, data }) =>
    withinLimit({ name: sheet, rows: data.map((row) => row.map(textOf)), isText: false }),
  )
}
