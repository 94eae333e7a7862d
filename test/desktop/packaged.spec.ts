import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { chromium } from '@playwright/test'
import { casePath } from '../support/cases'
import { expect, ROOT_FLAGS, test } from './app'
import { fightSampleBattle } from './battle-steps'
import { dropFile } from './drop-file'

const run = (command, words, options) => execFileSync(command, words, { encoding: 'utf8', stdio: 'pipe', ...options })

test.describe.configure({ timeout: 15 * 60_000 })

test('the packaged Linux app fights a battle, and runs a forecast on its workers', async ({ unlaunched: app }) => {
  test.skip(process.platform !== 'linux', 'Only the Linux package is launched')
  run('npx', ['tsx', 'scripts/package.ts', '--dir'])

  // The fuses shut out Node's inspector, through which Playwright drives Electron, so this talks to Chromium alone.
  // With the fuse that ignores ELECTRON_RUN_AS_NODE unset, no window would open at all.
  const packaged = spawn(
    'dist/linux-unpacked/skymarshal',
    ['--remote-debugging-port=0', `--user-data-dir=${app.userData}`, ...ROOT_FLAGS],
    {
      stdio: 'ignore',
      env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
    },
  )
  const exited = once(packaged, 'exit')
  try {
    const portFile = join(app.userData, 'DevToolsActivePort')
    await expect.poll(() => existsSync(portFile) && readFileSync(portFile, 'utf8')).toMatch(/^\d+\n/)
    const browser = await chromium.connectOverCDP(`http://127.0.0.1:${parseInt(readFileSync(portFile, 'utf8'))}`)
    const [context] = browser.contexts()
    const page = (app.page = context.pages()[0] ?? (await context.waitForEvent('page')))

    await fightSampleBattle(page)
    await page.getByRole('button', { name: 'Players’ screen' }).click()
    const playersPage = () =>
      browser
        .contexts()
        .flatMap((one) => one.pages())
        .find((one) => one.url().endsWith('/players.html'))
    await expect.poll(() => playersPage()?.getByRole('main').textContent()).toContain('Nuwmont')
    // The menu is out of reach here, so this asks for the licences as the About box does.
    const reply = await page.evaluate(() => globalThis.skymarshal.call(0, 'app.licences', 'null'))
    expect(reply).toContain('SIL OPEN FONT LICENSE')
    // Reading a roster loads WebAssembly from inside the package's archive.
    await app.goTo('Fleets')
    await dropFile(page, 'test/cases/rosters/excel-windows.csv')
    await expect(page.getByRole('dialog')).toContainText('Sturmkrähe class')
    await page.keyboard.press('Escape')
    await app.goTo('Skirmish')
    await page.getByRole('button', { name: /Griffon duel/ }).click()
    await page.getByRole('button', { name: 'Forecast', exact: true }).click()
    await expect(page.getByRole('dialog', { name: 'Forecast' }).getByRole('status')).toHaveText('1,000 fights')
  } finally {
    packaged.kill('SIGKILL')
    await exited
  }
})

/** Packs a copy that has no `prepare`, which would build again under the feet of other tests. */
function pack(folder) {
  const copy = join(folder, 'source')
  const tracked = run('git', ['ls-files', '-z']).split('\0').filter(existsSync)
  for (const path of [...tracked, 'out']) cpSync(path, join(copy, path), { recursive: true })
  run('npm', ['pkg', 'delete', 'scripts.prepare'], { cwd: copy })
  return join(copy, run('npm', ['pack', '--silent'], { cwd: copy }).trim())
}

const PACKAGE_SOURCES = {
  'npm pack': pack,
  'a git address': () => `git+${pathToFileURL(resolve('.'))}#${run('git', ['rev-parse', 'HEAD']).trim()}`,
}

for (const [source, address] of Object.entries(PACKAGE_SOURCES)) {
  test(`installed from ${source}, the command fights a battle without Electron`, ({ unlaunched: { folder } }) => {
    // Installing from git fetches every dependency and builds.
    test.slow()
    const project = join(folder, 'elsewhere')
    mkdirSync(project)
    writeFileSync(join(project, 'package.json'), '{}')
    run('npm', ['install', '--prefer-offline', '--no-audit', address(folder)], { cwd: project })

    const skymarshal = (...words) =>
      JSON.parse(run('npx', ['--no', 'skymarshal', ...words, '--json'], { cwd: project }))
    expect(existsSync(join(project, 'node_modules/electron'))).toBe(false)
    const licences = join(project, 'node_modules/skymarshal/out/third-party-licences.txt')
    expect(readFileSync(licences, 'utf8')).toMatch(/^commander \d/m)
    const [squadron, wing] = ['alphatian-squadron', 'heldannic-wing'].map((name) => resolve(casePath(name)))
    expect(skymarshal('rate', wing).br).toBe(122)
    // 176 + 83 against 142 + 17, on the row that costs the loser 60% of its 2,490 hull.
    expect(skymarshal('battle', squadron, wing, '--rolls', '83,17')).toMatchObject({
      outcome: 'a',
      difference: 100,
      b: { hullLost: 1494 },
    })
    expect(skymarshal('rate', resolve('test/cases/rosters/excel-windows.csv')).hull).toBe(2514)
    const { a, b, undecided } = skymarshal('skirmish', '--a', '4 griffon', '--b', '2 wyvern', '--runs', '200')
    expect(a + b + undecided).toBe(200)
  })
}
