import { messageOf } from '@shared/input-error'
import { call } from '../ipc/call'
import { readCampaignFile } from './campaigns'

const SHORTEST_WAIT_MS = 3000
// A long log takes a while to copy, so backups get a twentieth of the time at most.
const WAIT_PER_MS_OF_WORK = 20

/** Copies each changed campaign out of the database, a moment after it changes. */
class BackupKeeper {
  /** Why the last backup failed. It is tried again after the next change, and on closing. */
  failure = $state<string>()
  savedCount = $state(0)

  private due: string[] = []
  private timer: ReturnType<typeof setTimeout> | undefined
  private waitMs = SHORTEST_WAIT_MS
  private work = Promise.resolve()

  schedule(campaignId: string): void {
    if (!this.due.includes(campaignId)) this.due.push(campaignId)
    this.timer ??= setTimeout(() => void this.flush(), this.waitMs)
  }

  flush(): Promise<void> {
    clearTimeout(this.timer)
    this.timer = undefined
    return (this.work = this.work.then(() => this.writeDue()))
  }

  private async writeDue(): Promise<void> {
    const due = this.due.splice(0)
    if (due.length === 0) return
    const started = performance.now()
    let failure: string | undefined
    for (const campaignId of due) {
      try {
        await call('backup.write', await readCampaignFile(campaignId))
        this.savedCount++
      } catch (error) {
        failure = messageOf(error)
        if (!this.due.includes(campaignId)) this.due.push(campaignId)
      }
    }
    this.failure = failure
    this.waitMs = Math.max(SHORTEST_WAIT_MS, WAIT_PER_MS_OF_WORK * (performance.now() - started))
  }
}

export const backupKeeper = new BackupKeeper()
