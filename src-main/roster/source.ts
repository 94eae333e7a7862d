import { parseFleet } from '@shared/fleet/fleet'
import { InputError, messageOf } from '@shared/input-error'
import { oneLine } from '@shared/notation/text'
import { checkSize, type Opened, type RosterSource } from '@shared/roster/preview'
import { decodeText } from './decode'
import { readRoster, type RosterOptions } from './read-roster'
import { sheetOfText, sheetsOfWorkbook } from './sheets'

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    const cause = oneLine(messageOf(error)).replace(
      / in JSON at position (\d+).*/,
      (_, position) => ` on line ${text.slice(0, Number(position)).split('\n').length}`,
    )
    throw new InputError(`this is not JSON: ${cause}`)
  }
}

async function openText(text: string, options: RosterOptions): Promise<Opened> {
  if (text.trimStart().startsWith('{')) return { fleet: parseFleet(parseJson(text)) }
  if (text.includes('\0')) throw new InputError('this is not a fleet file, nor a roster in CSV, TSV or XLSX')
  return { roster: readRoster([await sheetOfText(text)], options) }
}

/** Reads a fleet file, a roster or pasted cells. */
export async function openSource(source: RosterSource, choices: Omit<RosterOptions, 'name'> = {}): Promise<Opened> {
  checkSize('pasted' in source ? source.pasted.length : source.bytes.length)
  if ('pasted' in source) return openText(source.pasted, choices)

  const [, stem = '', extension = ''] = /^(.*?)(\.[^.]*)?$/s.exec(source.fileName) ?? []
  const options = { ...choices, name: stem.trim().slice(0, 200) || undefined }
  switch (extension.toLowerCase()) {
    case '.json':
      return { fleet: parseFleet(parseJson(await decodeText(source.bytes))) }
    case '.xlsx':
    case '.xlsm':
      return { roster: readRoster(await sheetsOfWorkbook(source.bytes), options) }
    case '.xls':
    case '.ods':
    case '.numbers':
      throw new InputError(`${extension} workbooks cannot be read; save it as XLSX or CSV`)
    default:
      return openText(await decodeText(source.bytes), options)
  }
}
