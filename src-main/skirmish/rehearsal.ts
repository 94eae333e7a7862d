import { MOST_RUNS } from '@shared/skirmish/rules'
import type { Skirmish } from '@shared/skirmish/state'
import type { Rehearsal } from '../jobs/job'
import { FEWEST_THREADS, workOf } from './forecast'
import type { SKIRMISH_TASKS } from './tasks'

/** A real forecast may have to wait for one batch. */
const WORK_PER_BATCH = 100
const BATCHES = 60

/**
 * Fights that warm the threads for a forecast of this one. A cold thread takes several times as long over its first
 * thousand. A great fight gets none, since warming is little of its forecast.
 */
export function skirmishRehearsal(state: Skirmish): Rehearsal<typeof SKIRMISH_TASKS, 'skirmishTrials'> | undefined {
  const runs = Math.floor(WORK_PER_BATCH / workOf(state))
  if (runs === 0) return undefined
  const inputs = Array.from({ length: BATCHES }, (_, batch) => ({ state, firstRun: MOST_RUNS + batch * runs, runs }))
  return { name: 'skirmishTrials', inputs, threads: FEWEST_THREADS }
}
