import type { Rehearsal, TaskRunner } from '../jobs/job'

const planning = async () => (await import('../air-machine/planning/tasks')).PLANNING_TASKS
const skirmish = async () => (await import('../skirmish/tasks')).SKIRMISH_TASKS
const budget = () => import('../money/budget')

/**
 * Where to find each function that may run on a worker thread. Each takes and gives plain data. They are loaded on
 * first use, so that a thread pays only for the rules that it runs.
 */
const HOMES = {
  tacticsGrid: planning,
  balanceCurve: planning,
  walkEngagement: planning,
  skirmishTrials: skirmish,
  adviseWithPrices: budget,
  shopFor: budget,
  voyageArrivals: () => import('../voyage/arrivals'),
  forecastChase: () => import('../campaign/contacts/chase'),
  compactBackup: () => import('../files/open-backup'),
}

type Homes = typeof HOMES
export type Tasks = {
  [Name in keyof Homes]: Homes[Name] extends () => Promise<Record<Name, infer Task>> ? Task : never
}

export interface Workers extends TaskRunner<Tasks> {
  /** Readies threads for a task that is likely to come, unless they are ready. It gives way to real work, and a `signal` ends it. */
  rehearse<Name extends keyof Tasks>(rehearsal: Rehearsal<Tasks, Name>, signal?: AbortSignal): Promise<void>
}

export async function runTask(name: keyof Tasks, input: unknown): Promise<unknown> {
  const home = (await HOMES[name]()) as Record<keyof Tasks, (input: unknown) => unknown>
  return home[name](input)
}

/** Stands in for a pool where threads are not worth starting. */
export const runHere: Workers = {
  size: 1,
  run: (name, input) => runTask(name, input) as never,
  rehearse: () => Promise.resolve(),
}
