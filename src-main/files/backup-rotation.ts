import { groupBy } from '@shared/lists'

const HOUR = 3_600_000

/** Each rule keeps the newest backup from each of the latest `periods` periods that have one. */
const KEPT = [
  { period: 1, periods: 3 },
  { period: HOUR, periods: 6 },
  { period: 24 * HOUR, periods: 10 },
] as const

/** Which backups to delete, given when each was saved. Counting only periods with a backup spares a rested campaign. */
export function expiredBackups(savedTimes: readonly number[]): number[] {
  const newestFirst = savedTimes.toSorted((first, second) => second - first)
  const kept = KEPT.flatMap(({ period, periods }) =>
    groupBy(newestFirst, (time) => String(Math.floor(time / period)))
      .slice(0, periods)
      .map(([newest]) => newest),
  )
  return newestFirst.filter((time) => !kept.includes(time))
}
