import { sumOf } from '@shared/lists'
import type { Cell } from '@shared/report/report'

/** Excel calls a workbook damaged if a cell holds more. */
const LONGEST_TEXT = 32_767
const CUT_SHORT = '… (cut short: a cell holds no more)'
/** In letters. A longer text wraps. */
const WIDEST_COLUMN = 70
/** In points. Excel allows no taller row. */
const [LINE_HEIGHT, TALLEST_ROW] = [15, 409]
/** A bold cell has no font of its own unless one is named. */
const FONT = { fontFamily: 'Calibri', fontSize: 11 }

export interface Worksheet {
  readonly name: string
  readonly rows: readonly { readonly cells: readonly Cell[]; readonly isBold: boolean }[]
  /** One table, whose first row names the columns and stays in view. Its figures line up on the right. */
  readonly isHeaded?: boolean
}

const fitted = (text: string): string =>
  text.length > LONGEST_TEXT ? text.slice(0, LONGEST_TEXT - CUT_SHORT.length).toWellFormed() + CUT_SHORT : text

/**
 * write-excel-file looks texts up in a plain object, where "constructor" is taken. A leading NUL makes every key
 * its own, and is dropped from the XML. The underscore of a text such as _x0041_ is escaped, or it would read as A.
 */
const asStoredText = (text: string): string => `\0${text.replace(/_(?=x[\dA-Fa-f]{4}_)/g, '_x005F_')}`

interface Column {
  width: number
  hasFigures: boolean
}

/** With room for wide letters and a margin. */
const widthOf = (text: string): number => Math.ceil(text.length * 1.1) + 4

/** Not every spreadsheet makes a row taller for text that wraps. */
function heightOf(cells: readonly Cell[]): number {
  const linesIn = (cell: Cell): number =>
    sumOf(String(cell).split('\n'), (line) => Math.max(1, Math.ceil(line.length / WIDEST_COLUMN)))
  return Math.min(TALLEST_ROW, LINE_HEIGHT * Math.max(1, ...cells.map(linesIn)))
}

/** Each is as wide as its longest cell. */
function columnsOf(rows: Worksheet['rows']): Column[] {
  const columns: Column[] = []
  for (const { cells } of rows) {
    for (const [index, value] of cells.entries()) {
      const column = (columns[index] ??= { width: 0, hasFigures: false })
      column.width = Math.max(column.width, Math.min(WIDEST_COLUMN, widthOf(String(value))))
      column.hasFigures ||= typeof value === 'number'
    }
  }
  return columns
}

/** Numbers are numbers, and text is text whatever it looks like. */
export async function toXlsx({ name, rows, isHeaded }: Worksheet): Promise<Uint8Array> {
  const { default: writeWorkbook } = await import('write-excel-file/universal')
  const columns = columnsOf(rows)
  const data = rows.map(({ cells, isBold }) =>
    cells.map((value, index) => ({
      ...(value !== '' && { value: typeof value === 'string' ? asStoredText(fitted(value)) : value }),
      ...(typeof value === 'string' && { type: String, format: '@', wrap: true }),
      ...(isBold && { fontWeight: 'bold' as const, ...FONT }),
      align: isHeaded && columns[index]?.hasFigures ? ('right' as const) : ('left' as const),
      alignVertical: 'top' as const,
      indent: 1,
      ...(index === 0 && { height: heightOf(cells) }),
    })),
  )
  const sheet = {
    sheet: name,
    columns: columns.map(({ width }) => ({ width })),
    orientation: 'landscape' as const,
    ...(isHeaded && { stickyRowsCount: 1 }),
  }
  const blob = await writeWorkbook(data, sheet, FONT).toBlob()
  return new Uint8Array(await blob.arrayBuffer())
}
