import { mkdir, readdir, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { campaignIdSchema } from '@shared/campaign/campaign'
import type { CampaignFile } from '@shared/campaign/campaign-file'
import { InputError } from '@shared/input-error'
import type { BackupListing } from '@shared/ipc/campaign-calls'
import { expiredBackups } from './backup-rotation'
import { loadCampaignFile } from './campaign-file'
import { asFileName, notSaved, saveFile } from './save-file'

// The campaign's name is in the file's, so that backups can be listed, and found by a person, without opening them.
const FILE_NAME = /^(?<day>\d{4}-\d\d-\d\d)T(?<time>\d\d-\d\d-\d\d\.\d{3})Z (?<name>.*)\.json$/

interface Backup {
  readonly path: string
  readonly name: string
  readonly savedAt: number
}

async function namesIn(folder: string): Promise<string[]> {
  return readdir(folder).catch((error: unknown) => {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return []
    throw error
  })
}

/** Campaign files kept outside the database: one folder for each campaign, one file for each moment. */
export class Backups {
  constructor(readonly folder: string) {}

  async write(file: CampaignFile, savedAt: Date): Promise<void> {
    const { id, name } = file.campaign
    const folder = join(this.folder, id)
    await mkdir(folder, { recursive: true }).catch((error: unknown) => {
      throw notSaved(folder, error)
    })
    const stamp = savedAt.toISOString().replaceAll(':', '-')
    await saveFile(join(folder, `${stamp} ${asFileName(name)}.json`), JSON.stringify(file))

    // Only once the new one is safe. It stays even if the clock has gone back.
    const backups = await this.backupsOf(id)
    const expired = expiredBackups(backups.map((backup) => backup.savedAt)).filter((time) => time !== savedAt.getTime())
    await Promise.all(
      backups.filter((backup) => expired.includes(backup.savedAt)).map(({ path }) => rm(path, { force: true })),
    )
  }

  async read(campaignId: string, savedAt: number): Promise<CampaignFile> {
    const backup = (await this.backupsOf(campaignId)).find((candidate) => candidate.savedAt === savedAt)
    if (!backup) throw new InputError('That backup is no longer there')
    return loadCampaignFile(backup.path)
  }

  async list(): Promise<BackupListing[]> {
    const listings: BackupListing[] = []
    for (const campaignId of await namesIn(this.folder)) {
      const backups = campaignIdSchema.safeParse(campaignId).success ? await this.backupsOf(campaignId) : []
      const sized = await Promise.all(
        backups.map(async ({ path, savedAt }) => ({ savedAt, bytes: (await stat(path)).size })),
      )
      if (backups[0]) listings.push({ campaignId, name: backups[0].name, backups: sized })
    }
    return listings
  }

  /** Newest first. */
  private async backupsOf(campaignId: string): Promise<Backup[]> {
    const folder = join(this.folder, campaignId)
    return (await namesIn(folder))
      .flatMap((fileName) => {
        const { day, time, name } = FILE_NAME.exec(fileName)?.groups ?? {}
        if (!day || !time || name === undefined) return []
        return { path: join(folder, fileName), name, savedAt: Date.parse(`${day}T${time.replaceAll('-', ':')}Z`) }
      })
      .sort((first, second) => second.savedAt - first.savedAt)
  }
}
