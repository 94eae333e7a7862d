import { expect, test } from './app'
import { beginFlocks } from './flock-steps'

/** Runs in the page. The leftmost point of the window at which the canvas of counters is solid. */
function leftmostCounter(canvas) {
  const { width, height } = canvas
  const [{ data }, box] = [canvas.getContext('2d').getImageData(0, 0, width, height), canvas.getBoundingClientRect()]
  for (let x = 0; x < width; x++)
    for (let y = 0; y < height; y++)
      if (data[4 * (y * width + x) + 3] === 255)
        return { x: box.x + (x * box.width) / width, y: box.y + (y * box.height) / height }
  throw new Error('Nothing is painted')
}

test('a crowd is painted, and each flyer in it can still be named, picked and moved by hand', async ({ app }) => {
  const { page } = app
  await beginFlocks(app, 60, 10)
  const map = page.getByRole('application', { name: 'Map' })
  // Playwright takes a canvas's children to be hidden, so the browser is asked what it gives a screen reader.
  const { nodes } = await (await page.context().newCDPSession(page)).send('Accessibility.getFullAXTree')
  const pictures = nodes.filter(({ ignored, role }) => !ignored && role?.value === 'image')
  expect(pictures.filter(({ name }) => /^Flock [ab] \d+: .* hp, .* ft up$/.test(name.value))).toHaveLength(60)
  const leftmost = () => map.locator('canvas').last().evaluate(leftmostCounter)

  // Side A begins in the west.
  const from = await leftmost()
  await page.getByRole('button', { name: 'Move counters by hand' }).click()
  await page.mouse.move(from.x + 1, from.y)
  const name = await page.locator('.tooltip strong').textContent()
  expect(name).toMatch(/^Flock a \d+$/)
  await page.mouse.down()
  await page.mouse.move(from.x - 59, from.y, { steps: 3 })
  await page.mouse.up()
  await expect(page.getByRole('log')).toContainText(name)

  const to = await leftmost()
  expect(from.x - to.x).toBeGreaterThan(45)
  await page.mouse.click(to.x + 1, to.y)
  await expect(page.getByRole('heading', { name, exact: true })).toBeVisible()
  await app.expectAccessible()
})
