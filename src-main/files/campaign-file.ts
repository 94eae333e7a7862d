import { readFile, stat } from 'node:fs/promises'
import { parseCampaignFile, type CampaignFile } from '@shared/campaign/campaign-file'
import { InputError, messageOf } from '@shared/input-error'

const MOST_MEGABYTES = 400

/** Reads an exported campaign or a backup, or throws an InputError that names the file and the cause. */
export async function loadCampaignFile(path: string): Promise<CampaignFile> {
  try {
    if ((await stat(path)).size > MOST_MEGABYTES * 1e6) throw new InputError(`it is larger than ${MOST_MEGABYTES} MB`)
    return parseCampaignFile(JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(await readFile(path))))
  } catch (error) {
    const cause =
      error instanceof SyntaxError ? `it is cut short, or is not a campaign file (${error.message})` : messageOf(error)
    throw new InputError(`${path} was not opened: ${cause}`)
  }
}
