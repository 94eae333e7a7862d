import type { Cell } from '@shared/report/report'

/** Text that a spreadsheet would run, or that looks guarded already, gets an apostrophe. A negative number is safe. */
export const LIKE_A_FORMULA = /^(?!-\d+(?:\.\d+)?$)'*[=+\-@\t\r]/

export async function toCsv(rows: Cell[][]): Promise<string> {
  const { default: papa } = await import('papaparse')
  // Excel needs the byte-order mark to open a file as UTF-8.
  return `${papa.BYTE_ORDER_MARK}${papa.unparse(rows, { escapeFormulae: LIKE_A_FORMULA })}\r\n`
}
