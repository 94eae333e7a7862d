import type { Cell } from '@shared/report/report'

/** Text that a spreadsheet would run, or that looks guarded already, gets an apostrophe. A negative number is safe. */
export const LIKE_A_FORMULA = /^(?!-\d+(?:[.,]\d+)?$)'*[=+\-@\t\r]/

export type CsvSeparator = ',' | ';'

/** What Excel expects in a region: semicolons wherever the comma is the decimal mark, and in Switzerland. */
export function csvSeparatorIn(locale: string): CsvSeparator {
  try {
    return (0.5).toLocaleString(locale).includes(',') || /-(?:CH|LI)\b/.test(locale) ? ';' : ','
  } catch {
    // Not every system names its region as a language tag.
    return ','
  }
}

/** A fourth place is added to three, or 1,125 would read as a thousand and more. */
const withDecimalComma = (value: number): string =>
  String(value)
    .replace(/\.\d{3}$/, '$&0')
    .replace('.', ',')

/** Between semicolons, fractions have a decimal comma. */
export async function toCsv(rows: Cell[][], separator: CsvSeparator = ','): Promise<string> {
  const { default: papa } = await import('papaparse')
  const written = (cell: Cell): Cell => (separator === ';' && typeof cell === 'number' ? withDecimalComma(cell) : cell)
  const lines = papa.unparse(
    rows.map((row) => row.map(written)),
    { delimiter: separator, escapeFormulae: LIKE_A_FORMULA },
  )
  // Excel needs the byte-order mark to open a file as UTF-8.
  return `${papa.BYTE_ORDER_MARK}${lines}\r\n`
}
