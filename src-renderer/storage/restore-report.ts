import type { ReadBackup } from '@shared/ipc/campaign-calls'
import { notify, notifyError } from '../ui/notices.svelte'

export const backupTime = (ms: number): string =>
  new Date(ms).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'medium' })

/** What became of several campaigns, told at once because each notice replaces the one before. */
export class RestoreReport {
  readonly news: string[] = []
  readonly faults: string[] = []

  notePassedOver({ file, savedAt, updatedAt, passedOver }: ReadBackup): void {
    if (passedOver.length === 0) return
    const state =
      updatedAt === undefined
        ? `from its backup of ${backupTime(savedAt)}, with the changes after it as far as the damage`
        : `as it was on ${backupTime(updatedAt)}`
    const loss = updatedAt === undefined ? 'Later changes were lost.' : 'Any later changes were lost.'
    const outcome = `${file.campaign.name} is back ${state}. ${loss} Passed over:`
    this.faults.push([outcome, ...passedOver].join('\n'))
  }

  noteUnchecked(name: string, causes: readonly string[]): void {
    if (causes.length === 0) return
    const outcome = `${name} could not be checked against its backup, and may lack its latest changes.`
    this.faults.push([outcome, ...causes].join('\n'))
  }

  show(): void {
    if (this.faults.length > 0) notifyError([...new Set(this.faults)].join('\n\n'))
    if (this.news.length > 0) notify(this.news.join('\n'))
  }
}
