import { statfs } from 'node:fs/promises'
import { expect, onTestFinished, test, vi } from 'vitest'
import { fiveFleets } from '../../support/five-fleets'
import { App, SAMPLE } from './app'

vi.mock('node:fs/promises', async (original) => {
  const real = await original()
  return { ...real, statfs: vi.fn(real.statfs) }
})

function leaveFree(bytes, blocks = 1e6) {
  statfs.mockResolvedValue({ blocks, bsize: 1000, bavail: bytes / 1000 })
  onTestFinished(() => statfs.mockReset())
}

test('with under 50 MB free, every kind of write is refused and changes nothing', async () => {
  const app = await App.open()
  await app.workspace.add(fiveFleets('other'))
  await app.rename('Renamed')
  const before = await app.rows('campaigns')

  leaveFree(49_999_000)
  for (const write of [
    () => app.rename('Again'),
    () => app.undo(),
    () => app.workspace.add(fiveFleets('third')),
    () => app.workspace.remove('sample'),
  ])
    await expect(write()).rejects.toThrow('Nothing was saved: the disk is full')
  expect(await app.rows('campaigns')).toEqual(before)

  leaveFree(50_000_000)
  await app.undo()
  expect(app.workspace.campaign.name).toBe(SAMPLE)
})

test('a disk that gives no size is not taken to be full', async () => {
  const app = await App.open()
  leaveFree(0, 0)
  await app.rename('Renamed')
  expect(app.workspace.campaign.name).toBe('Renamed')
})

test('once the browser has closed the database, work is refused until a restart, which loses nothing', async () => {
  const app = await App.open()
  await app.rename('Renamed')
  app.database.backendDB().onclose()

  await expect(app.rename('Again')).rejects.toThrow('Nothing was saved')
  await expect(app.undo()).rejects.toThrow('Nothing was saved')
  await app.restart()
  expect(app.workspace.campaign.name).toBe('Renamed')
})
