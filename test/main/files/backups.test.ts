import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { sampleCampaign } from '@main/campaign/new-campaign'
import { expiredBackups } from '@main/files/backup-rotation'
import { Backups } from '@main/files/backups'
import { loadCampaignFile } from '@main/files/campaign-file'
import { CAMPAIGN_HEADER } from '@shared/campaign/campaign-file'
import { expect, test } from 'vitest'
import { scratchFile, scratchFolder } from '../../support/scratch'

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000]
const fileNamed = (name) => ({ ...CAMPAIGN_HEADER, campaign: { ...sampleCampaign('c'), name }, log: [] })
const entry = { id: 1, date: 0, kind: 'event', title: '', summary: '', fleets: [], detail: null }
const counted = (name, ...log) => ({
  ...fileNamed(name),
  campaign: { ...fileNamed(name).campaign, counters: { entry: 3 } },
  log,
})
const [one, two, three] = [1, 2, 3].map((id) => ({ ...entry, id }))
const kept = (times) => times.filter((time) => !expiredBackups(times).includes(time))
const series = (length, step) => Array.from({ length }, (_, index) => index * step)

test('rotation keeps the last three, the last of six hours and the last of ten days', () => {
  expect(kept(series(10, MINUTE))).toEqual([7, 8, 9].map((minute) => minute * MINUTE))
  expect(kept(series(20, HOUR))).toEqual([14, 15, 16, 17, 18, 19].map((hour) => hour * HOUR))
  expect(kept(series(12, 30 * DAY))).toEqual(series(12, 30 * DAY).slice(2))
})

test('backups rotate on disk, read back whole, and leave other files alone', async () => {
  const backups = new Backups(scratchFolder())
  await backups.write(fileNamed('First'), 1, new Date(0))
  writeFileSync(join(backups.folder, 'c', 'mine.txt'), '')
  for (const minute of [1, 2, 3]) await backups.write(fileNamed(`Wär/${minute}: "ünd"`), 1, new Date(minute * MINUTE))

  const [listing] = await backups.list()
  expect(listing.backups.map(({ savedAt }) => savedAt)).toEqual([3 * MINUTE, 2 * MINUTE, MINUTE])
  expect(await backups.read('c', 2 * MINUTE)).toEqual(fileNamed('Wär/2: "ünd"'))
  expect(readdirSync(join(backups.folder, 'c'))).toContain('mine.txt')
})

test('a backup takes in the changes made since it, which go when it does', async () => {
  const backups = new Backups(scratchFolder())
  const savedAt = await backups.write(counted('Before', one, two), 1, new Date(0))
  const noted = { ...one, notes: 'Changed' }
  await backups.update(savedAt, {
    campaign: counted('After').campaign,
    revision: 2,
    written: [three, noted],
    removed: [2],
  })
  expect(await backups.read('c', savedAt)).toEqual(counted('After', noted, three))

  for (const minute of [1, 2, 3]) await backups.write(fileNamed('Later'), 1, new Date(minute * MINUTE))
  expect(readdirSync(join(backups.folder, 'c'))).toHaveLength(3)
})

test('the newest backup gives its revision, or that of its changes', async () => {
  const backups = new Backups(scratchFolder())
  expect(await backups.newest('c')).toBeNull()
  await backups.write(counted('r9 War'), 30, new Date(0))
  await backups.write(counted('r9 War'), 7, new Date(MINUTE))
  expect(await backups.newest('c')).toEqual({ savedAt: MINUTE, revision: 7 })
  await backups.update(MINUTE, { campaign: counted('War').campaign, revision: 12, written: [], removed: [] })
  expect(await backups.newest('c')).toEqual({ savedAt: MINUTE, revision: 12 })
})

test('an earlier copy is told only the entries that differ from the newest backup', async () => {
  const backups = new Backups(scratchFolder())
  const noted = { ...two, notes: 'Changed' }
  const { campaign } = counted('After')
  await backups.write(counted('After', one, noted), 5, new Date(0))
  expect(await backups.changesSince(counted('Before', one, two, three))).toEqual({
    campaign,
    revision: 5,
    written: [noted],
    removed: [3],
  })
  expect(await backups.changesSince(counted('Before'))).toEqual({
    campaign,
    revision: 5,
    written: [one, noted],
    removed: [],
  })
})

test('a backup made after the clock went back is still the newest', async () => {
  const backups = new Backups(scratchFolder())
  for (const minute of [5, 6, 7, 1]) await backups.write(fileNamed(`Minute ${minute}`), 1, new Date(minute * MINUTE))
  expect((await backups.list())[0].name).toBe('Minute 1')
})

const whole = JSON.stringify(fileNamed('Sturmkrähe’s war'))

test.each([
  ['UTF-8', whole],
  ['UTF-8 with a mark', `\ufeff${whole}`],
])('a campaign file opens from %s', async (_, contents) => {
  expect(await loadCampaignFile(scratchFile('war.json', contents))).toEqual(JSON.parse(whole))
})

test.each([
  [whole.slice(0, 500), 'cut short'],
  ['', 'cut short'],
  [Buffer.from(whole, 'latin1'), 'not valid for encoding utf-8'],
  ['{"format":"skymarshal.fleet","version":1}', 'not a skymarshal.campaign file'],
  [JSON.stringify({ ...fileNamed('War'), version: 2 }), 'from a newer Skymarshal'],
  [JSON.stringify({ ...fileNamed('War'), log: [entry] }), 'log: each entry needs an id'],
  [whole.replace('"id":"c"', '"id":"../c"'), 'campaign.id'],
])('a faulty campaign file is refused: %#', async (contents, cause) => {
  await expect(loadCampaignFile(scratchFile('war.json', contents))).rejects.toThrow(cause)
})
