import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, mkdirSync, readFileSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { SCREENS } from '@shared/ipc/commands'
import { casePath } from '../support/cases'
import { expect, ROOT_FLAGS, test } from './app'
import { fightWorkedExample, typeDice } from './battle-steps'

const inWindow = (app, method) =>
  app.inMain(({ BrowserWindow }, name) => BrowserWindow.getAllWindows()[0][name](), method)
const sidewaysScroll = (app) => app.page.locator('main > .body').evaluate((body) => body.scrollWidth - body.clientWidth)

test('the menu reaches every screen, and each is accessible and fits 1280×720 and the smallest window', async ({
  app,
}) => {
  await app.resize(1280, 720)
  for (const { id, label } of SCREENS) {
    await app.menu(`show:${id}`)
    await expect(app.page.getByRole('heading', { level: 1 })).toHaveText(label)
    await app.expectAccessible()
    expect(await sidewaysScroll(app), label).toBe(0)
  }

  await app.resize(1000, 600)
  const boxOf = async (locator) => (await locator.first().boundingBox()) ?? {}
  const details = {
    // Wide enough for "Alphatian", the longer word of its name.
    Plan: async () =>
      expect((await boxOf(app.page.getByRole('rowheader', { name: 'Alphatian squadron' }))).width).toBeGreaterThan(85),
    Campaign: async () =>
      expect((await boxOf(app.page.getByRole('region', { name: 'The war today' }))).width).toBeGreaterThan(700),
    Party: () => expect(app.page.getByRole('article').first()).toContainText('THAC0'),
  }
  for (const { id, label } of SCREENS) {
    await app.menu(`show:${id}`)
    await expect(app.page.getByRole('heading', { level: 1 })).toHaveText(label)
    await details[label]?.()
    expect(await sidewaysScroll(app), label).toBe(0)
    // Two rows of buttons would be over 67 pixels high.
    expect((await boxOf(app.page.locator('main > header'))).height, label).toBeLessThan(60)
  }
})

test('the About box has the credits and the licences', async ({ app }) => {
  await app.menu('about')
  const about = app.page.getByRole('dialog', { name: 'About Skymarshal' })
  for (const credit of ['unofficial fan tool', 'Aaron Nowack', 'Rules Cyclopedia', 'OSRIC'])
    await expect(about).toContainText(credit)
  await about.getByText('Licences of the libraries and fonts').click()
  // One from the main process, one from the page, and a font.
  for (const notice of [/^commander \d/m, /^dexie \d/m, /SIL OPEN FONT LICENSE/])
    await expect(about.getByRole('region', { name: 'Licences' })).toContainText(notice)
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

test('the window’s size, theme and screen are remembered', async ({ app }) => {
  await app.goTo('Party')
  await app.resize(1111, 666)
  await app.theme('dark')
  const size = await inWindow(app, 'getSize')
  await app.restart()
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('Party')
  expect(await inWindow(app, 'getSize')).toEqual(size)
  expect(await app.page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches)).toBe(true)
})

test('the window is remembered at once when Windows shuts down', async ({ app }) => {
  await app.resize(1111, 666)
  await app.theme('dark')
  const bounds = await inWindow(app, 'getBounds')
  const saved = await app.inMain(
    ({ BrowserWindow }, path) => {
      BrowserWindow.getAllWindows()[0].emit('session-end')
      return process.getBuiltinModule('node:fs').readFileSync(path, 'utf8')
    },
    join(app.userData, 'preferences.json'),
  )
  expect(JSON.parse(saved)).toMatchObject({ bounds, theme: 'dark' })
})

test('file dialogs open in the last folder used, for as long as it exists', async ({ app }) => {
  /** Runs a menu command, cancels its dialog, and gives the path that the dialog was to start at. */
  const offeredBy = (id) =>
    app.inMain(
      ({ dialog, Menu }, wanted) =>
        new Promise((resolve) => {
          dialog.showOpenDialog = dialog.showSaveDialog = async (_, { defaultPath }) => {
            resolve(defaultPath)
            return { canceled: true, filePaths: [] }
          }
          Menu.getApplicationMenu().getMenuItemById(wanted).click()
        }),
      id,
    )
  const documents = await app.inMain(({ app }) => app.getPath('documents'))
  expect(await offeredBy('import-campaign')).toBe(documents)

  await app.save('war.json', () => app.menu('export-campaign'))
  await app.restart()
  expect(await offeredBy('import-campaign')).toBe(app.folder)

  const fleets = join(app.folder, 'My fleets')
  mkdirSync(fleets)
  copyFileSync(casePath('heldannic-wing'), join(fleets, 'wing.json'))
  await app.answerDialogs(join(fleets, 'wing.json'))
  await app.menu('open-fleet')
  await expect.poll(() => readFileSync(join(app.userData, 'preferences.json'), 'utf8')).toContain('My fleets')
  expect(dirname(await offeredBy('export-campaign'))).toBe(fleets)

  rmSync(fleets, { recursive: true })
  expect(await offeredBy('import-campaign')).toBe(documents)
})

test('every usual key zooms', async ({ app }) => {
  test.skip(process.platform === 'darwin', 'Keys sent to a page do not reach the menu of a Mac')
  const STEPS = [
    ['=', 0.5],
    ['Plus', 1],
    ['numadd', 1.5],
    ['-', 1],
    ['numsub', 0.5],
    ['0', 0],
    ['=', 0.5],
    ['num0', 0],
  ]
  for (const [key, level] of STEPS) {
    await app.inMain(({ BrowserWindow }, keyCode) => {
      const { webContents } = BrowserWindow.getAllWindows()[0]
      webContents.focus()
      for (const type of ['keyDown', 'keyUp']) webContents.sendInputEvent({ type, keyCode, modifiers: ['control'] })
    }, key)
    const zoom = () => app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.zoomLevel)
    await expect.poll(zoom, `Ctrl+${key}`).toBeCloseTo(level)
  }
})

test('a right click offers the clipboard in a text box, Copy on selected text, and never Undo', async ({ app }) => {
  // Playwright cannot reach a native menu, so this notes what each would offer.
  await app.inMain(({ Menu }) => {
    globalThis.offered = []
    Menu.prototype.popup = function () {
      globalThis.offered.push(
        Object.fromEntries(this.items.filter(({ role }) => role).map(({ role, enabled }) => [role, enabled])),
      )
    }
  })
  await app.goTo('Rules')
  await app.page.getByRole('button', { name: 'Fleets' }).first().click({ button: 'right' })
  const title = app.page.getByRole('heading', { level: 1 })
  await title.selectText()
  await title.click({ button: 'right' })
  const box = app.page.getByLabel('Search the rules')
  await box.click({ button: 'right' })
  await box.fill('griffon')
  await box.selectText()
  await box.click({ button: 'right', position: { x: 25, y: 15 } })

  const paste = expect.any(Boolean)
  await expect
    .poll(() => app.inMain(() => globalThis.offered))
    .toEqual([
      { copy: true },
      { cut: false, copy: false, paste, selectall: false },
      { cut: true, copy: true, paste, selectall: true },
    ])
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
  const showOptions = async () => {
    await app.goTo('Rules')
    for (const name of ['House rules', 'Options']) await page.getByRole('radio', { name }).check()
  }
  await showOptions()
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
  await showOptions()
  await expect(page.getByLabel('A difference of 31–38').locator(':checked')).toHaveText('Uses row 39–50')

  await app.goTo('Campaign')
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
