import { readFileSync } from 'node:fs'
import { expect, test } from './app'

const field = (scope, name) => scope.getByLabel(name, { exact: true })
const button = (scope, name) => scope.getByRole('button', { name, exact: true })
const strength = (page, name) => page.getByRole('region', { name: 'Rating' }).locator(`dt:text-is("${name}") + dd`)

async function choose(page, menu, item) {
  await button(page, menu).click()
  await page.getByRole('menuitem', { name: item }).click()
}

test('builds an army, splits and rejoins it, and saves it as a file that opens again', async ({ app }, testInfo) => {
  const { page } = app
  await app.goTo('Fleets')
  await choose(page, 'New army', 'Build one')
  await expect(field(page, 'Army name')).toBeFocused()
  await page.keyboard.type('Levy')
  // The count is typed before its box shows.
  await app.delayReplies(200)
  await choose(page, 'Add troops', 'Heavy foot')
  await page.keyboard.type('300')
  await expect(field(page, 'Heavy foot on their feet')).toHaveValue('300')
  await expect(field(page, 'Heavy foot on their feet')).toBeFocused()
  await app.delayReplies(0)
  // Leader 1, troops 2, average weapons 5 and armour 5.
  await expect(field(page, 'Battle Rating')).toHaveText('13')
  await expect(strength(page, 'Fighters')).toHaveText('300')
  await app.expectAccessible()

  await choose(page, 'Manage', 'Split…')
  await field(page, 'Heavy foot of Main body leaving').fill('120')
  await button(page, 'Split').click()
  await expect(strength(page, 'Fighters')).toHaveText('120')
  await choose(page, 'Manage', 'Merge…')
  await expect(field(page, 'Army that joins').getByRole('option')).toHaveText(['Levy'])
  await button(page, 'Merge').click()
  await expect(field(page, 'Heavy foot on their feet')).toHaveValue('300')

  const path = testInfo.outputPath('levy.json')
  await app.answerDialogs(path)
  await choose(page, 'Export', 'Army file…')
  await expect(page.getByText('levy.json')).toBeVisible()
  expect(JSON.parse(readFileSync(path, 'utf8'))).toMatchObject({ format: 'skymarshal.army', groups: [{ count: 300 }] })
  await button(page, 'Open or import').click()
  await expect(field(page, 'Army name')).toHaveValue('Levy detachment 2')
  await expect(field(page, 'Battle Rating')).toHaveText('13')
})

test('jots down an army, adds pasted troops to it, and keeps it over a restart', async ({ app }) => {
  const { page } = app
  await app.goTo('Fleets')
  await choose(page, 'New army', 'Jot one down')
  const dialog = page.getByRole('dialog')
  await field(dialog, 'How many').fill('200')
  await field(dialog, 'Level or HD').fill('4+1')
  await field(dialog, 'Archers').check()
  await button(dialog, 'Add the army').click()
  // Leader 5, Hit Dice 40, archers 10 and damage 6.
  await expect(field(page, 'Battle Rating')).toHaveText('61')

  await button(page, 'Paste').click()
  await field(dialog, 'Pasted text').fill('Name\tCount\nShamans\t20')
  await field(dialog, 'Import as').selectOption('Companies of Warband')
  await button(dialog, 'Import 1 company').click()
  await expect(strength(page, 'Fighters')).toHaveText('220')

  await app.restart()
  await app.goTo('Fleets')
  await expect(field(app.page, 'Battle Rating')).toHaveText('61')
  await expect(strength(app.page, 'Companies')).toHaveText('2')
})
