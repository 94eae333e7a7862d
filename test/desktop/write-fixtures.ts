// `npm run fixtures`: has the app store everything that it can, and keeps what it wrote under this version.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { expect, test } from './app'
import { writeCampaign } from './campaigns/write'
import { importCampaign, readTables } from './stored'

const RELEASE = join('test/fixtures', JSON.parse(readFileSync('package.json', 'utf8')).version)

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'))

async function loadMapImage(app) {
  const { page } = app
  await app.goTo('Map')
  await app.answerDialogs(resolve('test/cases/map-images/turned.jpg'))
  await page.getByRole('button', { name: 'Load an image…' }).click()
  const box = await page.getByRole('dialog').locator('[role=application] img').last().boundingBox()
  for (const across of [0.25, 0.75]) await page.mouse.click(box.x + box.width * across, box.y + box.height / 2)
  await page.keyboard.type('300 miles')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toBeHidden()
}

/** Leaves the first to be undone, and the second to be redone. */
async function addTwoEvents(app) {
  await app.goTo('Log')
  for (const title of ['A truce is offered', 'The truce is refused']) {
    await app.page.getByRole('button', { name: 'Add event…' }).click()
    await app.page.getByLabel('Title').fill(title)
    await app.page.getByRole('button', { name: 'Add', exact: true }).click()
    await expect(app.page.getByRole('dialog')).toBeHidden()
  }
  await app.undo()
  await expect(app.page.getByText('Undone: add The truce is refused')).toBeVisible()
}

async function exportForce(app, name, item) {
  await app.goTo('Fleets')
  await app.page.getByRole('main').getByText(name, { exact: true }).first().click()
  await app.pick('Export', item)
}

async function exportRules(app) {
  await app.goTo('Rules')
  await app.page.getByRole('radio', { name: 'House rules' }).check()
  await app.page.getByRole('button', { name: 'Export rules…' }).click()
}

test('write this release’s fixtures', async ({ unlaunched: app }) => {
  expect(existsSync(RELEASE), `${RELEASE} is released data, and is never rewritten`).toBe(false)
  // Gathered apart, so that a failure leaves no half of a release.
  const gathered = join(app.folder, 'release')
  mkdirSync(gathered)
  const keep = async (name, start) => readJson(await app.save(join('release', name), start))
  // Chromium's diagnostic LOG files name this machine's folders.
  const filter = (path) => !/LO(G|CK)(\.old)?$/.test(path)
  const keepFolder = (name) => cpSync(join(app.userData, name), join(gathered, name), { recursive: true, filter })

  process.env.FIRST_CAMPAIGN = writeCampaign('duel', app.folder)
  await app.launch()
  await loadMapImage(app)
  expect(await keep('own-map.json', () => app.menu('export-campaign'))).toMatchObject({
    campaign: { map: { backdrop: { kind: 'image' } }, skirmishes: [{ fight: { stage: 'fighting' } }] },
    mapImage: expect.anything(),
  })

  await importCampaign(app, readJson(writeCampaign('war-in-play', app.folder)))
  await addTwoEvents(app)
  const { campaign, log } = await keep('campaign.json', () => app.menu('export-campaign'))
  expect(campaign).toMatchObject({
    battle: { engagement: { rounds: 1 } },
    skirmishes: [{ mission: { kind: 'strike' }, fight: { stage: 'fighting', pending: expect.anything() } }],
    war: { sieges: [expect.anything()] },
  })
  expect(Object.values(campaign.characters)).toContainEqual(expect.objectContaining({ player: expect.anything() }))
  expect(log.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['battle-end', 'event', 'ledger', 'voyage-day']))
  const [steps] = await readTables(app.page, 'steps')
  expect(steps.filter(({ campaignId }) => campaignId === campaign.id)).toMatchObject([
    { stack: 'undo' },
    { stack: 'redo' },
  ])

  const fleet = await keep('fleet.json', () => exportForce(app, 'The Kestrel', 'Fleet file'))
  const army = await keep('army.json', () => exportForce(app, 'Thyatian legion', 'Army file'))
  const rules = await keep('rules.json', () => exportRules(app))
  expect([fleet.name, army.name, rules.modifiers]).toEqual(['The Kestrel', 'Thyatian legion', { ambush: 25 }])

  // Copied before closing, while the backups still have journals beside them.
  keepFolder('backups')
  expect(readdirSync(join(gathered, 'backups', campaign.id))).toContainEqual(expect.stringMatching(/\.journal$/))
  await app.close()
  for (const name of ['IndexedDB', 'Local Storage']) keepFolder(name)
  cpSync(gathered, RELEASE, { recursive: true })
})
