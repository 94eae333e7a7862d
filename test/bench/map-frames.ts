import { median } from './measure'

const FRAMES = 180

/** In the page: one event a frame. `work` runs from the event until the frame is handed on; `gap` is between frames. */
async function timeFrames({ gesture, x, y, frames }) {
  const map = document.querySelector('[role=application]')
  const times = []
  let last = await new Promise(requestAnimationFrame)
  for (let frame = 0; frame < frames; frame++) {
    const now = await new Promise(requestAnimationFrame)
    const [start, turn] = [performance.now(), (2 * Math.PI * frame) / 60]
    const where = { clientX: x + 300 * Math.sin(turn), clientY: y + 150 * (1 - Math.cos(turn)), bubbles: true }
    map.dispatchEvent(
      gesture === 'pan'
        ? new PointerEvent('pointermove', { ...where, pointerId: 1 })
        : new WheelEvent('wheel', { clientX: x, clientY: y, deltaY: frame % 10 < 5 ? -40 : 40 }),
    )
    await new Promise((resolve) => setTimeout(resolve))
    times.push({ work: performance.now() - start, gap: now - last })
    last = now
  }
  return times
}

export const slowestTwentieth = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length * 0.95)]

/** Drags the map round in circles from its top left corner, and then turns the wheel to and fro. */
export async function measureFrames(page) {
  const box = await page.getByRole('application', { name: 'War map' }).boundingBox()
  const from = { x: box.x + 8, y: box.y + 8 }
  await page.mouse.move(from.x, from.y)
  await page.waitForTimeout(2000)
  await page.mouse.down()
  const pan = await page.evaluate(timeFrames, { gesture: 'pan', ...from, frames: FRAMES })
  await page.mouse.up()
  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 }
  const zoom = await page.evaluate(timeFrames, { gesture: 'zoom', ...middle, frames: 20 })
  return {
    work: median(pan.map(({ work }) => work)),
    slowWork: slowestTwentieth(pan.map(({ work }) => work)),
    gap: median(pan.map(({ gap }) => gap)),
    zoom: median(zoom.map(({ work }) => work)),
  }
}
