import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './app'
import { commitRound, fightWorkedExample, typeDice } from './battle-steps'
import { exportedCampaign, readTables, relaunch, restoreEverything } from './stored'

test('an emptied database offers the backups, which hold the last change', async ({ app }) => {
  await fightWorkedExample(app.page)
  const before = await exportedCampaign(app)
  await app.close()
  rmSync(join(app.userData, 'IndexedDB'), { recursive: true })

  await app.launch({ ready: false })
  await expect(app.page.getByRole('heading', { name: 'Restore from a backup?' })).toBeVisible()
  await app.expectAccessible()
  await restoreEverything(app, 'Skies of Mystara')
  expect(await exportedCampaign(app)).toEqual(before)
})

test('a database that will not open is set aside, not reset, and the backups are offered', async ({ app }) => {
  await fightWorkedExample(app.page)
  await app.close()
  rmSync(join(app.userData, 'IndexedDB'), { recursive: true })
  writeFileSync(join(app.userData, 'IndexedDB'), 'not a folder')

  await app.launch({ ready: false })
  await expect(app.page.getByRole('heading', { name: 'The database will not open' })).toBeVisible()
  await expect(app.page.getByRole('alert')).not.toHaveText(/(.{20,})[^]*\1/)
  await app.expectAccessible()
  // The test starts the app again itself, so as to keep hold of it.
  await app.inMain(({ app: electron }) => void (electron.relaunch = () => undefined))
  await Promise.all([
    app.electron.waitForEvent('close'),
    app.page.getByRole('button', { name: 'Set it aside and restart' }).click({ noWaitAfter: true }),
  ])

  await app.launch({ ready: false })
  await restoreEverything(app, 'Skies of Mystara')
  await app.goTo('Log')
  await expect(app.page.getByRole('article', { name: 'Entry' })).toContainText('Victory for Alphatian squadron')
  expect(readdirSync(app.userData).filter((name) => name.startsWith('IndexedDB-set-aside'))).toHaveLength(1)
})

test('a file that cannot be written is never reported as saved', async ({ app }) => {
  const path = join(app.folder, 'unplugged', 'war.json')
  await app.answerDialogs(path)
  await app.menu('export-campaign')
  await expect(app.page.getByRole('alert')).toContainText(`${path} was not saved`)
  await expect(app.page.getByText(/^Saved/)).toBeHidden()
  expect(existsSync(path)).toBe(false)
})

test('failing backups are shown until one succeeds', async ({ unlaunched: app }) => {
  mkdirSync(app.userData)
  writeFileSync(join(app.userData, 'backups'), 'not a folder')
  await app.launch()
  await expect(app.page.getByRole('alert')).toContainText('Backups are failing')
  rmSync(join(app.userData, 'backups'))
  await fightWorkedExample(app.page)
  await expect(app.page.getByRole('alert')).toBeHidden()
})

test('on a full disk a round is refused whole, and can be committed once there is room', async ({
  unlaunched: app,
}) => {
  mkdirSync(app.userData)
  const mounted = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=32m', 'tmpfs', app.userData]).status === 0
  test.skip(!mounted, 'Making a small disk needs the right to mount')
  try {
    await app.launch()
    await typeDice(app.page, 83, 17)
    await app.page.getByRole('button', { name: 'Commit round 1' }).waitFor()
    const before = await readTables(app.page, 'campaigns', 'headers', 'details', 'steps')
    const ballast = join(app.userData, 'ballast')
    expect(() => writeFileSync(ballast, Buffer.alloc(32 * 2 ** 20))).toThrow('ENOSPC')

    await app.answerDialogs(join(app.userData, 'war.json'))
    await app.menu('export-campaign')
    await expect(app.page.getByRole('alert').filter({ hasText: 'was not saved: the disk is full' })).toBeVisible()
    await app.page.getByRole('button', { name: 'Commit round 1' }).click()
    await expect(app.page.getByRole('alert').filter({ hasText: 'Nothing was saved' })).toBeVisible()
    expect(app.faults.splice(0)).toEqual([expect.stringContaining('Nothing was saved')])

    rmSync(ballast)
    expect(await readTables(app.page, 'campaigns', 'headers', 'details', 'steps')).toEqual(before)
    await commitRound(app.page)
    await relaunch(app, 'Skies of Mystara')
    await app.goTo('Log')
    await expect(app.page.getByRole('article', { name: 'Entry' })).toContainText('Victory for Alphatian squadron')
  } finally {
    await app.close()
    spawnSync('umount', ['--lazy', app.userData])
  }
})

test('with 8 kB free, an export fails and leaves the good file', async ({ app }) => {
  const disk = join(app.folder, 'stick')
  mkdirSync(disk)
  const mounted = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=12k', 'tmpfs', disk]).status === 0
  test.skip(!mounted, 'Making a small disk needs the right to mount')
  try {
    await fightWorkedExample(app.page)
    writeFileSync(join(disk, 'war.json'), 'good')
    await app.answerDialogs(join(disk, 'war.json'))
    await app.menu('export-campaign')
    await expect(app.page.getByRole('alert')).toContainText('was not saved: the disk is full')
    expect(readdirSync(disk)).toEqual(['war.json'])
    expect(readFileSync(join(disk, 'war.json'), 'utf8')).toBe('good')
  } finally {
    spawnSync('umount', ['--lazy', disk])
  }
})

test('a database emptied while the app runs is noticed before the backups can suffer', async ({ app }) => {
  await fightWorkedExample(app.page)
  const debugging = await app.page.context().newCDPSession(app.page)
  await debugging.send('Storage.clearDataForOrigin', { origin: 'skymarshal://app', storageTypes: 'indexeddb' })
  await app.page.getByRole('button', { name: 'Advance time…' }).click()
  await app.page.getByRole('button', { name: 'Advance', exact: true }).click()
  await expect(app.page.getByRole('alert')).toContainText('the database has lost this campaign')

  expect(await relaunch(app, 'Skies of Mystara')).toBe(true)
  await app.goTo('Log')
  await expect(app.page.getByRole('article', { name: 'Entry' })).toContainText('Victory for Alphatian squadron')
})
