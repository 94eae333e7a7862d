// Backups where Chromium, a worker or a screen has a part. The rest is in test/renderer/storage.
import { appendFileSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { emptyCampaign } from '../support/cases'
import { expect, test } from './app'
import { crashAndRestore, exportedCampaign, importCampaign, readTables, relaunch } from './stored'

const SAMPLE = 'Skies of Mystara'
const SMALL = emptyCampaign('Small')

const storedNames = async ({ page }) => (await readTables(page, 'campaigns'))[0].map(({ name }) => name).sort()

async function deleteCampaign(app, name) {
  await app.goTo('Campaign')
  await app.page.getByRole('button', { name: `Delete ${name}` }).click()
  await app.page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click()
  await expect(app.page.getByRole('button', { name: `Open ${name}` })).toBeHidden()
}

async function rename(app, name) {
  await app.goTo('Campaign')
  await app.page.getByLabel('Name', { exact: true }).fill(name)
  await expect(app.page.getByRole('listitem').filter({ hasText: 'Open now' })).toContainText(name)
}

function backupsOnDisk(app, campaignId = '') {
  const folder = join(app.userData, 'backups', campaignId)
  const paths = readdirSync(folder, { recursive: true }).map((name) => join(folder, name))
  return paths.filter((path) => path.endsWith('.json')).sort()
}

test('a change made after a torn write survives the next launch', async ({ app }) => {
  // A small campaign, since Chromium drops later writes silently only while they fit in the torn 32 kB block.
  await importCampaign(app, SMALL)
  await app.close()
  const folder = join(app.userData, 'IndexedDB', 'skymarshal_app_0.indexeddb.leveldb')
  const log = readdirSync(folder).find((name) => name.endsWith('.log'))
  // The header of a LevelDB record (checksum, length, type), with none of the bytes that it promises.
  appendFileSync(join(folder, log), Buffer.from([1, 2, 3, 4, 0xff, 0x7f, 1]))

  await app.launch()
  await rename(app, 'Renamed')
  await relaunch(app, 'Renamed')
  expect((await exportedCampaign(app)).campaign.name).toBe('Renamed')
})

test('after ten minutes of play the journal becomes a backup, and play goes on in the next', async ({ app }) => {
  await rename(app, 'Early')
  await app.inMain(() => {
    globalThis.Date = class extends Date {
      constructor(...given) {
        super(...(given.length > 0 ? given : [Date.now() + 11 * 60_000]))
      }
    }
  })
  await rename(app, 'Late')
  await expect.poll(() => backupsOnDisk(app).at(-1), { timeout: 60_000 }).toMatch(/Late.json$/)
  await rename(app, 'Later')
  expect(readFileSync(`${backupsOnDisk(app).at(-1)}.journal`, 'utf8')).toContain('Later')
  await crashAndRestore(app, 'Later')
})

test('every campaign with a whole backup is restored, and what was passed over is named', async ({ app }) => {
  for (const name of ['Ruined', 'Cut']) await importCampaign(app, emptyCampaign(name))
  await app.close()
  const [ruined, cut] = [backupsOnDisk(app, 'ruined')[0], `${backupsOnDisk(app, 'cut')[0]}.journal`]
  truncateSync(ruined, 40)
  writeFileSync(cut, '{"version":')
  rmSync(join(app.userData, 'IndexedDB'), { recursive: true })

  await app.launch({ ready: false })
  await expect(app.page.getByText('Damaged')).toBeVisible()
  await app.page.getByRole('button', { name: 'Restore the newest of each' }).dblclick()
  await expect(app.page.getByText(`Restored Cut, ${SAMPLE}`)).toBeVisible()
  for (const text of ['Ruined was not restored', `${ruined} was not opened: it is cut short`, `${cut} was not opened`])
    await expect(app.page.getByRole('alert')).toContainText(text)
  expect(await storedNames(app)).toEqual(['Cut', SAMPLE])
})

test('a deleted campaign comes back from an older backup, and a lost one from its export', async ({ app }) => {
  await importCampaign(app, SMALL)
  await rename(app, 'Grown')
  await app.page.getByRole('button', { name: `Open ${SAMPLE}` }).click()
  await app.page.getByRole('button', { name: 'Open Grown' }).waitFor()
  await deleteCampaign(app, 'Grown')
  await app.page.getByText('1 older backup').click()
  await app.page
    .locator('details')
    .getByRole('button', { name: /^Restore Grown/ })
    .click()
  await expect(app.page.getByText(/^Restored/)).toBeVisible()

  await exportedCampaign(app, 'grown.json')
  await app.close()
  rmSync(join(app.userData, 'IndexedDB'), { recursive: true })
  await app.launch({ ready: false })
  await app.answerDialogs(join(app.folder, 'grown.json'))
  await app.page.getByRole('button', { name: 'Import a campaign' }).click()
  await expect(app.page.getByText('Imported Grown')).toBeVisible()
})
