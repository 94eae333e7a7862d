// Whatever a release stored must open whole in this one, and be playable from where it stood.
import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './app'
import { typeDice } from './battle-steps'
import { exportedCampaign, importCampaign, restoreEverything } from './stored'

for (const version of readdirSync('test/fixtures')) {
  const folder = join('test/fixtures', version)
  const file = JSON.parse(readFileSync(join(folder, 'campaign.json'), 'utf8'))
  const copyIn = (app, name) => cpSync(join(folder, name), join(app.userData, name), { recursive: true })

  async function expectWhole(app) {
    const { page } = app
    // An import beside a campaign of the same id and name is given new ones.
    const { id, name, ...campaign } = file.campaign
    expect(await exportedCampaign(app)).toMatchObject({ campaign, log: file.log })

    await app.goTo('Log')
    const listed = page.getByLabel('Timeline').getByRole('button')
    await expect(listed).toHaveCount(file.log.length)
    const newestFirst = file.log.toSorted((one, other) => other.date - one.date || other.id - one.id)
    for (const [index, { title, summary }] of newestFirst.entries()) {
      await listed.nth(index).click()
      await expect(page.getByRole('article', { name: 'Entry' })).toContainText(summary || title)
    }

    await app.goTo('Voyage')
    await expect(page.getByRole('heading', { name: '4 × Griffon' })).toBeVisible()
    await app.goTo('Skirmish')
    await page.getByRole('button', { name: 'Play round 2' }).click()
    await expect(page.getByRole('log').getByRole('heading', { name: 'Round 2' })).toBeVisible()
    await app.goTo('Battle')
    await typeDice(page, 50, 50)
    await expect(page.getByRole('button', { name: 'Commit round 2' })).toBeVisible()
  }

  test(`a campaign file of ${version} opens whole`, async ({ app }) => {
    await importCampaign(app, file)
    await expectWhole(app)
  })

  test(`a database of ${version} opens whole, with its undo steps`, async ({ unlaunched: app }) => {
    copyIn(app, 'IndexedDB')
    await app.launch()
    await app.undo()
    await expect(app.page.getByText('Undone: round 1')).toBeVisible()
    await app.menu('redo')
    await expect(app.page.getByText('Redone: round 1')).toBeVisible()
    await expectWhole(app)
  })

  test(`a backup of ${version} is restored whole`, async ({ unlaunched: app }) => {
    copyIn(app, 'backups')
    await app.launch({ ready: false })
    await restoreEverything(app, file.campaign.name)
    await expectWhole(app)
  })
}
