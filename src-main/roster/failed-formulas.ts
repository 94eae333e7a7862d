import { UNCALCULATED } from '@shared/notation/formula-errors'

const ERROR_TYPE = /(<(?:\w+:)?c\s[^<>]*?\bt=["'])e(?=["'])/g
// A cell that ends after its formula, or with an empty value. The groups are its prefix, attributes and value.
const WITHOUT_RESULT =
  /<(\w+:|)c(\s[^<>]*)>\s*<\1f\b[^<>]*(?:\/>|>[^<]*<\/\1f>)\s*(<\1v\s*\/>|<\1v><\/\1v>)?\s*<\/\1c>/g
const TYPE = /\st=["'](\w+)["']/

function markUncalculated(cell: string, prefix: string, attributes: string, value: string | undefined): string {
  const gaveEmptyText = value !== undefined && TYPE.exec(attributes)?.[1] === 'str'
  if (gaveEmptyText) return cell
  return `<${prefix}c${attributes.replace(TYPE, '')} t="str"><${prefix}v>${UNCALCULATED}</${prefix}v></${prefix}c>`
}

/**
 * The workbook with each failed formula as text, such as #REF!, just as in a CSV file.
 * read-excel-file gives a blank for these, and has no option to do otherwise.
 */
export async function withFailuresAsText(workbook: Uint8Array): Promise<Uint8Array> {
  const { strFromU8, strToU8, unzipSync, zipSync } = await import('fflate')
  const parts = unzipSync(workbook, { filter: ({ name }) => /\.(xml|rels)$/i.test(name) })
  for (const [name, bytes] of Object.entries(parts)) {
    parts[name] = strToU8(strFromU8(bytes).replace(WITHOUT_RESULT, markUncalculated).replace(ERROR_TYPE, '$1str'))
  }
  return zipSync(parts, { level: 0 })
}
