import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './app'
import { commitRound, fightWorkedExample, typeDice } from './battle-steps'
import { exportedCampaign, readTables, relaunch, restoreEverything } from './stored'

async function expectVictoryInLog(app) {
  await app.goTo('Log')
  await expect(app.page.getByRole('article', { name: 'Entry' })).toContainText('Victory for Alphatian squadron')
}

/** Clicks a button that restarts the app. The test starts it again itself, so as to keep hold of it. */
async function quitBy(app, name) {
  await app.inMain(({ app: electron }) => void (electron.relaunch = () => undefined))
  await Promise.all([
    app.electron.waitForEvent('close'),
    app.page.getByRole('button', { name }).click({ noWaitAfter: true }),
  ])
  app.electron = undefined
}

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
  await quitBy(app, 'Set it aside and restart')

  await app.launch({ ready: false })
  await restoreEverything(app, 'Skies of Mystara')
  await expectVictoryInLog(app)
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

/** Rolls a round with the app's data on a small disk, and then fills that. `play` is given a function that empties it. */
async function onFullDisk(app, play) {
  mkdirSync(app.userData)
  const mounted = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=96m', 'tmpfs', app.userData]).status === 0
  test.skip(!mounted, 'Making a small disk needs the right to mount')
  try {
    await app.launch()
    await typeDice(app.page, 83, 17)
    await app.page.getByRole('button', { name: 'Commit round 1' }).waitFor()
    const ballast = join(app.userData, 'ballast')
    expect(() => writeFileSync(ballast, Buffer.alloc(96 * 2 ** 20))).toThrow('ENOSPC')
    await play(() => rmSync(ballast))
  } finally {
    await app.close()
    spawnSync('umount', ['--lazy', app.userData])
  }
}

test('on a full disk a round is refused whole, and can be committed once there is room', ({ unlaunched: app }) =>
  onFullDisk(app, async (makeRoom) => {
    const before = await readTables(app.page, 'campaigns', 'headers', 'details', 'steps')
    await app.answerDialogs(join(app.userData, 'war.json'))
    await app.menu('export-campaign')
    await expect(app.page.getByRole('alert')).toContainText('was not saved: the disk is full')
    await app.page.getByRole('button', { name: 'Commit round 1' }).click()
    await expect(app.page.getByRole('alert')).toContainText('Nothing was saved: the disk is full')
    // Another disk still takes a copy.
    expect((await exportedCampaign(app)).campaign.name).toBe('Skies of Mystara')

    makeRoom()
    expect(await readTables(app.page, 'campaigns', 'headers', 'details', 'steps')).toEqual(before)
    await commitRound(app.page)
    await app.restart()
    await expectVictoryInLog(app)
  }))

test('a write that fails on a disk which claimed to have room leaves nothing waiting, and a restart mends it', ({
  unlaunched: app,
}) =>
  onFullDisk(app, async (makeRoom) => {
    // As under a quota, which the size of the disk does not show.
    await app.inMain(() => {
      process.getBuiltinModule('fs/promises').statfs = async () => ({ blocks: 1e9, bavail: 1e9, bsize: 4096 })
      process.getBuiltinModule('module').syncBuiltinESMExports()
    })
    const refusal = app.page.getByRole('alert').filter({ hasText: 'Nothing was saved' })
    await app.page.getByRole('button', { name: 'Commit round 1' }).click()
    await refusal.getByRole('button', { name: 'Dismiss' }).click()

    makeRoom()
    await app.page.getByRole('button', { name: 'Commit round 1' }).click()
    await expect(refusal).toBeVisible()
    await app.expectAccessible()
    expect(app.faults.splice(0).filter((fault) => !/Nothing was saved|Database has been closed/.test(fault))).toEqual(
      [],
    )

    await quitBy(app, 'Restart Skymarshal')
    await relaunch(app, 'Skies of Mystara')
    await commitRound(app.page)
    await expectVictoryInLog(app)
  }))

test('a crashed page offers a restart, after which its last change is there', async ({ app }) => {
  await fightWorkedExample(app.page)
  const notes = join(app.folder, 'offer.txt')
  const closed = app.electron.waitForEvent('close')
  await app.inMain(({ app: electron, BrowserWindow, dialog }, path) => {
    const note = (line) => process.getBuiltinModule('fs').appendFileSync(path, `${line}\n`)
    electron.relaunch = () => note('relaunched')
    dialog.showMessageBox = async (_, { message, buttons }) => {
      note(message)
      return { response: buttons.indexOf('Restart') }
    }
    const pageProcess = BrowserWindow.getAllWindows()[0].webContents.getOSProcessId()
    setTimeout(() => process.kill(pageProcess, 'SIGKILL'), 100)
  }, notes)
  await closed
  app.electron = undefined
  expect(readFileSync(notes, 'utf8')).toBe('Skymarshal’s window has stopped.\nrelaunched\n')

  await relaunch(app, 'Skies of Mystara')
  await expectVictoryInLog(app)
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
  await expect(app.page.getByRole('alert')).toContainText('The database has stopped')

  expect(await relaunch(app, 'Skies of Mystara')).toBe(true)
  await expectVictoryInLog(app)
})
