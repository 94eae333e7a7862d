import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './app'
import { fightWorkedExample, typeDice } from './battle-steps'
import { exportedCampaign, importCampaign, offerCampaignFile, readTables } from './stored'

test('a campaign is exported and imported whole, beside the original', async ({ app }) => {
  await fightWorkedExample(app.page)
  const original = await exportedCampaign(app)
  await importCampaign(app, original)
  const copy = await exportedCampaign(app)
  expect(copy).toEqual({
    ...original,
    campaign: { ...original.campaign, id: copy.campaign.id, name: 'Skies of Mystara (copy)' },
  })
  expect(copy.log).toHaveLength(1)
  expect((await readTables(app.page, 'campaigns'))[0]).toHaveLength(2)
})

test('a truncated, foreign or newer file changes nothing and says why', async ({ app }) => {
  const file = await exportedCampaign(app)
  const before = await readTables(app.page, 'campaigns', 'headers')
  for (const [contents, cause] of [
    [JSON.stringify(file).slice(0, 900), 'cut short'],
    [file.campaign.fleets[0], 'not a skymarshal.campaign file'],
    [{ ...file, version: 2 }, 'from a newer Skymarshal'],
  ]) {
    await offerCampaignFile(app, contents)
    await expect(app.page.getByRole('alert')).toContainText(cause)
  }
  expect(await readTables(app.page, 'campaigns', 'headers')).toEqual(before)
})

test('an emptied database offers the backups, which hold the last change', async ({ app }) => {
  await fightWorkedExample(app.page)
  const before = await exportedCampaign(app)
  await app.close()
  rmSync(join(app.userData, 'IndexedDB'), { recursive: true })

  await app.launch({ ready: false })
  await expect(app.page.getByRole('heading', { name: 'Restore from a backup?' })).toBeVisible()
  await app.expectAccessible()
  await app.page.getByRole('button', { name: 'Restore the newest of each' }).click()
  await expect(app.page.getByText('Restored Skies of Mystara')).toBeVisible()
  expect(await exportedCampaign(app)).toEqual(before)
})

test('a database that will not open is set aside, not reset, and the backups are offered', async ({ app }) => {
  await fightWorkedExample(app.page)
  await app.close()
  rmSync(join(app.userData, 'IndexedDB'), { recursive: true })
  writeFileSync(join(app.userData, 'IndexedDB'), 'not a folder')

  await app.launch({ ready: false })
  await expect(app.page.getByRole('heading', { name: 'The database will not open' })).toBeVisible()
  await app.expectAccessible()
  // The test starts the app again itself, so as to keep hold of it.
  await app.electron.evaluate(({ app: electron }) => void (electron.relaunch = () => undefined))
  await Promise.all([
    app.electron.waitForEvent('close'),
    app.page.getByRole('button', { name: 'Set it aside and restart' }).click({ noWaitAfter: true }),
  ])

  await app.launch({ ready: false })
  await app.page.getByRole('button', { name: 'Restore the newest of each' }).click()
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

test('with no room in the database, a round is refused whole', async ({ app }) => {
  const debugging = await app.page.context().newCDPSession(app.page)
  await debugging.send('Storage.overrideQuotaForOrigin', { origin: 'skymarshal://app', quotaSize: 1 })
  // Chromium trusts its last look at the free space for half a minute.
  await app.page.waitForTimeout(31_000)
  const before = await readTables(app.page, 'campaigns', 'headers', 'details', 'steps')

  await typeDice(app.page, 83, 17)
  await app.page.getByRole('button', { name: 'Commit round 1' }).click()
  await expect(app.page.getByRole('alert')).toContainText(
    'Nothing was saved, because the database could not be written: the disk is full',
  )
  await expect(app.page.getByRole('button', { name: 'Commit round 1' })).toBeVisible()
  expect(await readTables(app.page, 'campaigns', 'headers', 'details', 'steps')).toEqual(before)
  expect(app.faults.splice(0)).toEqual([expect.stringContaining('Nothing was saved')])
})
