import {
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { newCampaign } from '@main/campaign/new-campaign'
import { expiredBackups } from '@main/files/backup-rotation'
import { Backups } from '@main/files/backups'
import { loadCampaignFile } from '@main/files/campaign-file'
import { compactBackup } from '@main/files/open-backup'
import { differenceBetween } from '@shared/campaign/difference'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { scratchFile, scratchFolder } from '../../support/scratch'

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000]
const fileNamed = (name) => newCampaign('c', name)
const entry = { id: 1, date: 0, kind: 'event', fact: { title: '', text: '' }, forces: [] }
const counted = (name, ...log) => ({
  ...fileNamed(name),
  campaign: { ...fileNamed(name).campaign, counters: { entry: 3 } },
  log,
})
const [one, two, three] = [1, 2, 3].map((id) => ({ ...entry, id }))
const lineOf = (revision, from, to) => ({ version: 2, revision, ...differenceBetween(from, to) })
const append = (backups, revision, from, to, line = 'a') =>
  backups.append('c', line, lineOf(revision, from, to), new Date(0))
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
  expect((await backups.read('c', 2 * MINUTE)).file).toEqual(fileNamed('Wär/2: "ünd"'))
  expect(readdirSync(join(backups.folder, 'c'))).toContain('mine.txt')
})

test('a backup takes in the changes made since it, which go when it does', async () => {
  const backups = new Backups(scratchFolder())
  const savedAt = await backups.write(counted('Before', one, two), 1, new Date(0), 'a')
  const noted = { ...one, notes: 'Changed' }
  await append(backups, 2, counted('Before', one, two), counted('Between', one, three))
  await append(backups, 3, counted('Between', one, three), counted('After', noted, three))
  expect((await backups.read('c', savedAt)).file).toEqual(counted('After', noted, three))

  for (const minute of [1, 2, 3]) await backups.write(fileNamed('Later'), 1, new Date(minute * MINUTE), 'a')
  expect(readdirSync(join(backups.folder, 'c'))).toHaveLength(3)
})

test('the newest backup gives its revision, or that of its changes', async () => {
  const backups = new Backups(scratchFolder())
  expect((await backups.newest('c')).whole).toBeUndefined()
  await backups.write(counted('r9 War'), 30, new Date(0))
  await backups.write(counted('r9 War'), 7, new Date(MINUTE), 'a')
  expect(await backups.newest('c')).toMatchObject({ whole: { savedAt: MINUTE, revision: 7 }, highestRevision: 30 })
  await append(backups, 8, counted('r9 War'), counted('War'))
  expect((await backups.newest('c')).whole).toMatchObject({ savedAt: MINUTE, revision: 8 })
})

test('a backup made after the clock went back is still the newest', async () => {
  const backups = new Backups(scratchFolder())
  for (const minute of [5, 6, 7, 1]) await backups.write(fileNamed(`Minute ${minute}`), 1, new Date(minute * MINUTE))
  expect((await backups.list())[0].name).toBe('Minute 1')
})

const pathAt = (backups, index) =>
  join(
    backups.folder,
    'c',
    readdirSync(join(backups.folder, 'c'))
      .filter((name) => name.endsWith('.json'))
      .sort()
      .at(index),
  )
const minutesKept = async (backups) => (await backups.list())[0].backups.map(({ savedAt }) => savedAt / MINUTE)

async function writeAt(backups, minutes, file, line) {
  for (const minute of minutes) await backups.write(file, minute + 1, new Date(minute * MINUTE), line)
}

describe('a damaged file', () => {
  /** Revision 1, then revision 2 with changes up to revision 3. */
  async function played() {
    const backups = new Backups(scratchFolder())
    await backups.write(counted('First', one), 1, new Date(0), 'a')
    await backups.write(counted('Second', one, two), 2, new Date(MINUTE), 'a')
    await append(backups, 3, counted('Second', one, two), counted('Third', one, two, three))
    return backups
  }

  describe.each([
    ['emptied', (path) => truncateSync(path, 0)],
    ['cut', (path) => truncateSync(path, 100)],
    ['zeroed', (path) => writeFileSync(path, Buffer.alloc(statSync(path).size))],
    ['of another kind', (path) => writeFileSync(path, '{}')],
  ])('%s', (_, damage) => {
    test.each([
      ['a journal leaves the backup beside it', '.journal', counted('Second', one, two), 2],
      ['a backup leaves the one before', '', counted('First', one), 1],
    ])('%s', async (_, ending, file, revision) => {
      const backups = await played()
      const path = pathAt(backups, -1) + ending
      damage(path)
      const passedOver = [expect.stringContaining(`${path} was not opened: `)]
      expect(await backups.read('c')).toMatchObject({ file, revision, passedOver, line: undefined })
      expect(await backups.newest('c')).toMatchObject({ whole: { revision }, passedOver, highestRevision: 2 })
    })
  })

  test('only the last state of a line carries that line on', async () => {
    const backups = await played()
    expect(await backups.read('c')).toMatchObject({ revision: 3, line: 'a', passedOver: [] })
    expect(await backups.read('c', 0)).toMatchObject({ revision: 1, line: undefined, passedOver: [] })
    await expect(backups.read('c', 5)).rejects.toThrow('no longer there')
  })

  test('with none whole, each is named, and listed as damaged', async () => {
    const backups = await played()
    truncateSync(pathAt(backups, 0), 0)
    truncateSync(pathAt(backups, 1), 100)
    await expect(backups.read('c')).rejects.toThrow(/r2 Second.json .* cut short.*\n.*r1 First.json .* cut short/)
    expect((await backups.newest('c')).whole).toBeUndefined()
    expect((await backups.list())[0].backups.map(({ damaged }) => damaged)).toEqual([true, true])
  })

  test('takes no place in the rotation', async () => {
    const backups = await played()
    truncateSync(pathAt(backups, 1), 100)
    await writeAt(backups, [2, 3], counted('Later'), 'a')
    expect(await minutesKept(backups)).toEqual([3, 2, 1, 0])
  })

  test.skipIf(process.platform === 'win32')('or folder hides no other campaign', async () => {
    const backups = await played()
    symlinkSync('loop', join(backups.folder, 'loop'))
    writeFileSync(join(backups.folder, 'c', '2026-13-45T00-00-00.000Z r1 No such day.json'), '')
    expect(await backups.list()).toMatchObject([
      { campaignId: 'c', backups: [{ damaged: false }, { damaged: false }] },
      { campaignId: 'loop', fault: expect.stringContaining('ELOOP') },
    ])
  })
})

describe('the journal', () => {
  const states = [counted('Zero'), counted('One', one), counted('Two', one, two), counted('Three', two, three)]
  const appendState = (backups, index) => append(backups, index, states[index - 1], states[index])
  const journalOf = (backups) => `${pathAt(backups, -1)}.journal`

  /** Each state's revision is its index. */
  async function playedTo(last) {
    const backups = new Backups(scratchFolder())
    await backups.write(states[0], 0, new Date(0), 'a')
    for (let index = 1; index <= last; index++) expect(await appendState(backups, index)).toBe(true)
    return backups
  }

  test('gains a line for each change, which holds only what changed', async () => {
    const lines = readFileSync(journalOf(await playedTo(3)), 'utf8').split('\n')
    expect(lines).toHaveLength(4)
    expect(JSON.parse(lines[2])).toEqual({
      version: 2,
      revision: 3,
      patches: [{ op: 'replace', path: ['name'], value: 'Three' }],
      entries: [three],
      removedEntries: [1],
    })
  })

  test('gives a time only for a state whose time is known', async () => {
    const backups = await playedTo(3)
    const path = journalOf(backups)
    const { size, mtimeMs } = statSync(path)
    expect(await backups.read('c')).toMatchObject({ revision: 3, updatedAt: mtimeMs })
    truncateSync(path, size - 9)
    expect(await backups.read('c')).toMatchObject({ revision: 2, savedAt: 0, updatedAt: undefined })
    truncateSync(path, 9)
    expect(await backups.read('c')).toMatchObject({ revision: 0, updatedAt: 0 })
  })

  test('torn anywhere in its last line, loses only that line, and names it', async () => {
    const backups = await playedTo(3)
    const path = journalOf(backups)
    const text = readFileSync(path, 'utf8')
    for (let length = text.length - 2; length > text.lastIndexOf('\n', text.length - 2) + 1; length -= 17) {
      truncateSync(path, length)
      const passedOver = [`Line 3 of ${path} was not opened: it is cut short, or is not a line of a journal`]
      expect(await backups.read('c')).toMatchObject({ file: states[2], revision: 2, passedOver, line: undefined })
    }
    expect(await appendState(backups, 3)).toBe(false)
  })

  test.each([
    ['lacks a line', (lines) => lines.toSpliced(1, 1), 1, /Line 2 .* does not follow/],
    ['has a garbled line', (lines) => lines.with(1, '{"version":2,}'), 1, /^Line 2 .* is not a line of a journal$/],
    [
      'has a newer line',
      (lines) => lines.with(1, lines[1].replace('"version":2', '"version":3')),
      1,
      /Line 2 .* version/,
    ],
    ['leads to no campaign', (lines) => lines.with(2, lines[2].replace('"Three"', '3')), 0, /name: must be text/],
  ])('that %s is followed only as far as is sound', async (_, damage, revision, cause) => {
    const backups = await playedTo(3)
    writeFileSync(journalOf(backups), damage(readFileSync(journalOf(backups), 'utf8').split('\n')).join('\n'))
    const passedOver = [expect.stringMatching(cause)]
    expect(await backups.read('c')).toMatchObject({ file: states[revision], revision, passedOver })
    expect(await backups.newest('c')).toMatchObject({ whole: { revision }, passedOver })
  })

  test.each([
    ['skips a revision', (backups) => appendState(backups, 3)],
    ['is there already', (backups) => appendState(backups, 1)],
    ['is of another line', (backups) => append(backups, 2, states[1], states[2], 'b')],
    ['follows a deleted journal', (backups) => (rmSync(journalOf(backups)), appendState(backups, 2))],
    ['follows a cut backup', (backups) => (truncateSync(pathAt(backups, -1), 9), appendState(backups, 2))],
    ['follows a crash', (backups) => appendState(new Backups(backups.folder), 2)],
  ])('declines a change that %s', async (_, offer) => {
    expect(await offer(await playedTo(1))).toBe(false)
  })

  test('after a launch, begins beside a new backup, and leaves the last as it was', async () => {
    const backups = new Backups((await playedTo(0)).folder)
    expect(await appendState(backups, 1)).toBe(true)
    expect(await backups.read('c')).toMatchObject({ file: states[1], revision: 1, line: 'a' })
    expect((await backups.read('c', 0)).file).toEqual(states[0])
  })

  test('becomes a new backup after ten minutes, with the changes made meanwhile', async () => {
    const backups = await playedTo(1)
    await backups.compactIfDue('c', new Date(9 * MINUTE), compactBackup)
    expect(await minutesKept(backups)).toEqual([0])

    await backups.compactIfDue('c', new Date(10 * MINUTE), async (backup) => {
      expect(await appendState(backups, 2)).toBe(true)
      return compactBackup(backup)
    })
    expect(await minutesKept(backups)).toEqual([10, 0])
    expect(await loadCampaignFile(pathAt(backups, -1))).toEqual(states[1])
    expect(await appendState(backups, 3)).toBe(true)
    expect(await backups.read('c')).toMatchObject({ file: states[3], revision: 3, line: 'a', passedOver: [] })
  })

  test('is not made the newest backup if a whole one was written meanwhile', async () => {
    const backups = await playedTo(1)
    await backups.compactIfDue('c', new Date(10 * MINUTE), async (backup) => {
      await backups.write(states[3], 3, new Date(MINUTE), 'a')
      return compactBackup(backup)
    })
    expect((await backups.read('c')).file).toEqual(states[3])
  })

  test('that cannot be made a backup takes no more changes', async () => {
    const backups = await playedTo(1)
    writeFileSync(journalOf(backups), Buffer.alloc(statSync(journalOf(backups)).size))
    await backups.compactIfDue('c', new Date(10 * MINUTE), compactBackup)
    expect(await minutesKept(backups)).toEqual([0])
    expect(await appendState(backups, 2)).toBe(false)
  })
})

describe('descent', () => {
  test('an older copy played on never rotates away what it replaced', async () => {
    const backups = new Backups(scratchFolder())
    await writeAt(backups, [0, 1], counted('Long', one, two, three), 'a')
    await writeAt(backups, [2, 3, 4, 5, 6], counted('Short', one), 'b')
    expect(await minutesKept(backups)).toEqual([6, 5, 4, 1, 0])
    expect((await backups.read('c', MINUTE)).file.log).toHaveLength(3)
  })

  test('whatever the order of lines, a write deletes only from the unbroken run that it ends', async () => {
    const file = fileNamed('War')
    const runs = fc.array(fc.tuple(fc.constantFrom('a', 'b'), fc.integer({ min: 1, max: 5 })), {
      maxLength: 3,
      minLength: 2,
    })
    const property = fc.asyncProperty(runs, async (drawn) => {
      const backups = new Backups(scratchFolder())
      const lines = drawn.flatMap(([line, length]) => Array(length).fill(line))
      for (const [minute, line] of lines.entries()) await writeAt(backups, [minute], file, line)
      // Within one hour, a backup goes once three more of its own line have directly followed it.
      const stays = (minute) => [1, 2, 3].some((later) => lines[minute + later] !== lines[minute])
      expect(await minutesKept(backups)).toEqual([...lines.keys()].filter(stays).reverse())
    })
    await fc.assert(property, { numRuns: 8 })
  })

  test.each([
    ['lost', (path) => rmSync(path)],
    ['cut', (path) => truncateSync(path, 9)],
  ])('with its record %s, nothing earlier is deleted', async (_, damage) => {
    const backups = new Backups(scratchFolder())
    await writeAt(backups, [0, 1], counted('War'), 'a')
    damage(join(backups.folder, 'c.lineage'))
    await writeAt(backups, [2, 3, 4, 5], counted('War'), 'a')
    expect(await minutesKept(backups)).toEqual([5, 4, 3, 1, 0])
  })

  test('a backup in no recorded line is rotated away only if the campaign still has all of its log', async () => {
    const backups = new Backups(scratchFolder())
    mkdirSync(join(backups.folder, 'c'))
    const logs = [[one], [one, two, three], [one, { ...two, notes: 'Otherwise' }], [one, two]]
    for (const [minute, log] of logs.entries()) {
      const name = `1970-01-01T00-0${minute}-00.000Z r${minute + 1} War.json`
      writeFileSync(join(backups.folder, 'c', name), JSON.stringify(counted('War', ...log)))
    }
    const { file, line } = await backups.read('c')
    await writeAt(backups, [4, 5, 6, 7], file, line)
    expect(await minutesKept(backups)).toEqual([7, 6, 5, 2, 1])
  })

  test('a campaign is expected in the database from each backup until it is retired', async () => {
    const backups = new Backups(scratchFolder())
    const expected = async () => (await backups.list())[0].inDatabase
    await writeAt(backups, [0], counted('War'), 'a')
    expect(await expected()).toBe(true)
    await backups.retire('c')
    expect(await expected()).toBe(false)
    await writeAt(backups, [1], counted('War'), 'a')
    expect(await expected()).toBe(true)
  })
})

const whole = JSON.stringify(fileNamed('Sturmkrähe’s war'))

test.each([
  ['UTF-8', whole],
  ['UTF-8 with a mark', `\ufeff${whole}`],
])('a campaign file opens from %s', async (_, contents) => {
  expect(await loadCampaignFile(scratchFile('war.json', contents))).toEqual(JSON.parse(whole))
})

test.each([
  [whole.slice(0, 100), /cut short, or is not a campaign file$/],
  ['', /cut short, or is not a campaign file$/],
  ['{\n  "format": "skymarshal.campaign",\n  "version": 2,\n}', /this is not JSON: .* on line 4$/],
  [Buffer.from(whole, 'latin1'), 'not valid for encoding utf-8'],
  ['{"format":"skymarshal.fleet","version":1}', 'not a skymarshal.campaign file'],
  [JSON.stringify({ ...fileNamed('War'), version: 3 }), 'from a newer Skymarshal'],
  [JSON.stringify({ ...fileNamed('War'), log: [entry] }), 'log: each entry needs an id'],
  [whole.replace('"id":"c"', '"id":"../c"'), 'id: cannot be "../c"'],
])('a faulty campaign file is refused: %#', async (contents, cause) => {
  await expect(loadCampaignFile(scratchFile('war.json', contents))).rejects.toThrow(cause)
})
