// Launches the app and an empty sandboxed Electron window in turn, each on a profile that it has used before. The app's
// holds ten campaigns with their backups, each a copy of the sample war.
// Time runs from starting the process to the first frame drawn with the war map on it (or with the empty page).
// The first launch ever is on a new profile each time, for the empty window too.
// Memory is the proportional set size of all its processes, two seconds after the last launch; so Linux only.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { sumOf } from '@shared/lists'
import { App, expect, test } from '../desktop/app'
import { median, report } from './measure'

const CAMPAIGNS = 10
/** Chromium keeps a page's compiled code only once it has seen the page a few times. */
const WARM_UPS = 2
const RUNS = 7
const FIRST_RUNS = 5
const MAP = '[aria-label="War map"] svg path'
const EMPTY_APP = `
const { app, BrowserWindow } = require('electron')
app.whenReady().then(() => new BrowserWindow({ width: 1440, height: 900 }).loadURL('data:text/html,<p>Empty'))`

function contenders(app) {
  const empty = new App(join(app.folder, 'empty'))
  mkdirSync(empty.folder)
  writeFileSync(join(empty.folder, 'main.cjs'), EMPTY_APP)
  return [
    { app: empty, args: [join(empty.folder, 'main.cjs')], selector: 'p' },
    { app, args: ['.'], selector: MAP },
  ]
}

/** Leaves it open. */
async function launchMs({ app, args, selector }) {
  const started = Date.now()
  await app.launch({ ready: false, args })
  const drawnAt = await app.page.waitForFunction(
    (wanted) =>
      document.querySelector(wanted) && new Promise((drawn) => requestAnimationFrame(() => drawn(Date.now()))),
    selector,
  )
  return (await drawnAt.jsonValue()) - started
}

async function megabytes(app) {
  await app.page.waitForTimeout(2000)
  const processIds = await app.inMain(({ app: electron }) => electron.getAppMetrics().map(({ pid }) => pid))
  const kilobytesOf = (pid) => Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))[1])
  return sumOf(processIds, kilobytesOf) / 1024
}

/** Measures each in turn, so many times, and gives the medians. */
async function medians(both, runs, measure) {
  const figures = both.map(() => [])
  for (let run = 0; run < runs; run++) {
    for (const [index, one] of both.entries()) {
      figures[index].push(await measure(one))
      await one.app.close()
    }
  }
  return figures.map(median)
}

function compare([theirs, ours], unit, target) {
  report('empty window', theirs, unit)
  report('Skymarshal', ours, unit)
  report('ratio', ours / theirs, 'times', target)
}

async function storeCampaigns(app) {
  await app.launch({ args: ['.'] })
  await app.save('sample.json', () => app.menu('export-campaign'))
  for (let copy = 1; copy < CAMPAIGNS; copy++) {
    await app.menu('import-campaign')
    await expect(app.page.getByText(`Imported Skies of Mystara (copy${copy > 1 ? ` ${copy}` : ''})`)).toBeVisible()
  }
  await app.close()
}

test('launch with ten campaigns', async ({ unlaunched: app }) => {
  await storeCampaigns(app)
  const both = contenders(app)
  await medians(both, WARM_UPS, (one) => launchMs(one).then(() => one.app.page.waitForTimeout(500)))
  compare(await medians(both, RUNS, launchMs), 'ms', { atMost: 1.5 })
  compare(await medians(both, 1, (one) => launchMs(one).then(() => megabytes(one.app))), 'MB', { atMost: 2 })
})

test('the first launch ever', async ({ unlaunched: app }) => {
  const onNewProfile = (one) => {
    rmSync(one.app.userData, { recursive: true, force: true })
    return launchMs(one)
  }
  compare(await medians(contenders(app), FIRST_RUNS, onNewProfile), 'ms')
})
