import { readFile } from 'node:fs/promises'
import type { CampaignFile } from '@shared/campaign/campaign-file'

/** The sample war is the same every time, so the build plays it out and the first launch need not. */
export const SAMPLE_FILE = new URL('sample-war.json', import.meta.url)

export async function builtSample(id: string): Promise<CampaignFile> {
  const file = JSON.parse(await readFile(SAMPLE_FILE, 'utf8')) as CampaignFile
  return { ...file, campaign: { ...file.campaign, id } }
}
