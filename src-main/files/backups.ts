import { mkdir, readdir, readFile, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { campaignIdSchema } from '@shared/campaign/campaign'
import {
  campaignChangesSchema,
  withChanges,
  type CampaignChanges,
  type CampaignFile,
} from '@shared/campaign/campaign-file'
import { InputError } from '@shared/input-error'
import type { BackupListing, NewestBackup } from '@shared/ipc/campaign-calls'
import { validate } from '@shared/validate'
import { expiredBackups } from './backup-rotation'
import { loadCampaignFile } from './campaign-file'
import { asFileName, notSaved, saveFile } from './save-file'

// The revision and the campaign's name are in the file's name, so that backups can be compared and listed unopened.
const FILE_NAME = /^(?<day>\d{4}-\d\d-\d\d)T(?<time>\d\d-\d\d-\d\d\.\d{3})Z r(?<revision>\d+) (?<name>.*)\.json$/

/** A campaign file, with perhaps a file beside it of the changes made since. */
interface Backup {
  readonly path: string
  readonly changesPath: string
  readonly name: string
  readonly savedAt: number
  /** That of the campaign file alone. */
  readonly revision: number
}

const GONE = 'That backup is no longer there'

function unlessMissing<Value>(reading: Promise<Value>): Promise<Value | undefined> {
  return reading.catch((error: unknown) => {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined
    throw error
  })
}

const namesIn = async (folder: string): Promise<string[]> => (await unlessMissing(readdir(folder))) ?? []

async function changesOf({ changesPath }: Backup): Promise<CampaignChanges | undefined> {
  const text = await unlessMissing(readFile(changesPath, 'utf8'))
  return text === undefined ? undefined : validate(campaignChangesSchema, JSON.parse(text))
}

async function describe({ path, changesPath, savedAt }: Backup): Promise<BackupListing['backups'][number]> {
  const [whole, changes] = await Promise.all([unlessMissing(stat(path)), unlessMissing(stat(changesPath))])
  return { savedAt, updatedAt: changes?.mtimeMs ?? savedAt, bytes: (whole?.size ?? 0) + (changes?.size ?? 0) }
}

/** Campaigns kept outside the database, one folder for each. */
export class Backups {
  constructor(readonly folder: string) {}

  async write(file: CampaignFile, revision: number, now: Date): Promise<number> {
    const { id, name } = file.campaign
    const folder = join(this.folder, id)
    await mkdir(folder, { recursive: true }).catch((error: unknown) => {
      throw notSaved(folder, error)
    })
    // Always the newest by its stamp, even if the clock has gone back, since the newest is the one restored.
    const earlier = await this.backupsOf(id)
    const savedAt = Math.max(now.getTime(), (earlier[0]?.savedAt ?? -1) + 1)
    const stamp = new Date(savedAt).toISOString().replaceAll(':', '-')
    await saveFile(join(folder, `${stamp} r${revision} ${asFileName(name)}.json`), JSON.stringify(file))

    const expired = expiredBackups([savedAt, ...earlier.map((backup) => backup.savedAt)])
    const doomed = earlier.filter((backup) => expired.includes(backup.savedAt))
    await Promise.all(
      doomed.flatMap(({ path, changesPath }) => [path, changesPath]).map((path) => rm(path, { force: true })),
    )
    return savedAt
  }

  async update(savedAt: number, changes: CampaignChanges): Promise<void> {
    await saveFile((await this.find(changes.campaign.id, savedAt)).changesPath, JSON.stringify(changes))
  }

  async read(campaignId: string, savedAt: number): Promise<CampaignFile> {
    const backup = await this.find(campaignId, savedAt)
    const [file, changes] = await Promise.all([loadCampaignFile(backup.path), changesOf(backup)])
    return changes ? withChanges(file, changes) : file
  }

  async newest(campaignId: string): Promise<NewestBackup | null> {
    const [backup] = await this.backupsOf(campaignId)
    return backup ? { savedAt: backup.savedAt, revision: ((await changesOf(backup)) ?? backup).revision } : null
  }

  /** What would turn an earlier copy of a campaign into its newest backup. */
  async changesSince(earlier: CampaignFile): Promise<CampaignChanges> {
    const newest = await this.newest(earlier.campaign.id)
    if (!newest) throw new InputError(GONE)
    const { campaign, log } = await this.read(earlier.campaign.id, newest.savedAt)
    const earlierById = new Map(earlier.log.map((entry) => [entry.id, entry]))
    const keptIds = new Set(log.map(({ id }) => id))
    return {
      campaign,
      revision: newest.revision,
      written: log.filter((entry) => !isDeepStrictEqual(entry, earlierById.get(entry.id))),
      removed: [...earlierById.keys()].filter((id) => !keptIds.has(id)),
    }
  }

  /** The campaign backed up most recently comes first. */
  async list(): Promise<BackupListing[]> {
    const listings: BackupListing[] = []
    for (const campaignId of await namesIn(this.folder)) {
      const backups = campaignIdSchema.safeParse(campaignId).success ? await this.backupsOf(campaignId) : []
      if (backups[0])
        listings.push({ campaignId, name: backups[0].name, backups: await Promise.all(backups.map(describe)) })
    }
    const lastUpdated = ({ backups }: BackupListing): number => backups[0]?.updatedAt ?? 0
    return listings.sort((first, second) => lastUpdated(second) - lastUpdated(first))
  }

  private async find(campaignId: string, savedAt: number): Promise<Backup> {
    const backup = (await this.backupsOf(campaignId)).find((candidate) => candidate.savedAt === savedAt)
    if (!backup) throw new InputError(GONE)
    return backup
  }

  /** Newest first. */
  private async backupsOf(campaignId: string): Promise<Backup[]> {
    const folder = join(this.folder, campaignId)
    return (await namesIn(folder))
      .flatMap((fileName) => {
        const { day, time, revision, name } = FILE_NAME.exec(fileName)?.groups ?? {}
        if (!day || !time || name === undefined) return []
        const path = join(folder, fileName)
        return {
          path,
          changesPath: `${path}.changes`,
          name,
          revision: Number(revision),
          savedAt: Date.parse(`${day}T${time.replaceAll('-', ':')}Z`),
        }
      })
      .sort((first, second) => second.savedAt - first.savedAt)
  }
}
