import { availableParallelism } from 'node:os'
import { fileURLToPath } from 'node:url'
import { InputError } from '@shared/input-error'
import { unwrap, type Reply } from '@shared/reply'
import workerpool, { type Pool } from 'workerpool'
import type { Tasks, Workers } from './tasks'

const MOST_WORKERS_BY_DEFAULT = 8
/** A cancelled task gets this long to finish, since a new thread is slow to start and to warm. */
const GRACE_MS = 250
/** Threads that nobody has wanted for so long give their memory back. */
export const IDLE_MS = 10 * 60_000
const MOST_REHEARSAL_MS = 3000

/** Threads start on first use, and stay warm until they have long been idle. */
export function openWorkerPool(
  script: URL,
  size = Math.min(availableParallelism(), MOST_WORKERS_BY_DEFAULT),
): Workers & { close(): Promise<void> } {
  let pool: Pool | undefined
  let idleTimer: NodeJS.Timeout | undefined
  let [running, realTasks] = [0, 0]
  const rehearsed = new Set<keyof Tasks>()

  async function close(): Promise<void> {
    const closing = pool
    pool = undefined
    clearTimeout(idleTimer)
    rehearsed.clear()
    await closing?.terminate(true)
  }

  function keepThreads(): void {
    clearTimeout(idleTimer)
    if (running === 0) idleTimer = setTimeout(() => void close(), IDLE_MS).unref()
  }

  async function send(name: keyof Tasks, input: unknown, signal?: AbortSignal): Promise<never> {
    pool ??= workerpool.pool(fileURLToPath(script), {
      maxWorkers: size,
      workerType: 'thread',
      workerTerminateTimeout: GRACE_MS,
    })
    const task = pool.exec<(name: string, input: unknown) => Reply<never>>('run', [name, input])
    const cancel = (): void => void task.cancel()
    if (signal?.aborted) cancel()
    signal?.addEventListener('abort', cancel)
    running++
    keepThreads()
    try {
      return unwrap(await task)
    } catch (error) {
      throw signal?.aborted ? new InputError('Cancelled') : error
    } finally {
      signal?.removeEventListener('abort', cancel)
      running--
      keepThreads()
    }
  }

  return {
    size,
    close,
    run(name, input, signal) {
      realTasks++
      return send(name, input, signal)
    },
    async rehearse({ name, inputs, threads }, signal) {
      keepThreads()
      if (rehearsed.has(name)) return
      rehearsed.add(name)
      const [realTasksBefore, deadline] = [realTasks, Date.now() + MOST_REHEARSAL_MS]
      const goThrough = async (): Promise<void> => {
        for (const input of inputs) {
          if (signal?.aborted || realTasks > realTasksBefore || Date.now() > deadline) return
          await send(name, input)
        }
      }
      await Promise.all(Array.from({ length: Math.min(size, threads) }, goThrough))
      if (realTasks > realTasksBefore) rehearsed.delete(name)
    },
  }
}
