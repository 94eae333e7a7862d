// The Fleets screen with 1,000 units of five groups each, timed inside the page. "To the next frame" runs from a key or
// click to the frame after its handlers; "rated" runs to the moment that the new hull total is on screen.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '../desktop/app'
import { median, report } from './measure'

const UNITS = 1000

/** Resolves, in the page, with the times from the next event of this type to a frame and to a new hull total. */
function watch(type) {
  const hull = [...document.querySelectorAll('dt')].find((term) => term.textContent === 'Hull').nextElementSibling
  const before = hull.textContent
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))
  const since = new Promise((resolve) => addEventListener(type, resolve, { once: true, capture: true }))
  globalThis.framed = since.then(async ({ timeStamp }) => (await frame(), performance.now() - timeStamp))
  globalThis.rated = async () => {
    while (hull.textContent === before) await frame()
    return performance.now() - (await since).timeStamp
  }
}

test('the builder with 1,000 units', async ({ app }) => {
  const { page } = app
  const wing = JSON.parse(readFileSync('test/cases/fleets/heldannic-wing.json', 'utf8'))
  const units = Array.from({ length: UNITS }, (_, index) => ({ ...wing.units[0], name: `Warbird ${index}`, count: 1 }))
  writeFileSync(join(app.folder, 'armada.json'), JSON.stringify({ ...wing, name: 'Armada', units }))
  await app.goTo('Fleets')
  await app.answerDialogs(join(app.folder, 'armada.json'))
  await page.getByRole('button', { name: 'Open or import' }).click()
  const hull = page.locator('dt:text-is("Hull") + dd')
  await expect(hull).toHaveText('90,000')

  const times = { key: [], rated: [], page: [] }
  for (const digit of '234567898') {
    await page.getByLabel('Warbird 0 count').selectText()
    await page.evaluate(watch, 'keydown')
    await page.keyboard.press(digit)
    const [key, rated] = await page.evaluate(() => Promise.all([globalThis.framed, globalThis.rated()]))
    times.key.push(key)
    times.rated.push(rated)
  }
  for (let turn = 0; turn < 9; turn++) {
    await page.evaluate(watch, 'click')
    await page.getByRole('button', { name: 'Next page' }).click()
    times.page.push(await page.evaluate(() => globalThis.framed))
  }

  await page.getByLabel('Fleet name').selectText()
  const name = 'The grand armada of the northern skies'
  await page.keyboard.type(name, { delay: 60 })
  const typed = performance.now()
  await page.getByRole('heading', { name }).waitFor()
  const lag = performance.now() - typed

  report('a key, to the next frame', median(times.key), 'ms', { atMost: 50 })
  report('a key, stored and rated', median(times.rated), 'ms')
  report('turning a page of units, to the next frame', median(times.page), 'ms', { atMost: 100 })
  report(`the last of ${name.length} quick keys, stored`, lag, 'ms')
})
