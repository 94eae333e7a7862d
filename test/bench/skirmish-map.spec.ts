// The map of a skirmish of 2,000 flyers after its second round, timed inside the page, with one mouse event a frame.
// `work` runs from the event until the frame is handed on. Frames a second also count painting on other threads.
// The players' screen takes no mouse. It moves only as a round is flown, and that is timed on both screens.
import { expect, test } from '../desktop/app'
import { slowestTwentieth } from './map-frames'
import { median, report } from './measure'
import { beginFlocks, playRound } from '../desktop/flock-steps'

const FRAME = 16.7

/** Runs in the page. A pan goes round in circles, and a zoom in and out. */
async function timeGesture({ gesture, frames }) {
  const map = document.querySelector('[role=application] > svg')
  const { left, top, width, height } = map.getBoundingClientRect()
  const at = (turn) => ({
    clientX: left + width / 2 + 300 * Math.sin(turn),
    clientY: top + height / 2 + 100 * (1 - Math.cos(turn)),
    bubbles: true,
    view: window,
  })
  if (gesture === 'pan') map.dispatchEvent(new MouseEvent('mousedown', at(0)))
  const times = []
  for (let [frame, last] = [0, await new Promise(requestAnimationFrame)]; frame < frames; frame++) {
    const now = await new Promise(requestAnimationFrame)
    const start = performance.now()
    map.dispatchEvent(
      gesture === 'pan'
        ? new MouseEvent('mousemove', at((2 * Math.PI * (frame + 1)) / 60))
        : new WheelEvent('wheel', { ...at(0), deltaY: frame < frames / 2 ? -100 : 100 }),
    )
    await new Promise((resolve) => setTimeout(resolve))
    times.push({ work: performance.now() - start, gap: now - last })
    last = now
  }
  if (gesture === 'pan') map.dispatchEvent(new MouseEvent('mouseup', at(0)))
  return times
}

/** Runs in the page. Counts the frames in the second after its text comes to hold `words`. */
async function framesOnceShown(words) {
  while (!document.querySelector(words.in)?.textContent.includes(words.are)) await new Promise(requestAnimationFrame)
  let frames = 0
  for (
    const start = await new Promise(requestAnimationFrame);
    (await new Promise(requestAnimationFrame)) < start + 1000;
  )
    frames++
  return frames
}

async function reportPan(page, label) {
  const times = await page.evaluate(timeGesture, { gesture: 'pan', frames: 120 })
  const work = times.map((time) => time.work)
  report(`${label}, the first frame’s work`, work[0], 'ms', { atMost: FRAME })
  report(`${label}, a frame’s work`, median(work), 'ms', { atMost: FRAME })
  report(`${label}, the slowest frame in 20`, slowestTwentieth(work), 'ms', { atMost: FRAME })
  report(`${label}, frames shown`, (1000 * times.length) / times.reduce((sum, { gap }) => sum + gap, 0), 'a second')
}

test('the map with 2,000 flyers', async ({ app }) => {
  const { page } = app
  await beginFlocks(app, 2000, 45)
  for (const round of [1, 2]) await page.evaluate(playRound, round)
  await expect(page.getByRole('application', { name: 'Map' }).locator('[role=img]')).toHaveCount(2000)

  await reportPan(page, 'panning with all in view')
  const zoom = await page.evaluate(timeGesture, { gesture: 'zoom', frames: 30 })
  report('a step of zoom, drawn afresh', median(zoom.map(({ work }) => work)), 'ms')
  for (let step = 0; step < 4; step++) await page.getByRole('button', { name: 'Zoom in' }).click()
  await reportPan(page, 'panning close up')

  await page.getByRole('button', { name: 'Keep the fight in view' }).click()
  await page.emulateMedia({ reducedMotion: 'no-preference' })
  const flown = page.evaluate(framesOnceShown, { in: '[role=log] h3', are: 'Round 3' })
  await page.evaluate(playRound, 3)
  report('a round being flown', await flown, 'frames a second')

  await page.emulateMedia({ reducedMotion: 'reduce' })
  const [screen] = await Promise.all([app.electron.waitForEvent('window'), app.menu('players-screen')])
  await expect(screen.getByText('Round 3')).toBeVisible()
  const seen = screen.evaluate(framesOnceShown, { in: 'header', are: 'Round 4' })
  await page.evaluate(playRound, 4)
  report('the same on the players’ screen', await seen, 'frames a second')
})
