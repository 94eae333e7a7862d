import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import writeWorkbook from 'write-excel-file/node'

const SHEET = 'xl/worksheets/sheet1.xml'

/** A workbook of these rows, with some cells replaced by XML as spreadsheets write it: `{ B2: '<c r="B2">…</c>' }`. */
export async function workbookOf(rows, rawCells = {}) {
  const parts = unzipSync(await writeWorkbook(rows).toBuffer())
  const xml = strFromU8(parts[SHEET]).replace(/<c r="(\w+)".*?<\/c>/g, (cell, address) => rawCells[address] ?? cell)
  return zipSync({ ...parts, [SHEET]: strToU8(xml) })
}
