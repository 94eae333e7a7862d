import type { Tasks } from './tasks'

export type TaskName = keyof Tasks
export type TaskInput<Name extends TaskName> = Parameters<Tasks[Name]>[0]
export type TaskOutput<Name extends TaskName> = ReturnType<Tasks[Name]>

export interface Workers {
  /** How many tasks can run at once. */
  readonly size: number
  /** With a `signal`, the task can be given up, whether it is waiting or running. */
  run<Name extends TaskName>(name: Name, input: TaskInput<Name>, signal?: AbortSignal): Promise<TaskOutput<Name>>
}

/** What long work needs: threads to run on, a way to be stopped, and someone to tell how far it has got. */
export interface Job<Progress> {
  readonly workers: Workers
  readonly signal?: AbortSignal
  readonly onProgress?: (progress: Progress) => void
}

/** Hands runs 0 to `runs` − 1 to `work` in batches, one batch per idle worker, until done or cancelled. */
export async function inBatches(
  { workers, signal }: Pick<Job<never>, 'workers' | 'signal'>,
  { runs, batchSize }: { runs: number; batchSize: number },
  work: (firstRun: number, runCount: number) => Promise<void>,
): Promise<void> {
  let next = 0
  const keepBusy = async (): Promise<void> => {
    while (next < runs && !signal?.aborted) {
      const first = next
      next = Math.min(runs, next + batchSize)
      await work(first, next - first)
    }
  }
  await Promise.all(Array.from({ length: workers.size }, keepBusy))
}
