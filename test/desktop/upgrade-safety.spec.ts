// The upgrade of a real 1.0.0 database is put off, and loses nothing. Other mishaps are in test/renderer/storage.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './app'
import { exportedCampaign, readTables } from './stored'

const FIXTURES = 'test/fixtures/1.0.0'
const OLD = JSON.parse(readFileSync(join(FIXTURES, 'campaign.json'), 'utf8'))
const { id, name } = OLD.campaign

function keptOriginal(app) {
  const folder = join(app.userData, 'backups', id)
  return join(
    folder,
    readdirSync(folder).find((file) => /^Before version 2.*json$/.test(file)),
  )
}

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'))

test('with nowhere to back up, the old rows and set-ups stay, and the next launch upgrades them', async ({
  unlaunched: app,
}) => {
  cpSync(join(FIXTURES, 'IndexedDB'), join(app.userData, 'IndexedDB'), { recursive: true })
  writeFileSync(join(app.userData, 'backups'), 'not a folder')
  await app.launch({ ready: false })
  await expect(app.page.getByText(`${name} was not upgraded, and is left as it was`)).toBeVisible()
  await expect(app.page.getByRole('heading', { name: 'Restore from a backup?' })).toBeVisible()
  expect(await readTables(app.page, 'campaigns')).toEqual([[OLD.campaign]])
  const keys = [`${id}/voyage-draft`, `${id}/fleet`]
  const items = () => app.page.evaluate((wanted) => wanted.map((key) => localStorage.getItem(key)), keys)
  await app.page.evaluate(([draft, fleet]) => {
    localStorage.setItem(draft, '{"value":{"plan":{"distance":777}}}')
    localStorage.setItem(fleet, '{"value":"fleet-2"}')
  }, keys)
  await app.restart({ ready: false })
  await app.page.getByText('was not upgraded').waitFor()
  expect(await items()).toEqual(['{"value":{"plan":{"distance":777}}}', '{"value":"fleet-2"}'])
  await app.close()

  rmSync(join(app.userData, 'backups'))
  await app.launch()
  expect((await exportedCampaign(app)).campaign.voyageDraft.plan.distance).toBe(777)
  expect(await items()).toEqual([null, '{"value":"fleet-2"}'])
  expect(readJson(keptOriginal(app))).toEqual(OLD)
  expect(readJson(`${keptOriginal(app)}.set-ups`).remembered).toEqual({ 'voyage-draft': { plan: { distance: 777 } } })
  const rows = await readTables(app.page, 'campaigns', 'headers', 'details', 'steps', 'revisions')
  expect(new Set(rows.flat().map(({ version }) => version))).toEqual(new Set([2]))
})
