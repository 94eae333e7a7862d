import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { _electron, expect } from '@playwright/test'
import { test as base } from './display'

export { expect }

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8')
/** A theme changes nothing but colours, so the other rules need only one. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block']

/** Chromium refuses to start its sandbox as root. */
export const ROOT_FLAGS = process.getuid?.() === 0 ? ['--no-sandbox'] : []

const TEST_CAMPAIGN = ['--require', join(import.meta.dirname, 'first-campaign.ts')]

/** The built app in real Electron, with its data in a folder of its own. */
export class App {
  electron
  page
  /** Uncaught errors, unhandled rejections apart, and console errors. A test that leaves any here fails. */
  faults = []

  constructor(folder) {
    this.folder = folder
    this.userData = join(folder, 'user-data')
  }

  /** With `ready` false it does not wait for a campaign to open. With `args` of `['.']` it has the real sample. */
  async launch({ ready = true, executablePath = process.env.ELECTRON_EXEC_PATH, args = [...TEST_CAMPAIGN, '.'] } = {}) {
    this.electron = await _electron.launch({
      executablePath,
      args: [...args, `--user-data-dir=${this.userData}`, ...ROOT_FLAGS],
      chromiumSandbox: true,
      colorScheme: null,
    })
    this.page = await this.electron.firstWindow()
    this.page.setDefaultTimeout(30_000)
    // A rejection is how a refused action reaches the error notice.
    this.page.on('pageerror', (error) => error.name !== 'InputError' && this.faults.push(error.stack ?? error.message))
    this.page.on('console', (message) => message.type() === 'error' && this.faults.push(message.text()))
    if (ready) await this.page.locator('nav ~ main h1').first().waitFor()
    return this
  }

  async close() {
    await this.electron?.close()
    this.electron = undefined
  }

  async restart(options) {
    await this.close()
    await this.launch(options)
  }

  /** On a turn of its own: run in the midst of other code, its result can be collected before Playwright reads it. */
  inMain(work, argument) {
    return this.electron.evaluate(
      async (electron, [source, value]) => {
        await new Promise((resume) => setImmediate(resume))
        return new Function(`return ${source}`)()(electron, value)
      },
      [String(work), argument],
    )
  }

  async goTo(screen) {
    await this.page
      .getByRole('navigation', { name: 'Screens' })
      .getByRole('button', { name: screen, exact: true })
      .click()
    await this.page.getByRole('heading', { level: 1 }).first().waitFor()
  }

  /** Pastes until the page takes it: one that comes within milliseconds of writing the clipboard is sometimes lost. */
  async paste(text) {
    await this.page.evaluate(() => {
      globalThis.isPasted = false
      addEventListener('paste', (event) => (globalThis.isPasted = event.defaultPrevented))
    })
    await this.inMain(({ clipboard }, wanted) => clipboard.writeText(wanted), text)
    await expect(async () => {
      await this.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.paste())
      await this.page.waitForFunction(() => globalThis.isPasted, null, { timeout: 5000 })
    }).toPass({ timeout: 30_000 })
  }

  /** Holds back every answer of the main process, as a slow disk or a busy machine would. */
  delayReplies(milliseconds) {
    return this.inMain((_, wanted) => void (globalThis.replyDelayMs = wanted), milliseconds)
  }

  undo() {
    return this.page.getByRole('navigation', { name: 'Screens' }).getByRole('button', { name: 'Undo' }).click()
  }

  /** Clicks an item of the native menu, by its id. */
  menu(id) {
    return this.inMain(({ Menu }, wanted) => Menu.getApplicationMenu().getMenuItemById(wanted).click(), id)
  }

  async resize(width, height) {
    await this.inMain(
      ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setContentSize(...size),
      [width, height],
    )
    await this.page.waitForFunction((wanted) => innerWidth === wanted, width)
  }

  async theme(name) {
    await this.menu(`theme:${name}`)
    await this.page.waitForFunction((wanted) => matchMedia(`(prefers-color-scheme: ${wanted})`).matches, name)
  }

  /** Playwright cannot reach a native file dialog, so this answers the coming ones with a path. */
  answerDialogs(path) {
    return this.inMain(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath })
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] })
    }, path)
  }

  /** Runs `start`, answers its save dialog, and gives the path once the app says that it is saved. */
  async save(fileName, start) {
    const path = join(this.folder, fileName)
    await this.answerDialogs(path)
    await start()
    await expect(this.page.getByText(`Saved ${path}`)).toBeVisible()
    return path
  }

  async pick(menu, item) {
    await this.page.getByRole('button', { name: menu, exact: true }).click()
    await this.page.getByRole('menuitem', { name: item }).click()
  }

  /** No serious or critical axe findings on what is showing, in either theme. */
  async expectAccessible(page = this.page) {
    if (await page.evaluate(() => !globalThis.axe)) await page.evaluate(AXE)
    for (const [theme, runOnly] of Object.entries({ dark: COLOUR_RULES, light: undefined })) {
      await this.theme(theme)
      const violations = await page.evaluate(async (options) => (await globalThis.axe.run(options)).violations, {
        preload: false,
        resultTypes: ['violations'],
        runOnly,
      })
      const grave = violations
        .filter(({ impact }) => ['serious', 'critical'].includes(impact))
        .map(
          ({ id, nodes }) =>
            `${theme}: ${id}: ${nodes
              .slice(0, 3)
              .map(({ html }) => html.slice(0, 160))
              .join(' | ')}`,
        )
      expect(grave).toEqual([])
    }
  }
}

/** `app` is already open on `fiveFleets`; `unlaunched` is for tests that prepare its folder first. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async unlaunched({}, use) {
    const app = new App(mkdtempSync(join(tmpdir(), 'skymarshal-')))
    await use(app)
    await app.close()
    rmSync(app.folder, { recursive: true, force: true, maxRetries: 5 })
    expect(app.faults).toEqual([])
  },
  async app({ unlaunched }, use) {
    await use(await unlaunched.launch())
  },
})
