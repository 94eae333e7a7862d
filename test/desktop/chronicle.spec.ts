import { readFileSync } from 'node:fs'
import { expect, test } from './app'
import { fightWorkedExample } from './battle-steps'
import { crashAndRestore } from './stored'

const listOf = ({ page }) => page.getByRole('region', { name: 'Timeline' }).getByRole('listitem')

test('notes, search, filters, handouts and the export of a span', async ({ app }) => {
  const { page } = app
  const button = (name) => page.getByRole('button', { name, exact: true })
  const entries = listOf(app)
  const saved = async (fileName) => readFileSync(await app.save(fileName, () => button('Export…').click()), 'utf8')

  await fightWorkedExample(page)
  await app.goTo('Log')
  await page.getByLabel('DM’s notes').pressSequentially('Herr Wulf is a traitor')
  await expect(entries.getByLabel('Has notes')).toBeVisible()
  await app.expectAccessible()

  await app.pick('Export report', 'Players’ handout…')
  await page.getByRole('radio', { name: 'For Heldannic wing' }).click()
  await page.getByRole('radio', { name: 'Markdown' }).click()
  await app.expectAccessible()
  const handout = await saved('handout.md')
  expect(handout).toContain('Players’ handout')
  expect(handout).not.toContain('traitor')

  await app.goTo('Campaign')
  await page.getByLabel('Date', { exact: true }).fill('3 thaumont 1001')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('navigation', { name: 'Screens' })).toContainText('3 Thaumont AC 1001')
  await app.goTo('Log')
  await button('Add event…').click()
  await page.getByLabel('Title').fill('=Treaty of Vanya')
  await button('Add').click()
  await expect(entries).toHaveText([/Treaty/, /against/, /raised/])

  await page.getByLabel('Search the log').fill('TRAITOR wulf')
  await expect(entries).toHaveText([/Alphatian squadron/])
  await page.getByLabel('Search the log').fill('kraken')
  await button('Clear the search and filters').click()
  await page.getByLabel('From').fill('1 Nuwmont 1001')
  await page.keyboard.press('Enter')
  await expect(entries).toHaveText([/Treaty/])
  await page.getByLabel('From').fill('28 Ambyrmont AC 1000')
  await page.keyboard.press('Tab')
  await expect(page.getByLabel('From')).toHaveValue('28 Ambyrmont 1000')
  expect(await page.getByLabel('From').evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0)
  await page.getByLabel('From').fill('')
  await page.keyboard.press('Enter')

  await button('Export chronicle…').click()
  await page.getByRole('radio', { name: 'Web page' }).click()
  await app.expectAccessible()
  expect(await saved('chronicle.html')).toMatch(/traitor.*3 Thaumont AC 1001: =Treaty.*Fatigue of Heldannic wing/s)
  await app.menu('csv:semicolons')
  await button('Export chronicle…').click()
  await page.getByRole('radio', { name: 'CSV' }).click()
  expect(await saved('chronicle.csv')).toContain(`3 Thaumont AC 1001;event;"'=Treaty of Vanya"`)

  await app.undo()
  await expect(entries).toHaveCount(2)
})

test('a deleted event comes back on undo, with its notes, and stays deleted in the backup', async ({ app }) => {
  const button = (name) => app.page.getByRole('button', { name, exact: true })
  const entries = () => listOf(app).filter({ hasText: 'event' })
  await app.goTo('Log')
  for (const title of ['Treaty', 'Comet']) {
    await button('Add event…').click()
    await app.page.getByLabel('Title').fill(title)
    await button('Add').click()
    await expect(app.page.getByRole('heading', { name: title })).toBeVisible()
  }
  await app.page.getByLabel('DM’s notes').fill('An omen')
  await expect(entries().getByLabel('Has notes')).toBeVisible()

  await button('Delete event').click()
  await expect(entries()).toHaveText([/Treaty/])
  await app.undo()
  await expect(app.page.getByLabel('DM’s notes')).toHaveValue('An omen')
  await button('Delete event').click()
  await expect(entries()).toHaveText([/Treaty/])

  await crashAndRestore(app, 'Skies of Mystara')
  await app.goTo('Log')
  await expect(entries()).toHaveText([/Treaty/])
})

test('a battle is renamed, an event is redated, and rests fold without hiding their notes', async ({ app }) => {
  const { page } = app
  const button = (name) => page.getByRole('button', { name, exact: true })
  const dialog = page.getByRole('dialog')
  await fightWorkedExample(page)
  await app.goTo('Log')
  await button('Rename…').click()
  await dialog.getByLabel('Name', { exact: true }).fill('The Battle of Vanya')
  await dialog.getByLabel('First side').fill('The Empire')
  await button('Save').click()
  await expect(listOf(app).first()).toContainText(/The Battle of Vanya.*Victory for the Empire/s)

  async function restAndNote(notes) {
    await button('Advance time…').click()
    await button('Advance').click()
    await expect(listOf(app).first()).toContainText('1 week of rest')
    await listOf(app).first().getByRole('button').click()
    await expect(page.getByRole('heading', { name: '1 week of rest' })).toBeVisible()
    await page.getByLabel('DM’s notes').fill(notes)
    await expect(listOf(app).first().getByLabel('Has notes')).toBeVisible()
  }
  await restAndNote('Mutiny brews')
  await button('Add event…').click()
  await dialog.getByLabel('Title').fill('Comet')
  await dialog.getByLabel('Heldannic wing').check()
  await app.expectAccessible()
  await button('Add').click()
  await restAndNote('Pay arrives')
  await expect(listOf(app)).toHaveText([/1 week/, /Comet/, /1 week/, /Vanya/, /raised/])

  await listOf(app).filter({ hasText: 'Comet' }).getByRole('button').click()
  await button('Edit…').click()
  await expect(dialog.getByLabel('Heldannic wing')).toBeChecked()
  await dialog.getByLabel('Date').fill('5 Kaldmont 999')
  await button('Save').click()
  await expect(listOf(app)).toHaveText([/2 weeks of rest/, /Vanya/, /raised/, /Comet/])
  await listOf(app).first().getByRole('button').click()
  await expect(page.getByLabel('DM’s notes').first()).toHaveValue('Mutiny brews')
  await expect(page.getByLabel('DM’s notes').last()).toHaveValue('Pay arrives')
})
