import { once } from 'node:events'
import { availableParallelism } from 'node:os'
import { Worker } from 'node:worker_threads'
import { unwrap, type Reply } from '@shared/reply'
import type { TaskInput, TaskName, TaskOutput, Workers } from './workers'

const MOST_WORKERS_BY_DEFAULT = 8

/** Threads start on first use and stay warm. Idle ones do not keep the process alive. */
export class WorkerPool implements Workers {
  private readonly idle: Worker[] = []
  private readonly waiting: (() => void)[] = []
  private busy = 0

  constructor(
    private readonly script: URL,
    readonly size = Math.min(availableParallelism(), MOST_WORKERS_BY_DEFAULT),
  ) {}

  async run<Name extends TaskName>(name: Name, input: TaskInput<Name>): Promise<TaskOutput<Name>> {
    if (this.busy < this.size) this.busy++
    else await new Promise<void>((takeOver) => this.waiting.push(takeOver))
    try {
      const worker = this.idle.pop() ?? new Worker(this.script)
      worker.ref()
      worker.postMessage({ name, input })
      const [reply] = (await once(worker, 'message')) as [Reply<TaskOutput<Name>>]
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
