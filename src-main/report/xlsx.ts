import type { Cell } from '@shared/report/report'

/** Excel calls a workbook damaged if a cell holds more. */
const LONGEST_TEXT = 32_767
const CUT_SHORT = '… (cut short: a cell holds no more)'

export interface Worksheet {
  readonly name: string
  readonly rows: readonly { readonly cells: readonly Cell[]; readonly isBold: boolean }[]
  /** Of each column, in letters. */
  readonly widths: readonly number[]
  /** Its first row stays in view. */
  readonly isHeaded?: boolean
}

const fitted = (text: string): string =>
  text.length > LONGEST_TEXT ? text.slice(0, LONGEST_TEXT - CUT_SHORT.length).toWellFormed() + CUT_SHORT : text

/**
 * write-excel-file looks texts up in a plain object, where "constructor" is taken. A leading NUL makes every key
 * its own, and is dropped from the XML. The underscore of a text such as _x0041_ is escaped, or it would read as A.
 */
const asStoredText = (text: string): string => `\0${text.replace(/_(?=x[\dA-Fa-f]{4}_)/g, '_x005F_')}`

/** Numbers are numbers, and text is text whatever it looks like. */
export async function toXlsx({ name, rows, widths, isHeaded }: Worksheet): Promise<Uint8Array> {
  const { default: writeWorkbook } = await import('write-excel-file/universal')
  const data = rows.map(({ cells, isBold }) =>
    cells.map((value) => ({
      ...(value !== '' && { value: typeof value === 'string' ? asStoredText(fitted(value)) : value }),
      ...(typeof value === 'string' && { type: String, format: '@' }),
      ...(isBold && { fontWeight: 'bold' as const }),
      align: 'left' as const,
    })),
  )
  const columns = widths.map((width) => ({ width }))
  const blob = await writeWorkbook(data, { sheet: name, columns, ...(isHeaded && { stickyRowsCount: 1 }) }).toBlob()
  return new Uint8Array(await blob.arrayBuffer())
}
