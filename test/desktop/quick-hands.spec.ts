// With every answer held back, each step here comes before the screen shows the one before it.
import { readFileSync } from 'node:fs'
import { expect, test } from './app'
import { exportedCampaign } from './stored'

const DELAY_MS = 200

const field = (scope, name) => scope.getByLabel(name, { exact: true })
const button = (scope, name) => scope.getByRole('button', { name, exact: true })
const counted = (units) => units.map(({ count, name }) => `${count} ${name}`)

test('a design, a copy and an export hold what was typed just before', async ({ app }) => {
  const { page } = app
  const search = field(page, 'Add from the catalogue')
  await app.menu('new-fleet')
  await expect(field(page, 'Fleet name')).toBeFocused()
  await app.delayReplies(DELAY_MS)
  await search.pressSequentially('2 adler\n3 wyverns\n')
  await expect(field(page, 'Wyvern count')).toHaveValue('3')
  await search.pressSequentially('zzz\n')
  await expect(page.getByText('Nothing of that name')).toBeVisible()
  await expect(search).toHaveValue('zzz')
  await search.press('Escape')

  await page.getByRole('button', { name: /^Adler /, expanded: false }).click()
  await field(page, 'Name').fill('Storm galley')
  await button(page, 'Save as design').click()
  await field(page, 'Name').fill('Gale galley')
  await button(page, 'Copy as a new unit').click()
  await expect(field(page, 'Gale galley count')).toHaveCount(2)

  await field(page, 'Fleet name').fill('Raiders')
  const fleet = JSON.parse(readFileSync(await app.save('fleet.json', () => app.pick('Export', 'Fleet file')), 'utf8'))
  expect(fleet.name).toBe('Raiders')
  expect(counted(fleet.units)).toEqual(['2 Gale galley', '3 Wyvern', '1 Gale galley'])

  await field(page, 'Fleet name').fill('Reavers')
  const { campaign } = await exportedCampaign(app)
  expect(Object.values(campaign.forces).map(({ name }) => name)).toContain('Reavers')
  expect(campaign.designs.map(({ name }) => name)).toEqual(['Storm galley'])
})

test('of two changes to a mission, a voyage or a set-up, the second keeps the first', async ({ app }) => {
  const { page } = app
  const enter = async (box, text) => {
    await box.fill(text)
    await page.keyboard.press('Enter')
  }
  const offer = page.getByRole('listitem', { name: 'Strike at the leader' })
  await app.goTo('Battle')
  await button(page, 'Attach it to Alphatian squadron').click()
  await offer.getByRole('button', { name: 'Details' }).click()
  await app.delayReplies(DELAY_MS)
  await enter(offer.getByLabel('Waffenadler, of 25'), '0')
  await enter(offer.getByLabel('Sturmkondor, of 1'), '1')

  await app.goTo('Map')
  await button(page, 'A party or lone flyer…').click()
  await field(page, 'Wind').selectOption({ label: 'Typed' })
  await field(page, 'Force').selectOption({ label: 'Gale' })
  await field(page, 'Direction').selectOption({ label: 'Headwind' })
  await enter(field(page, 'Add from the catalogue'), '2 griffons')
  await field(page, 'Number of Griffon').fill('4')
  await field(page, 'Party’s name').fill('Outriders')

  await app.goTo('Skirmish')
  await page.getByRole('button', { name: /Griffon duel/ }).click()
  await page.getByRole('img', { name: /^Tawny griffon:/ }).click()
  await enter(field(page, 'East, ft'), '100')
  await enter(field(page, 'East, ft'), '250')

  const { battle, voyageDraft, skirmishes } = (await exportedCampaign(app)).campaign
  expect(battle.missions.plans.strike.escort.map(({ count }) => count)).toEqual([1])
  expect(voyageDraft.plan.wind).toEqual({ force: 'gale', direction: 'head' })
  expect([voyageDraft.party.name, ...counted(voyageDraft.party.units)]).toEqual(['Outriders', '4 Griffon'])
  expect(skirmishes.at(-1).draft.squadrons[0].places[0].x).toBe(250)
})

test('a number entered alone counts the unit picked just before, and never picks one', async ({ app }) => {
  const { page } = app
  const search = field(page, 'Add from the catalogue').first()
  await app.menu('new-fleet')
  await expect(field(page, 'Fleet name')).toBeFocused()
  await app.delayReplies(DELAY_MS)
  await search.pressSequentially('adler\n12\npegasus\nwyvern\n4\n')
  await expect(field(page, 'Wyvern count')).toHaveValue('4')
  await search.blur()
  await search.pressSequentially('3\n')
  await expect(page.getByText('Go on with a name.')).toBeVisible()

  await app.goTo('Map')
  await button(page, 'A party or lone flyer…').click()
  await search.pressSequentially('griffon\n3\npegasus\n2\n')
  await expect(field(page, 'Number of Pegasus')).toHaveValue('2')
  await button(page, 'Remove Griffon').click()
  await app.undo()

  await app.goTo('Skirmish')
  await search.pressSequentially('griffon\n4\n')
  await expect(field(page, 'Number of Griffon')).toHaveValue('4')

  const { forces, voyageDraft, skirmishes } = (await exportedCampaign(app)).campaign
  expect(counted(Object.values(forces).at(-1).units)).toEqual(['12 Adler', '1 Pegasus', '4 Wyvern'])
  expect(counted(voyageDraft.party.units)).toEqual(['3 Griffon', '2 Pegasus'])
  expect(counted(skirmishes.at(-1).draft.squadrons.map(({ unit }) => unit))).toEqual(['4 Griffon'])
})

test('a count that is left without Enter is in the fight', async ({ app }) => {
  const { page } = app
  await app.goTo('Skirmish')
  await page.getByRole('button', { name: /Griffon duel/ }).click()
  await field(page, 'Add from the catalogue').first().pressSequentially('harpy\n3')
  await expect(page.getByText('Press Enter for 3 × Harpy')).toBeVisible()
  await button(page, 'Begin the fight').click()
  await button(page, 'Play round 1').waitFor()
  await expect(page.getByRole('img', { name: /^Harpy/ })).toHaveCount(3)
})

test('a fight does not begin while a box is in error', async ({ app }) => {
  const { page } = app
  await app.goTo('Skirmish')
  await page.getByRole('button', { name: /Griffon duel/ }).click()
  const count = page.getByLabel(/^Number of /).first()
  await count.fill('many')
  await button(page, 'Begin the fight').click()
  await expect(count).toBeFocused()
  expect((await exportedCampaign(app)).campaign.skirmishes.at(-1).fight).toBeFalsy()
})
