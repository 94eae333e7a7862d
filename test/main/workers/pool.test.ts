import { WorkerPool } from '@main/workers/pool'
import { expect, test } from 'vitest'

const ECHO = `
  import { parentPort } from 'node:worker_threads'
  parentPort.on('message', ({ name, input }) => {
    while (name === 'endless');
    parentPort.postMessage({ ok: true, value: input })
  })`

test('cancelled tasks, running or waiting, make way for the next', async () => {
  const pool = new WorkerPool(new URL(`data:text/javascript,${encodeURIComponent(ECHO)}`), 1)
  const stale = new AbortController()
  const answers = Promise.allSettled([
    pool.run('endless', 1, stale.signal),
    pool.run('endless', 2, stale.signal),
    pool.run('echo', 3),
  ])
  stale.abort()
  expect((await answers).map(({ value, reason }) => value ?? reason.message)).toEqual(['Cancelled', 'Cancelled', 3])
})
