// A crash can leave either the database or the backups behind the other. These tests set up each case on purpose.
import { appendFileSync, cpSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './app'
import { fightWorkedExample } from './battle-steps'
import { crashAndRestore, exportedCampaign, importCampaign, relaunch } from './stored'

const SAMPLE = 'Skies of Mystara'
const SMALL = { format: 'skymarshal.campaign', version: 1, campaign: { id: 'small', name: 'Small', seed: '' }, log: [] }
const RECOVERED = `The database had lost the latest changes to ${SAMPLE}`

/** Plays and closes the app, then puts one of its folders back as it was before. Gives the campaign as played. */
async function playUnseenBy(app, folderName, play) {
  const [folder, copy] = [join(app.userData, folderName), join(app.folder, 'earlier')]
  await app.close()
  cpSync(folder, copy, { recursive: true })
  await app.launch()
  await play(app.page)
  const played = await exportedCampaign(app)
  await app.close()
  rmSync(folder, { recursive: true })
  cpSync(copy, folder, { recursive: true })
  return played
}

function backupsOnDisk(app) {
  const folder = join(app.userData, 'backups')
  const paths = readdirSync(folder, { recursive: true }).map((name) => join(folder, name))
  return paths.filter((path) => path.endsWith('.json')).sort()
}

test('a backup that missed a round has it before the round is shown again', async ({ app }) => {
  const played = await playUnseenBy(app, 'backups', fightWorkedExample)
  await app.launch()
  await crashAndRestore(app, SAMPLE)
  expect(await exportedCampaign(app)).toEqual(played)
})

test('a database that missed a round gets it from the backup, as a step that can be undone', async ({ app }) => {
  const before = await exportedCampaign(app)
  const played = await playUnseenBy(app, 'IndexedDB', fightWorkedExample)
  await app.launch()
  await expect(app.page.getByText(RECOVERED)).toBeVisible()
  expect(await exportedCampaign(app)).toEqual(played)

  await app.undo()
  await expect(app.page.getByText('Undone: recovery from the backup')).toBeVisible()
  await app.restart()
  expect(await exportedCampaign(app)).toEqual(before)
})

test('a database that missed an undo loses the undone entry', async ({ app }) => {
  const before = await exportedCampaign(app)
  await fightWorkedExample(app.page)
  await playUnseenBy(app, 'IndexedDB', async (page) => {
    await app.undo()
    await expect(page.getByText('Undone: round 1')).toBeVisible()
  })
  await app.launch()
  expect(await exportedCampaign(app)).toEqual(before)
})

test('a database that missed a new campaign gets it from the backup', async ({ app }) => {
  const played = await playUnseenBy(app, 'IndexedDB', () => importCampaign(app, SMALL))
  await app.launch()
  await expect(app.page.getByText('The database had lost Small')).toBeVisible()
  expect(await exportedCampaign(app)).toEqual(played)
})

test('a change made after a torn write survives the next launch', async ({ app }) => {
  // A small campaign, since Chromium drops later writes silently only while they fit in the torn 32 kB block.
  await importCampaign(app, SMALL)
  await app.close()
  const folder = join(app.userData, 'IndexedDB', 'skymarshal_app_0.indexeddb.leveldb')
  const log = readdirSync(folder).find((name) => name.endsWith('.log'))
  // The header of a LevelDB record (checksum, length, type), with none of the bytes that it promises.
  appendFileSync(join(folder, log), Buffer.from([1, 2, 3, 4, 0xff, 0x7f, 1]))

  await app.launch()
  await app.goTo('Campaign')
  await app.page.getByLabel('Name', { exact: true }).fill('Renamed')
  await expect(app.page.getByRole('listitem').filter({ hasText: 'Open now' })).toContainText('Renamed')
  await relaunch(app, 'Renamed')
  expect((await exportedCampaign(app)).campaign.name).toBe('Renamed')
})

test('when the two are level, a launch writes no backup and adds no step', async ({ app }) => {
  await fightWorkedExample(app.page)
  await app.close()
  const before = backupsOnDisk(app)
  await app.launch()
  expect(backupsOnDisk(app)).toEqual(before)
  await app.undo()
  await expect(app.page.getByText('Undone: round 1')).toBeVisible()
})

test('a newer backup that cannot be read is reported, and the campaign opens as it is', async ({ app }) => {
  const before = await exportedCampaign(app)
  await playUnseenBy(app, 'IndexedDB', fightWorkedExample)
  writeFileSync(backupsOnDisk(app).at(-1), '{"format":')
  await app.launch()
  await expect(app.page.getByRole('alert')).toContainText('could not be checked against its backup')
  expect(await exportedCampaign(app)).toEqual(before)
})

test('an earlier copy of a deleted campaign is backed up as itself', async ({ app }) => {
  const { page } = app
  const earlier = await exportedCampaign(app)
  await fightWorkedExample(page)
  await importCampaign(app, SMALL)
  await app.goTo('Campaign')
  await page.getByRole('button', { name: `Delete ${SAMPLE}` }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click()
  await expect(page.getByRole('button', { name: `Open ${SAMPLE}` })).toBeHidden()

  await importCampaign(app, earlier)
  await crashAndRestore(app, SAMPLE)
  expect(await exportedCampaign(app)).toEqual(earlier)
})
