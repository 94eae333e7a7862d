import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { SCREENS } from '@shared/ipc/commands'
import { expect, ROOT_FLAGS, test } from './app'
import { fightWorkedExample, typeDice } from './battle-steps'

const inWindow = (app, method) =>
  app.electron.evaluate(({ BrowserWindow }, name) => BrowserWindow.getAllWindows()[0][name](), method)

test('the menu reaches every screen, and each is accessible and fits 1280×720', async ({ app }) => {
  await app.resize(1280, 720)
  for (const { id, label } of SCREENS) {
    await app.menu(`show:${id}`)
    await expect(app.page.getByRole('heading', { level: 1 })).toHaveText(label)
    await app.expectAccessible()
    expect(await app.page.locator('main > .body').evaluate((body) => body.scrollWidth - body.clientWidth), label).toBe(
      0,
    )
  }
})

test('the About box has the credits', async ({ app }) => {
  await app.menu('about')
  const about = app.page.getByRole('dialog', { name: 'About Skymarshal' })
  for (const credit of ['unofficial fan tool', 'Aaron Nowack', 'Rules Cyclopedia', 'OSRIC'])
    await expect(about).toContainText(credit)
  await app.expectAccessible()
})

test('the rules and rulings can be read and searched in the app', async ({ app }) => {
  await app.goTo('Rules')
  const text = app.page.getByRole('article')
  await text.getByRole('link', { name: 'Mass battle rules' }).first().click()
  await expect(text).toContainText('A tie is a standoff')
  await app.page.getByLabel('Search the rules').fill('thac0')
  await expect(text).toContainText('THAC0')
  await expect(text).not.toContainText('A tie is a standoff')
})

test('the window’s size and theme are remembered', async ({ app }) => {
  await app.resize(1111, 666)
  await app.theme('dark')
  const size = await inWindow(app, 'getSize')
  await app.restart()
  expect(await inWindow(app, 'getSize')).toEqual(size)
  expect(await app.page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches)).toBe(true)
})

test('a second launch brings back the first window, and exits', async ({ app }) => {
  await inWindow(app, 'hide')
  const second = spawn(process.env.ELECTRON_EXEC_PATH, ['.', `--user-data-dir=${app.userData}`, ...ROOT_FLAGS], {
    stdio: 'ignore',
  })
  expect((await once(second, 'exit'))[0]).toBe(0)
  await expect.poll(() => inWindow(app, 'isVisible')).toBe(true)
})

test('each campaign has its own fleets, house rules and log; a deleted one can be restored', async ({ app }) => {
  const { page } = app
  await app.goTo('Campaign')
  await page.getByLabel('A difference of 31–38').selectOption('Uses row 25–30')
  await app.goTo('Battle')
  await typeDice(page, 52, 48)
  await expect(page.locator('tr[aria-current]')).toContainText('25–30')
  await page.getByRole('button', { name: 'Back to the set-up' }).click()
  await fightWorkedExample(page)

  await app.menu('new-campaign')
  await page.getByLabel('Campaign name').fill('Second war')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Fleets')
  await app.goTo('Battle')
  await expect(page.getByText('A battle needs two fleets')).toBeVisible()
  await app.goTo('Campaign')
  await expect(page.getByLabel('A difference of 31–38').locator(':checked')).toHaveText('Uses row 39–50')

  await page.getByRole('button', { name: 'Delete Skies of Mystara' }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click()
  await expect(page.getByRole('button', { name: 'Open Skies of Mystara' })).toBeHidden()
  await page
    .getByRole('button', { name: /^Restore Skies of Mystara/ })
    .first()
    .click()
  await expect(page.getByText('Restored Skies of Mystara')).toBeVisible()
  await app.goTo('Log')
  await expect(page.getByRole('article', { name: 'Entry' })).toContainText('Victory for Alphatian squadron')
})
