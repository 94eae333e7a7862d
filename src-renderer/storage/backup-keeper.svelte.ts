import type { JournalLine } from '@shared/campaign/difference'
import { messageOf } from '@shared/input-error'
import { call } from '../ipc/call'
import { readCampaignFile, readDescent } from './campaigns'

/**
 * Keeps each campaign's backup level with the database, which Chromium may discard after a crash or on a full disk.
 * Nothing may write to the database while one of its methods runs.
 */
class BackupKeeper {
  /** Why the last backup failed. It is tried again after the next change, and on closing. */
  failure = $state<string>()
  savedCount = $state(0)

  /** `journalled` is level, though not yet as a file that stands alone. */
  private readonly states: Record<string, 'behind' | 'journalled' | 'whole'> = {}

  /** For a campaign that may differ from its last backup in any way, so that only a whole copy will do. */
  noteBehind(campaignId: string): void {
    this.states[campaignId] = 'behind'
  }

  /** For a campaign that is leaving the database. */
  forget(campaignId: string): Promise<void> {
    Reflect.deleteProperty(this.states, campaignId)
    return this.flush()
  }

  /** Backs up a change that the database has just stored: as a line of the journal, or else in a whole copy. */
  async record(campaignId: string, change: JournalLine): Promise<void> {
    const isAdded =
      this.states[campaignId] !== 'behind' &&
      (await readDescent(campaignId)
        .then(({ line }) => call('backup.append', { campaignId, line, change }))
        .catch(() => false))
    this.states[campaignId] = isAdded ? 'journalled' : 'behind'
    if (isAdded) this.savedCount++
    await this.flush()
  }

  /** Writes a whole copy of each campaign whose backup is behind. */
  async flush(): Promise<void> {
    let failure: string | undefined
    for (const [campaignId, state] of Object.entries(this.states)) {
      if (state !== 'behind') continue
      await this.writeWhole(campaignId).catch((error: unknown) => (failure = messageOf(error)))
    }
    this.failure = failure
  }

  /** Leaves each changed campaign as one file that stands alone. */
  finish(): Promise<void> {
    for (const [campaignId, state] of Object.entries(this.states))
      if (state === 'journalled') this.noteBehind(campaignId)
    return this.flush()
  }

  private async writeWhole(campaignId: string): Promise<void> {
    const [file, descent] = await Promise.all([readCampaignFile(campaignId), readDescent(campaignId)])
    await call('backup.write', { file, ...descent })
    this.states[campaignId] = 'whole'
    this.savedCount++
  }
}

export const backupKeeper = new BackupKeeper()
