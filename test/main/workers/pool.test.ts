import { writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { IDLE_MS, openWorkerPool } from '@main/workers/pool'
import { expect, onTestFinished, test, vi } from 'vitest'
import { scratchFolder } from '../../support/scratch'

const ECHO = `
  const heard = []
  require(${JSON.stringify(createRequire(import.meta.url).resolve('workerpool'))}).worker({
    run(name, input) {
      while (name === 'endless');
      if (name === 'heard') return { ok: true, value: heard }
      heard.push(input)
      return name === 'echo' ? { ok: true, value: input } : { ok: false, message: 'No such task', badInput: true }
    },
  })`

function poolOfOne() {
  const script = join(scratchFolder(), 'worker.cjs')
  writeFileSync(script, ECHO)
  const pool = openWorkerPool(pathToFileURL(script), 1)
  onTestFinished(() => pool.close())
  return pool
}

test('cancelled tasks, running or waiting, make way for the next', async () => {
  const pool = poolOfOne()
  await pool.run('echo', 0)
  const stale = new AbortController()
  const answers = Promise.allSettled([
    pool.run('endless', 1, stale.signal),
    pool.run('endless', 2, stale.signal),
    pool.run('echo', 3),
  ])
  stale.abort()
  expect((await answers).map(({ value, reason }) => value ?? reason.message)).toEqual(['Cancelled', 'Cancelled', 3])
})

test('a task’s refusal arrives as one', async () => {
  await expect(poolOfOne().run('other', 0)).rejects.toMatchObject({ name: 'InputError', message: 'No such task' })
})

test('a rehearsal is held once', async () => {
  const pool = poolOfOne()
  await pool.rehearse({ name: 'echo', inputs: [1, 2], threads: 2 })
  await pool.rehearse({ name: 'echo', inputs: [3], threads: 2 })
  expect(await pool.run('heard')).toEqual([1, 2])
})

test('a rehearsal gives way to real work, and can then be held again', async () => {
  const pool = poolOfOne()
  await Promise.all([pool.rehearse({ name: 'echo', inputs: [1, 2, 3], threads: 1 }), pool.run('echo', 'real')])
  await pool.rehearse({ name: 'echo', inputs: ['again'], threads: 1 })
  expect(await pool.run('heard')).toEqual([1, 'real', 'again'])
})

test('a rehearsal that is no longer wanted ends after the task in hand', async () => {
  const [pool, wanted] = [poolOfOne(), new AbortController()]
  const rehearsing = pool.rehearse({ name: 'echo', inputs: [1, 2, 3], threads: 1 }, wanted.signal)
  wanted.abort()
  await rehearsing
  expect(await pool.run('heard')).toEqual([1])
})

test('a thread lasts while it is wanted, and is then replaced by one that needs rehearsing', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => vi.useRealTimers())
  const pool = poolOfOne()
  for (const input of [1, 2]) {
    await pool.rehearse({ name: 'echo', inputs: [input], threads: 1 })
    vi.advanceTimersByTime(IDLE_MS - 1)
  }
  expect(await pool.run('heard')).toEqual([1])
  vi.advanceTimersByTime(IDLE_MS)
  await pool.rehearse({ name: 'echo', inputs: [3], threads: 1 })
  expect(await pool.run('heard')).toEqual([3])
})
