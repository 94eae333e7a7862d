import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './app'
import { dropFile } from './drop-file'

const field = (scope, name) => scope.getByLabel(name, { exact: true })
const button = (scope, name) => scope.getByRole('button', { name, exact: true })
const fleetNames = (page) => page.getByRole('navigation', { name: 'Fleets' }).locator('strong')
const strength = (page, name) => page.getByRole('region', { name: 'Rating' }).locator(`dt:text-is("${name}") + dd`)
const unfold = (page, title) => page.locator('summary', { hasText: title }).click()
const openUnit = (page, name) => page.getByRole('button', { name: new RegExp(`^${name} `), expanded: false }).click()

async function showFleet(app, name) {
  await app.goTo('Fleets')
  await fleetNames(app.page).getByText(name, { exact: true }).click()
}

test('builds a fleet from the catalogue by keyboard, and keeps it over a restart', async ({ app }) => {
  const { page } = app
  await app.menu('new-fleet')
  await expect(field(page, 'Fleet name')).toBeFocused()
  await page.keyboard.type('Raiders')
  await field(page, 'Add from the catalogue').pressSequentially('warb')
  await expect(page.getByRole('listbox').getByRole('option')).toHaveCount(5)
  await app.expectAccessible()
  await field(page, 'Add from the catalogue').press('ArrowDown')
  await page.keyboard.press('Enter')
  await expect(field(page, 'Adler count')).toHaveValue('1')
  await expect(field(page, 'Add from the catalogue')).toBeFocused()
  await page.keyboard.type('12\n10 griffons\n')
  await expect(strength(page, 'Hull')).toHaveText('1,150')

  await openUnit(page, 'Adler')
  await field(page, 'Hull').fill('100 hp')
  await field(page, 'Name').fill('Storm galley')
  await expect(strength(page, 'Hull')).toHaveText('1,270')
  await button(page, 'Save as design').click()
  await expect(page.getByText('Storm galley is among your designs')).toBeVisible()
  await field(page, 'Add from the catalogue').pressSequentially('2 storm\n')
  await expect(strength(page, 'Hull')).toHaveText('1,470')

  await app.restart()
  await app.goTo('Fleets')
  await expect(field(app.page, 'Fleet name')).toHaveValue('Raiders')
  await expect(strength(app.page, 'Hull')).toHaveText('1,470')
})

test('rates as you type, and bad input names its field and changes nothing', async ({ app }) => {
  const { page } = app
  await showFleet(app, 'Dragon flight')
  await expect(field(page, 'Battle Rating')).toHaveText('65')
  await unfold(page, 'Crew command')
  await field(page, 'Weeks trained').fill('10')
  await expect(field(page, 'Battle Rating')).toHaveText('75')

  await openUnit(page, 'Wyvern')
  for (const [name, text, message] of [
    ['Wyvern count', '-3', 'Wyvern count: must be at least 0'],
    ['MF', '1/0', 'MF: "1/0" is not a manoeuvring factor'],
    ['HD', '5-7', 'HD: "5-7" is a range'],
  ]) {
    await field(page, name).selectText()
    await page.keyboard.type(text)
    await expect(page.getByRole('alert').filter({ hasText: message })).toBeVisible()
  }
  await expect(strength(page, 'Hull')).toHaveText('895')
  await app.expectAccessible()
})

test('gives a vessel its own name, harm and characters, and keeps them consistent', async ({ app }) => {
  const { page } = app
  await showFleet(app, 'Heldannic wing')
  await openUnit(page, 'Sturmkondor')
  await unfold(page, 'Named or harmed')
  await button(page, 'Single one out').click()
  await field(page, 'Vessel name').fill('Rache')
  await field(page, 'Hull damage').fill('24')
  await field(page, 'Knights dead').fill('8')
  await button(page, 'Add a character').click()
  await expect(strength(page, 'Hull')).toHaveText('2,466')
  await expect(strength(page, 'Fighters')).toHaveText('1,394')

  await unfold(page, 'Aboard each')
  await button(page, 'Remove 34 Gunners').click()
  await expect(strength(page, 'Fighters')).toHaveText('1,326')
  await expect(field(page, 'Knights dead')).toHaveValue('8')

  await unfold(page, 'Skirmish statistics')
  await unfold(page, /^Weapons/)
  await app.pick('Add a weapon', 'Ballista')
  await expect(field(page, 'Ranges, yards')).toHaveValue('100/200/300')
  await app.expectAccessible()
})

test('splits, merges, duplicates and deletes, with undo', async ({ app }) => {
  const { page } = app
  await showFleet(app, 'Heldannic wing')
  await app.pick('Manage', 'Split')
  await field(page, 'Waffenadler leaving').fill('10')
  await expect(field(page, 'What will happen')).toHaveText('Heldannic wing detachment will be in port.')
  await app.expectAccessible()
  await button(page, 'Split').click()
  await expect(strength(page, 'Hull')).toHaveText('900')

  await app.pick('Manage', 'Merge')
  await field(page, 'Fleet that joins').selectOption('Heldannic wing')
  await expect(field(page, 'What will happen')).toContainText('routs of Heldannic wing are dropped')
  await button(page, 'Merge').click()
  await expect(field(page, 'Waffenadler count')).toHaveValue('25')
  await expect(field(page, 'Battle Rating')).toHaveText('122')

  await app.pick('Manage', 'Duplicate')
  await expect(fleetNames(page)).toHaveCount(6)
  await app.pick('Manage', 'Delete')
  await expect(fleetNames(page)).toHaveCount(5)
  await app.undo()
  await expect(fleetNames(page).last()).toHaveText('Heldannic wing detachment 2')
})

test('pastes a roster, corrects a column, and fights with it', async ({ app }) => {
  const { page } = app
  await app.goTo('Fleets')
  const cells = 'Home wing\n\nShip\tAnzahl\nWaffenadler\t25\nsturmkondor\t2\nGriffons\t10\n'
  await app.paste(cells)

  await expect(page.getByText('Anzahl: this column was left out')).toBeVisible()
  await expect(page.getByText('From Griffon (Mystara creatures)')).toBeVisible()
  await app.expectAccessible()
  await field(page, 'Anzahl').selectOption('Count')
  await expect(page.getByRole('cell', { name: '25', exact: true })).toBeVisible()
  await button(page, 'Import 3 units').click()
  await expect(strength(page, 'Hull')).toHaveText('2,560')

  await button(page, 'Fight').click()
  await field(page, 'd100 for Home wing').fill('1')
  await field(page, 'd100 for Heldannic wing').fill('100')
  await button(page, 'Use these dice').click()
  await page.getByRole('button', { name: /^Commit/ }).click()
  // An untrained fleet that rolls 1 against 100 loses by over 150, which costs it 90% of 2,560 hull.
  await app.goTo('Fleets')
  await expect(strength(page, 'Hull')).toHaveText('256')
})

test('shows the problems of a dropped roster by row, and imports nothing', async ({ app }) => {
  const { page } = app
  await app.goTo('Fleets')
  await dropFile(page, 'test/cases/rosters/excel-made-a-date.csv')
  await expect(page.getByRole('alert')).toContainText('Row 3, MF: "2-Jan" is a date')
  await expect(button(page, 'Import')).toBeDisabled()
})

test('saves a fleet file, a roster and a fleet sheet, and opens the first two again', async ({ app }) => {
  const { page } = app
  await showFleet(app, 'Heldannic wing')
  const file = await app.save('wing.json', () => app.pick('Export', 'Fleet file'))
  const roster = await app.save('wing.xlsx', () => app.pick('Export', 'Roster as XLSX'))
  const sheet = await app.save('wing.pdf', () => app.pick('Export', 'Fleet sheet as PDF'))
  expect(readFileSync(sheet, 'latin1')).toMatch(/^%PDF/)

  await app.answerDialogs(file)
  await button(page, 'Open or import').click()
  await expect(field(page, 'Fleet name')).toHaveValue('Heldannic wing 2')
  await app.answerDialogs(roster)
  await button(page, 'Open or import').click()
  await button(page, 'Import 2 units').click()
  await expect(field(page, 'Fleet name')).toHaveValue('Heldannic wing 3')
  await expect(field(page, 'Battle Rating')).toHaveText('122')

  writeFileSync(join(app.folder, 'new.json'), '{"format": "skymarshal.fleet", "version": 2}')
  await app.answerDialogs(join(app.folder, 'new.json'))
  await button(page, 'Open or import').click()
  await expect(page.getByText(/new.json: version: .*newer Skymarshal/)).toBeVisible()
  await expect(fleetNames(page)).toHaveCount(7)
})
