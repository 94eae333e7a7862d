// A fight of 20 flyers in the real window: ten creatures, each with a player's archer, against ten that are too tough to fall.
// A die runs from Enter on a typed total to the frame that shows the next question: played, stored, backed up and drawn.
// The map and the log follow it, and have caught up when the timeline is no longer busy: that is the second figure.
// The last die of a round leads to no question, and is left out.
import { test } from '../desktop/app'
import { median, report } from './measure'
import { beginFight, flock } from '../desktop/flock-steps'

const DICE = 150
const WARM_UPS = 10

const archers = Array.from({ length: 10 }, (_, index) => ({
  characters: [
    {
      name: `Archer ${index + 1}`,
      player: true,
      level: 9,
      hp: 500,
      weapons: [{ name: 'Long bow', artillery: 'none' }],
    },
  ],
}))

/** Runs in the page. Gives the times to the next question; or, if there is none, plays a round and gives null. */
async function typeDie() {
  const tick = () => new Promise((resolve) => setTimeout(resolve))
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))
  const asked = () => document.querySelector('[aria-label="The die asked for"]')
  const playButton = () => [...document.querySelectorAll('button')].find((one) => /Play round/.test(one.textContent))
  if (!asked()) {
    while (playButton().disabled) await tick()
    const label = playButton().textContent
    playButton().click()
    while (!asked() && playButton().textContent === label) await tick()
    return null
  }
  // A player takes a moment to roll.
  await new Promise((resolve) => setTimeout(resolve, 100))
  const [box, question] = [asked().querySelector('input'), asked().querySelector('.words').textContent]
  box.value = /to hit/.test(asked().querySelector('label').textContent) ? '17' : '2'
  box.dispatchEvent(new Event('input', { bubbles: true }))
  await painted()
  const started = performance.now()
  box.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }))
  while (asked()?.querySelector('.words').textContent === question) await tick()
  await painted()
  const toQuestion = performance.now() - started
  while (document.querySelector('[aria-label=Timeline]').ariaBusy === 'true') await tick()
  await painted()
  return asked() ? { toQuestion, toMap: performance.now() - started } : null
}

test('typed dice among 20 flyers', async ({ app }) => {
  const { page } = app
  await beginFight(app, { squadrons: [flock('a', 10, archers), flock('b', 10)] })

  const all = []
  while (all.length < WARM_UPS + DICE) all.push(...[await page.evaluate(typeDie)].filter((time) => time !== null))
  const times = all
    .slice(WARM_UPS)
    .map(({ toQuestion }) => toQuestion)
    .toSorted((a, b) => a - b)
  report('the first die', all[0].toQuestion, 'ms', { atMost: 50 })
  report('from a typed die to the next question', median(times), 'ms', { atMost: 50 })
  report('the same, at the 95th percentile', times[Math.floor(DICE * 0.95)], 'ms')
  report('until the map and the log have followed', median(all.slice(WARM_UPS).map(({ toMap }) => toMap)), 'ms')
})
