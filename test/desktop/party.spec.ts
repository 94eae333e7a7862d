import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './app'
import { dropFile } from './drop-file'
import { exportedCampaign } from './stored'
import { openWithoutParty } from './without-party'

const field = (scope, name) => scope.getByLabel(name, { exact: true })
const button = (scope, name) => scope.getByRole('button', { name, exact: true })

const LINES = [
  'Zandra, MU12, 30 hp, AC 3',
  'Brother Odo, 12th-level cleric, hp 44, AC 0',
  'Sir Marcus (F12): AC -2; hp 68',
  'Pip, thief 12, 32 hp, AC 2',
  'Lirael, E10, 42 hp, AC 0',
]

test.beforeEach(({ app }) => openWithoutParty(app))

test('a party is typed in, equipped, updated from a file and sent into a skirmish', async ({ app }) => {
  const { page } = app
  await app.resize(1280, 720)
  await app.menu('show:party')
  const box = field(page, 'Add a character')
  const cards = page.getByRole('region', { name: 'Player characters' }).getByRole('article')
  const zandra = page.getByRole('article', { name: 'Zandra' })
  const figures = zandra.getByRole('definition')

  await box.focus()
  await page.keyboard.type(`${LINES.join('\n')}\n`)
  await expect(cards).toHaveCount(5)
  await expect(figures).toHaveText(['3', '15', '9', '10', '9', '12', '9'])

  await box.fill('Boris, F3\nGrub, plumber 4')
  await box.press('Enter')
  await expect(page.getByRole('alert')).toContainText(/line 2/i)
  await expect(box).toHaveValue('Boris, F3\nGrub, plumber 4\n')
  await app.expectAccessible()
  await button(page, 'Clear').click()
  await expect(cards).toHaveCount(5)

  await zandra.getByRole('button', { name: /^Damage or heal/ }).click()
  await page.keyboard.type('-7\n')
  await expect(zandra).toContainText('23 of 30 hp')

  await button(zandra, 'Zandra').click()
  await field(zandra, 'THAC0').fill('12')
  await expect(figures.nth(1)).toHaveText('12')
  await field(zandra, 'THAC0').clear()
  await expect(figures.nth(1)).toHaveText('15')

  await app.pick('Prepare a level 1 spell', 'Something else')
  await field(page, 'Spell name').fill('Zandra’s spark')
  await page.keyboard.press('Enter')
  await expect(zandra).toContainText('1 of 1 spell left')
  await button(zandra, 'Fill empty slots').click()
  await button(zandra, 'Fire ball: ready').first().click()
  // 4, 4, 4, 3, 2 and 1 slots.
  await expect(zandra).toContainText('17 of 18 spells left')
  await app.pick('Add a weapon or wand', 'Wand of fireballs')
  await expect(zandra).toContainText('Wand of fireballs: 10')
  await app.pick('Add a condition', 'Cursed')
  await field(zandra, 'Days left').fill('3')
  await expect(zandra).toContainText('Cursed, 3 days')
  await app.expectAccessible()
  await button(zandra, 'Zandra').click()

  const path = join(app.folder, 'party.csv')
  writeFileSync(path, 'Name,Class,Level,HP,AC\nZandra,Magic-user,13,31,2\n')
  await app.answerDialogs(path)
  await button(page, 'Open files').click()
  await button(page, 'Update 1 of the same name').click()
  await expect(zandra).toContainText(/23 of 31 hp.*17 of 18 spells left/s)
  await expect(cards).toHaveCount(5)

  await app.pick('Move or remove Pip', 'Mark as captive')
  const sheet = await app.save('party.md', () => app.pick('Party sheet', 'Markdown'))
  expect(readFileSync(sheet, 'utf8')).toContain('Brother Odo')

  await app.goTo('Skirmish')
  await page.getByRole('region', { name: 'Side A' }).getByRole('combobox').fill('man-of-war')
  await page.getByRole('option').first().click()
  await app.pick('Bring the party', /^Aboard/)
  await expect(page.getByRole('region', { name: 'Side A' })).toContainText('Zandra, Brother Odo, Sir Marcus, Lirael')
  const { campaign } = await exportedCampaign(app)
  const places = Object.values(campaign.characters).flatMap(({ player, location }) => (player ? location.at : []))
  expect(places).toEqual(['aboard', 'aboard', 'aboard', 'captive', 'aboard'])
})

test('a party’s file that is dropped on Fleets opens on Party in one click', async ({ app }, info) => {
  const path = info.outputPath('party.csv')
  writeFileSync(path, 'Name,Class,Level,HP,AC\nMira,Cleric,10,38,2\n')
  await app.menu('show:fleets')
  await dropFile(app.page, path)
  await button(app.page, 'Open it on Party').click()
  await button(app.page, 'Add 1 character').click()

  await app.resize(1920, 1080)
  const mira = app.page.getByRole('article', { name: 'Mira' })
  await button(mira, 'Prepare usual spells').click()
  await expect(mira).toContainText('Cure light wounds')
  await app.expectAccessible()
})
