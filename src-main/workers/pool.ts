import { once } from 'node:events'
import { availableParallelism } from 'node:os'
import { Worker } from 'node:worker_threads'
import { InputError } from '@shared/input-error'
import { unwrap, type Reply } from '@shared/reply'
import type { TaskInput, TaskName, TaskOutput, Workers } from './workers'

const MOST_WORKERS_BY_DEFAULT = 8

/** A cancelled task gets this long to finish, since a new thread is slow to start and to warm. */
const GRACE_MS = 250

const cancelled = (): InputError => new InputError('Cancelled')

async function replyOf(worker: Worker, signal?: AbortSignal): Promise<unknown> {
  const givenUp = new AbortController()
  signal?.addEventListener('abort', () => setTimeout(() => givenUp.abort(), GRACE_MS).unref())
  try {
    return (await once(worker, 'message', { signal: givenUp.signal }))[0]
  } catch (error) {
    void worker.terminate()
    throw givenUp.signal.aborted ? cancelled() : error
  }
}

/** Threads start on first use and stay warm. Idle ones do not keep the process alive. */
export class WorkerPool implements Workers {
  private readonly idle: Worker[] = []
  private readonly waiting: (() => void)[] = []
  private busy = 0

  constructor(
    private readonly script: URL,
    readonly size = Math.min(availableParallelism(), MOST_WORKERS_BY_DEFAULT),
  ) {}

  async run<Name extends TaskName>(
    name: Name,
    input: TaskInput<Name>,
    signal?: AbortSignal,
  ): Promise<TaskOutput<Name>> {
    if (this.busy < this.size) this.busy++
    else await new Promise<void>((takeOver) => this.waiting.push(takeOver))
    try {
      if (signal?.aborted) throw cancelled()
      const worker = this.idle.pop() ?? new Worker(this.script)
      worker.ref()
      worker.postMessage({ name, input })
      const reply = (await replyOf(worker, signal)) as Reply<TaskOutput<Name>>
      worker.unref()
      this.idle.push(worker)
      return unwrap(reply)
    } finally {
      const handOver = this.waiting.shift()
      if (handOver) handOver()
      else this.busy--
    }
  }
}
