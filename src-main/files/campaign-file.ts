import { readFile, stat } from 'node:fs/promises'
import type { CampaignFile } from '@shared/campaign/campaign-file'
import { MOST_MEGABYTES } from '@shared/campaign/size'
import { InputError, messageOf } from '@shared/input-error'
import { jsonFaultIn, stoppedWithin } from '@shared/json-fault'
import { isPlainObject } from 'es-toolkit'
import { embeddedImageOf, type EmbeddedImage } from './map-images/embedded-image'

export const utf8Text = (contents: Uint8Array): string => new TextDecoder('utf-8', { fatal: true }).decode(contents)

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    throw stoppedWithin(text, error) ? new InputError(jsonFaultIn(text, error)) : error
  }
}

/** `expected` is what it should have been. */
export function notOpened(what: string, error: unknown, expected = 'a campaign file'): InputError {
  const cause = error instanceof SyntaxError ? `it is cut short, or is not ${expected}` : messageOf(error)
  return new InputError(`${what} was not opened: ${cause}`)
}

/** Throws an InputError that names the file and the cause. */
export async function loadJson<Value>(path: string, parse: (value: unknown) => Value): Promise<Value> {
  try {
    const { size } = await stat(path)
    if (size > MOST_MEGABYTES * 1e6) throw new InputError(`it is larger than ${MOST_MEGABYTES} MB`)
    return parse(parseJson(utf8Text(await readFile(path))))
  } catch (error) {
    throw notOpened(path, error)
  }
}

/** Reads an exported campaign or a backup, of any released version. A damaged image is left out, and the rest opens. */
export async function loadExportedCampaign(path: string): Promise<{ file: CampaignFile; image?: EmbeddedImage }> {
  // It brings most of the rules with it, and a usual launch opens no file.
  const { upgradeFile } = await import('../upgrade/upgrade')
  return loadJson(path, (value) => {
    if (!isPlainObject(value)) return { file: upgradeFile(value) }
    const { mapImage, ...rest } = value as Record<string, unknown>
    const file = upgradeFile(rest)
    return { file, image: embeddedImageOf(file, mapImage) }
  })
}

export const loadCampaignFile = async (path: string): Promise<CampaignFile> => (await loadExportedCampaign(path)).file
