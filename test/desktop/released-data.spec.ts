// Whatever a release stored must open whole in this one, and be playable from where it stood.
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './app'
import { commitRound, typeDice } from './battle-steps'
import { exportedCampaign, importCampaign, restoreEverything } from './stored'

const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'))

async function expectStories(app, stories) {
  const { page } = app
  await app.goTo('Log')
  const listed = page.getByRole('region', { name: 'Timeline' }).getByRole('listitem')
  for (const [title, words] of stories) {
    await listed.filter({ hasText: title }).last().getByRole('button').first().click()
    await expect(page.getByRole('article', { name: 'Entry' })).toContainText(words)
  }
}

async function playRoundTwo(app) {
  await app.goTo('Skirmish')
  await app.page.getByRole('button', { name: 'Play round 2' }).click()
  await expect(app.page.getByRole('button', { name: 'Play round 3' })).toBeVisible()
}

/** By the version of the format: what its releases' fixtures hold, and how play goes on from them. */
const PLAYED = {
  1: {
    lastStep: 'round 1',
    async playOn(app) {
      const { page } = app
      await expectStories(app, [
        ['Alphatian squadron against Heldannic wing', 'Victory for Alphatian squadron after 1 round.'],
        ['A truce is offered', 'A truce is offered'],
        ['of rest', 'Heldannic wing'],
        ['Voyage of Alphatian squadron', 'Arrived after 10 miles'],
        [/wyverns/i, /Victory for|Undecided/],
        ['Alphatian squadron against Thyatian air fleet', 'Round 1'],
      ])
      await app.goTo('Map')
      await expect(page.getByRole('heading', { name: /^\d+ × Griffon$/ })).toBeVisible()
      await playRoundTwo(app)
      await app.goTo('Battle')
      await typeDice(page, 50, 50)
      await expect(page.getByRole('button', { name: 'Commit round 2' })).toBeVisible()
    },
  },
  2: {
    lastStep: 'add A truce is offered',
    async playOn(app, folder) {
      const { page } = app
      await expectStories(app, [
        ['The Battle of East Portage', 'Victory for'],
        ['A truce is offered', 'A truce is offered'],
      ])
      await app.goTo('Map')
      await expect(page.locator('[data-place="East Portage"]')).toHaveAttribute('data-tip', /Under siege/)
      await app.goTo('Battle')
      await page.getByRole('button', { name: 'Go to the skirmish' }).click()
      await page.getByRole('button', { name: /^Roll the rest/ }).click()
      await expect(page.getByRole('button', { name: /^Roll the rest/ })).toBeHidden()

      // The second campaign is stored beside the first, unless that came from its file.
      if (existsSync(join(app.userData, 'backups/map.images')))
        await app.pick('Campaign: Skies of Mystara', 'The isles')
      else await importCampaign(app, readJson(folder, 'own-map.json'))
      await page.getByRole('button', { name: 'Campaign: The isles' }).waitFor()
      await app.goTo('Map')
      await expect(page.locator('[role=application] img').last()).toHaveJSProperty('naturalWidth', 60)
      await playRoundTwo(app)
    },
  },
}

for (const release of readdirSync('test/fixtures')) {
  const folder = join('test/fixtures', release)
  const file = readJson(folder, 'campaign.json')
  const { lastStep, playOn } = PLAYED[file.version]

  function copyIn(app, ...names) {
    for (const name of names.filter((one) => existsSync(join(folder, one))))
      cpSync(join(folder, name), join(app.userData, name), { recursive: true })
  }

  async function expectWhole(app) {
    const { campaign, log } = await exportedCampaign(app)
    const { seed, date, fleets = Object.values(file.campaign.forces) } = file.campaign
    expect(campaign).toMatchObject({ seed, date })
    expect(campaign.forces).toMatchObject(
      Object.fromEntries(fleets.map(({ id, name, units }) => [id, { name, units }])),
    )
    expect(log.flatMap(({ notes }) => notes ?? [])).toEqual(['The Sturmkrähe got away.'])
    if (campaign.version === file.version)
      expect({ campaign, log }).toMatchObject({ campaign: file.campaign, log: file.log })
    await playOn(app, folder)
  }

  test(`a campaign file of ${release} opens whole`, async ({ app }) => {
    await importCampaign(app, file)
    await expectWhole(app)
  })

  test(`a database of ${release} opens whole, with its undo steps`, async ({ unlaunched: app }) => {
    copyIn(app, 'IndexedDB', 'Local Storage', 'backups/map.images')
    await app.launch()
    await app.undo()
    await expect(app.page.getByText(`Undone: ${lastStep}`)).toBeVisible()
    await app.menu('redo')
    await expect(app.page.getByText(`Redone: ${lastStep}`)).toBeVisible()
    await expectWhole(app)
  })

  test(`a backup of ${release} is restored whole`, async ({ unlaunched: app }) => {
    copyIn(app, 'backups')
    await app.launch({ ready: false })
    await restoreEverything(app, file.campaign.name)
    await expectWhole(app)
  })
}

test('what 1.0.0 had half done in two campaigns is carried on', async ({ unlaunched: app }) => {
  for (const name of ['IndexedDB', 'Local Storage', 'backups']) {
    cpSync(join('test/fixtures/1.0.0/in-play', name), join(app.userData, name), { recursive: true })
  }
  const { page } = await app.launch()
  // The margin follows today's ratings, in which the characters aboard count.
  await expect(page.getByRole('heading', { name: /^North wing wins by/ })).toBeVisible()
  await expect(page.getByLabel('Hull lost by Sloop').last()).toHaveValue('152')
  await expect(page.getByLabel('Brin goes down')).toBeChecked()

  await app.menu('redo')
  await expect(page.getByText('Redone: add A truce is offered')).toBeVisible()
  await app.undo()
  await commitRound(page)
  await expect(page.getByText('Victory for North wing after 2 rounds.')).toBeVisible()

  await app.goTo('Map')
  await page.getByRole('button', { name: 'A party or lone flyer…' }).click()
  await expect(page.getByLabel('Destination')).toHaveValue('Glantri')
  await app.goTo('Skirmish')
  await page.getByRole('img', { name: /^Tawny griffon:/ }).click()
  await expect(page.getByRole('status', { name: 'Order' })).toContainText('Straight 1.')

  await app.pick('Campaign: Border war', 'Skies of Mystara')
  await app.goTo('Battle')
  await expect(page.getByText('Secret until the roll')).toHaveCount(1)
  await page.getByRole('button', { name: 'Reveal' }).click()
  await expect(page.getByLabel('Tactic of Alphatian squadron').locator('option:checked')).toHaveText('Trap')
})
