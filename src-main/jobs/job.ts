/** Pure functions by name, each taking and giving plain data. */
export type TaskTable = Record<string, (input: never) => unknown>

export interface TaskRunner<Tasks extends TaskTable> {
  /** How many tasks can run at once. */
  readonly size: number
  /** With a `signal`, the task can be given up, whether it is waiting or running. */
  run<Name extends keyof Tasks & string>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
    signal?: AbortSignal,
  ): Promise<Awaited<ReturnType<Tasks[Name]>>>
}

/** Short tasks whose results nobody wants. A thread that has run them all has loaded and compiled their code. */
export interface Rehearsal<Tasks extends TaskTable, Name extends keyof Tasks = keyof Tasks> {
  readonly name: Name
  readonly inputs: readonly Parameters<Tasks[Name]>[0][]
  readonly threads: number
}

/** What long work needs: threads to run on, a way to be stopped, and someone to tell how far it has got. */
export interface Job<Tasks extends TaskTable, Progress> {
  readonly workers: TaskRunner<Tasks>
  readonly signal?: AbortSignal
  readonly onProgress?: (progress: Progress) => void
}

/** Hands runs 0 to `runs` − 1 to `work` in batches, one batch per idle worker, until done or cancelled. */
export async function inBatches(
  { workers, signal }: { readonly workers: { readonly size: number }; readonly signal?: AbortSignal },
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
