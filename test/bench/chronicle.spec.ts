// The Log with 1,000 and with 10,000 entries, timed inside the page, after a restart each time.
// It is opened either 1.5 seconds after launch, when the app has read the entries ahead, or at once, when it has not.
// Opening runs from the click on Log to the frame that shows the timeline and the newest entry's report, a battle.
// A search runs from the keystroke to the frame with its result. Only the oldest entry matches, so it covers them all.
// The first search is made the moment the Log has opened, while the older entries may still be being read.
import { expect, test } from '../desktop/app'
import { fightWorkedExample } from '../desktop/battle-steps'
import { exportedCampaign, offerCampaignFile } from '../desktop/stored'
import { median, report } from './measure'

const RUNS = 7

/** A campaign whose chronicle lists so many entries, of which every hundredth is a whole battle. */
function withEntries({ campaign, log: sample, ...file }, count) {
  const battle = sample.filter(({ kind }) => kind.startsWith('battle'))
  const log = []
  for (let index = 0; index < count; index++) {
    const [id, date] = [log.length + 1, battle[0].date + Math.floor(index / 3)]
    const notes = index === 0 ? 'The kraken woke' : `The crews grumbled about pay, for the ${index}th time`
    const fact = {
      title: `News of the wing, ${index + 1}`,
      text: 'A rider came in at dusk with word from the capital.',
    }
    const [first, ...rest] = (index + 1) % 100 > 0 ? [{ kind: 'event', fact, forces: battle[0].forces }] : battle
    log.push(
      { ...first, id, date, notes },
      ...rest.map((entry, place) => ({ ...entry, id: id + 1 + place, storyId: id, date })),
    )
  }
  const changes = {
    id: `log-${count}`,
    name: `Log of ${count}`,
    date: log.at(-1).date,
    counters: { ...campaign.counters, entry: log.length },
    battle: { ...campaign.battle, endedStoryId: null },
  }
  return { ...file, campaign: { ...campaign, ...changes }, log }
}

/** Runs in the page. */
async function openAndSearch() {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))
  async function timed(act, isDone) {
    const started = performance.now()
    act()
    while (!isDone()) await new Promise((resolve) => setTimeout(resolve))
    await frame()
    return performance.now() - started
  }
  const listed = () => document.querySelectorAll('[aria-label=Timeline] li').length
  const search = (text, isDone) =>
    timed(() => {
      const box = document.querySelector('[type=search]')
      box.value = text
      box.dispatchEvent(new Event('input', { bubbles: true }))
    }, isDone)

  const log = [...document.querySelectorAll('nav button')].find((button) => button.textContent.trim() === 'Log')
  const open = await timed(
    () => log.click(),
    () => listed() > 1 && document.querySelector('article figure'),
  )
  const first = await search('kraken', () => listed() === 1)
  const broad = await search('pay', () => listed() > 1)
  const rare = await search('woke wing', () => listed() === 1)
  return { open, first, broad, rare }
}

test('the chronicle with 10,000 entries', async ({ app }) => {
  await fightWorkedExample(app.page)
  const sample = await exportedCampaign(app)

  async function importLog(count) {
    await offerCampaignFile(app, withEntries(sample, count))
    await expect(app.page.getByText(`Imported Log of ${count}`)).toBeVisible({ timeout: 120_000 })
  }
  async function measure(pause) {
    const runs = []
    for (let run = 0; run < RUNS; run++) {
      // Or the app would start on the Log, with nothing left to open.
      await app.goTo('Battle')
      await app.restart()
      await app.page.waitForTimeout(pause)
      runs.push(await app.page.evaluate(openAndSearch))
    }
    return (figure) => median(runs.map((times) => times[figure]))
  }
  await importLog(1000)
  const small = await measure(1500)
  await importLog(10_000)
  const [large, atOnce] = [await measure(1500), await measure(0)]

  report('opening, 1,000 entries', small('open'), 'ms')
  report('opening, 10,000 entries', large('open'), 'ms', { atMost: 200 })
  report('opening, 10,000 against 1,000', large('open') / small('open'), 'times', { atMost: 2 })
  report('a search made as it opens', large('first'), 'ms', { atMost: 200 })
  report('a search that nearly all match', large('broad'), 'ms', { atMost: 200 })
  report('a search that one matches', large('rare'), 'ms', { atMost: 200 })
  report('opening at once after launch, 10,000 entries', atOnce('open'), 'ms', { atMost: 200 })
  report('a search made as it opens then', atOnce('first'), 'ms', { atMost: 200 })
})
