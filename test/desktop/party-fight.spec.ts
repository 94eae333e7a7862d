import { expect, test } from './app'

const button = (scope, name) => scope.getByRole('button', { name })

test('the party’s ship fights two dragons, and five actions take at most five clicks', async ({ app }) => {
  const { page } = app
  const party = page.getByRole('region', { name: 'The party' })
  const row = (name) => party.getByRole('listitem', { name })
  const action = (name) => button(row(name), /^Action of/)
  const aiming = page.getByRole('region', { name: 'Aiming' })
  const map = page.getByRole('application', { name: 'Map' })
  const die = page.getByRole('textbox').and(page.locator(':focus'))
  async function choose(name, group, choice) {
    await action(name).click()
    await button(page.getByRole('group', { name: group, exact: true }), choice).click()
  }

  await app.resize(1280, 720)
  await app.goTo('Skirmish')
  await button(page, /ship against two dragons/).click()
  await expect(page.getByText('1,800 ft apart')).toBeVisible()
  // Within a fire ball's range in the first round, and out of a breath's.
  await page.locator('summary', { hasText: 'Name and sky' }).click()
  await page.getByLabel('Lines apart').fill('950')
  await page.keyboard.press('Enter')
  await expect(page.getByText('950 ft apart')).toBeVisible()
  await button(page, 'Begin the fight').click()
  await expect(party.getByRole('listitem')).toHaveCount(5)

  // All attack one dragon, but for Zandra, who casts at the other.
  await page.evaluate(() => {
    globalThis.clicks = 0
    addEventListener('pointerdown', () => globalThis.clicks++, true)
  })
  await button(party.getByRole('group', { name: 'All attack' }), 'Huge red dragon').click()
  await choose('Zandra', 'Cast', /^Fire ball/)
  await aiming.getByRole('radio', { name: /blue dragon/ }).click()
  await button(aiming, 'Cast it this round').click()
  await expect(action('Zandra')).toContainText('Fire ball at Large blue dragon')
  await expect(party.getByRole('button', { name: /^Action of.* at Huge red dragon/ })).toHaveCount(4)
  expect(await page.evaluate(() => globalThis.clicks)).toBe(5)
  await expect(row('Lirael')).toBeInViewport({ ratio: 0.99 })
  expect((await map.boundingBox()).width).toBeGreaterThan(2 * (await party.boundingBox()).width)

  // An area on the party's own deck warns of friends, moves by key, and can be given up.
  await choose('Lirael', 'Cast', /^Ice storm/)
  await aiming.getByRole('radio', { name: /party’s ship/ }).click()
  await expect(aiming.getByRole('status', { name: 'Caught' })).toContainText(/Pip\s+friend/)
  await app.expectAccessible()
  await map.focus()
  for (let step = 0; step < 4; step++) await page.keyboard.press('Shift+ArrowUp')
  await expect(aiming.getByRole('status', { name: 'Caught' })).toContainText('nobody')
  await page.keyboard.press('Escape')
  await expect(action('Lirael')).toContainText('Long bow')

  await button(page, /^Play round/).click()
  await expect(die).toBeVisible()
  await expect(action('Pip')).toBeDisabled()
  await die.press('Shift+Enter')
  await expect(button(page, 'Play round 2')).toBeEnabled()
  await expect(row('Sir Marcus').getByRole('img', { name: 'Carried over' })).toBeVisible()
  await expect(action('Zandra')).toContainText('Fight on')

  await button(row('Pip'), /^Damage or heal/).click()
  await page.keyboard.type('-99\n')
  await expect(row('Pip')).toContainText('Dead')
  await expect(row('Sir Marcus').getByRole('img', { name: 'Carried over' })).toBeInViewport({ ratio: 0.9 })

  await action('Brother Odo').click()
  await button(page, 'Make up a spell').click()
  await page.getByLabel('Spell name').fill('Holy flame')
  await page.keyboard.press('Enter')
  await expect(aiming).toContainText('Brother Odo: Holy flame')
  await aiming.getByRole('radio', { name: /^Zandra/ }).check()
  await page.getByRole('img', { name: /^Huge red dragon:/ }).click()
  await expect(aiming.getByRole('radio', { name: /red dragon/ })).toBeChecked()
  await expect(button(aiming, 'Cast it this round')).toBeEnabled()
  await page.keyboard.press('Enter')
  await expect(action('Brother Odo')).toContainText('Holy flame at Huge red dragon')
  await app.expectAccessible()
})
