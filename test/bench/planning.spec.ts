// The Plan screen, timed inside the page from a click to the frame that shows its result. Every figure is timed once,
// as the first use after a launch: Plan is opened, its odds are read for a second and a half, and a view is chosen.
// The advisor follows the grid. The navies are those of planning.bench.ts, and the large fleets list their ships singly.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from '../desktop/app'
import { report } from './measure'

const READING_MS = 1500
const REAL_SAMPLE = { args: ['.'] }
const SHIPS = { 'man-of-war': 24, 'sky-brigantine': 30, 'sky-schooner': 40, 'sky-sloop': 40 }

const catalogue = JSON.parse(readFileSync('resources/catalogue/ships.json', 'utf8'))
const navy = Object.entries(SHIPS).map(([design, count]) => ({
  ...catalogue.find(({ id }) => id === `alphatian-${design}`).unit,
  count,
}))
const singleShips = (count) =>
  Array.from({ length: count }, (_, index) => ({ ...navy[index % navy.length], name: `Ship ${index}`, count: 1 }))

/** Resolves, in the page, with the time from the next click to the frame with each text, and the longest wait between frames. */
function watch(texts) {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))
  const since = new Promise((resolve) => addEventListener('click', resolve, { once: true, capture: true }))
  const study = () => document.querySelector('.study')?.textContent ?? ''
  globalThis.shown = since.then(async ({ timeStamp }) => {
    const [frames, times, margins] = [[timeStamp], [], []]
    while (times.length < texts.length) {
      await frame()
      frames.push(performance.now())
      while (times.length < texts.length && new RegExp(texts[times.length]).test(study())) {
        times.push(frames.at(-1) - timeStamp)
        margins.push(/±[\d.]+%/.exec(study())?.[0] ?? 'exact')
      }
    }
    return { times, margins, freeze: Math.max(...frames.slice(1).map((time, index) => time - frames[index])) }
  })
}

async function timed(page, control, ...texts) {
  await page.evaluate(watch, texts)
  await control.click()
  return page.evaluate(() => globalThis.shown)
}

const view = (page, name) => page.getByRole('radio', { name })

async function setUp(app, units) {
  const plain = units.map((unit) => ({ ...unit, weapons: [], artillery: 'mundane', magicalDefences: false }))
  await app.goTo('Fleets')
  for (const fleet of [
    { name: 'Foe', units: plain, fatigue: 'moderate' },
    { name: 'Navy', units },
  ]) {
    const path = join(app.folder, 'fleet.json')
    writeFileSync(path, JSON.stringify({ format: 'skymarshal.fleet', version: 1, ...fleet }))
    await app.answerDialogs(path)
    await app.page.getByRole('button', { name: 'Open or import' }).click()
    await app.page.getByRole('heading', { name: fleet.name }).waitFor()
  }
  await app.goTo('Battle')
  await app.page.getByLabel('First side’s fleet').selectOption('Foe')
  await app.page.getByLabel('Second side’s fleet').selectOption('Navy')
  await app.page.getByLabel('d100 for Navy').waitFor()
}

/** Plan opens on the view that it last showed, which `text` is from. */
async function openPlanAfterLaunch(app, text = 'Chance of each row') {
  await app.goTo('Map')
  await app.restart(REAL_SAMPLE)
  const { page } = app
  const plan = page.getByRole('button', { name: 'Plan', exact: true })
  await plan.hover()
  await page.waitForTimeout(READING_MS)
  const opening = await timed(page, plan, text)
  await page.waitForTimeout(READING_MS)
  return opening
}

async function measure(app, label, { views, grid, forecast }) {
  const say = (work, value, atMost) => report(`${label}: ${work}`, value, 'ms', { atMost })
  const opening = await openPlanAfterLaunch(app)
  const tactics = await timed(app.page, view(app.page, 'Tactics'), 'Every pair of tactics')
  const advisor = await timed(app.page, view(app.page, 'Advisor'), 'Win chance')
  say('opening Plan, to its odds', opening.times[0])
  say('tactics grid', tactics.times[0], grid ?? views)
  say('advisor', advisor.times[0], views)
  await view(app.page, 'Odds').click()

  await openPlanAfterLaunch(app)
  const texts = ['Lines are medians', 'Exact|±(2|[01](\\.\\d)?)%']
  const fought = await timed(app.page, view(app.page, 'Forecast'), ...texts)
  say(`first forecast, ${fought.margins[0]}`, fought.times[0], forecast)
  say(`forecast sharpened to ${fought.margins[1]}`, fought.times[1], forecast)
  for (const [name, { freeze }] of Object.entries({ grid: tactics, advisor, forecast: fought }))
    say(`the longest wait between frames, for the ${name}`, freeze)
}

test('planning the sample war’s battle', async ({ unlaunched }) => {
  await measure(await unlaunched.launch(REAL_SAMPLE), 'The sample war', { views: 100, forecast: 300 })
})

test('planning for 134 ships a side', async ({ unlaunched: app }) => {
  await setUp(await app.launch(REAL_SAMPLE), navy)
  await measure(app, '134 ships', { views: 100, forecast: 300 })
  // With no time for the threads to get ready.
  const straight = await openPlanAfterLaunch(app, 'Lines are medians')
  report('134 ships: opening Plan straight on its forecast', straight.times[0], 'ms')
  await view(app.page, 'Tactics').click()
  report('134 ships: the same on its grid', (await openPlanAfterLaunch(app, 'Every pair of tactics')).times[0], 'ms')
})

for (const [count, targets] of [
  [1000, { grid: 300 }],
  [5000, {}],
]) {
  test(`planning for ${count} units a side`, async ({ unlaunched: app }) => {
    await setUp(await app.launch(REAL_SAMPLE), singleShips(count))
    await measure(app, `${count} units`, targets)
  })
}
