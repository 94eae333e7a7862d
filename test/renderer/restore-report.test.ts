import { expect, test, vi } from 'vitest'
import { backupTime, RestoreReport } from '../../src-renderer/storage/restore-report'

vi.mock('../../src-renderer/ui/notices.svelte', () => ({}))

const [savedAt, later] = [0, 3_600_000]

test.each([
  [later, `as it was on ${backupTime(later)}. Any later changes were lost.`],
  [
    undefined,
    `from its backup of ${backupTime(savedAt)}, with the changes after it as far as the damage. Later changes were lost.`,
  ],
])('a restore past damage says what is known, and what was lost: %#', (updatedAt, outcome) => {
  const report = new RestoreReport()
  report.notePassedOver({ file: { campaign: { name: 'War' } }, savedAt, updatedAt, passedOver: ['A file'] })
  expect(report.faults).toEqual([`War is back ${outcome} Passed over:\nA file`])
})
