import { expect, test } from './app'

const show = (page, view) => page.getByRole('radio', { name: view }).check()
const settled = (page) => expect(page.locator('[aria-busy=true]')).toHaveCount(0)
const ALPHATIANS = 'Alphatian squadron'
const HELDANNERS = 'Heldannic wing'

async function askAdvisor(app) {
  await app.goTo('Plan')
  await show(app.page, 'Advisor')
  await app.page.getByLabel('Advice for').selectOption({ label: HELDANNERS })
}

async function tryBest(page, kind) {
  await show(page, kind)
  await expect(page.getByRole('table', { name: 'Advice' })).toHaveAttribute('aria-busy', 'false')
  const best = page.getByRole('table', { name: 'Advice' }).getByRole('row').nth(1)
  const promised = await best.getByTestId('promised').innerText()
  await best.getByRole('button', { name: 'Try' }).click()
  await expect(page.getByTestId('chance-b')).toHaveText(promised)
  await settled(page)
  return promised
}

test('advice is tried without touching the campaign, and once applied gives the promised odds', async ({ app }) => {
  const { page } = app
  await expect(page.getByTestId('odds-b')).toContainText('%')
  const before = (await page.getByTestId('odds-b').innerText()).trim()

  await askAdvisor(app)
  const promised = await tryBest(page, 'To the fleet')
  expect(promised).not.toBe(before)
  await app.expectAccessible()
  await app.goTo('Battle')
  await expect(page.getByTestId('odds-b')).toHaveText(before)

  await app.goTo('Plan')
  await page.getByRole('button', { name: 'Apply to campaign' }).click()
  await expect(page.getByRole('region', { name: 'What if' })).toBeHidden()
  await app.goTo('Battle')
  await expect(page.getByTestId('odds-b')).toHaveText(promised)
  await app.undo()
  await expect(page.getByTestId('odds-b')).toHaveText(before)

  await app.goTo('Plan')
  await tryBest(page, 'To the fleet')
  const withModifier = await tryBest(page, 'To the circumstances')
  await page.getByRole('button', { name: 'Apply to campaign' }).click()
  await expect(page.getByRole('region', { name: 'What if' })).toBeHidden()
  await app.goTo('Battle')
  await expect(page.getByTestId('odds-b')).toHaveText(withModifier)
  await app.undo()
  await expect(page.getByTestId('odds-b')).toHaveText(before)
})

test('Undo on the notice takes back the changes to both the fleet and the circumstances', async ({ app }) => {
  const { page } = app
  await expect(page.getByTestId('odds-b')).toContainText('%')
  const before = (await page.getByTestId('odds-b').innerText()).trim()

  await askAdvisor(app)
  await tryBest(page, 'To the fleet')
  const promised = await tryBest(page, 'To the circumstances')
  await page.getByRole('button', { name: 'Apply to campaign' }).click()
  await expect(page.getByRole('region', { name: 'What if' })).toBeHidden()
  await expect(page.getByTestId('chance-b')).toHaveText(promised)

  await page.getByText('The plan is applied').locator('..').getByRole('button', { name: 'Undo' }).click()
  await expect(page.getByTestId('chance-b')).toHaveText(before)
  await app.goTo('Battle')
  await expect(page.getByTestId('odds-b')).toHaveText(before)
})

test('the odds, the grid, the balancer and the forecast answer for the shared set-up', async ({ app }) => {
  const { page } = app
  await app.goTo('Plan')
  await expect(page.getByRole('img', { name: /exact chance of each winner/ })).toBeVisible()
  await app.expectAccessible()

  await show(page, 'Balancer')
  await page.getByLabel('How many of').selectOption({ label: `Waffenadler (${HELDANNERS})` })
  await expect(page.getByText('Win chance by count of Waffenadler')).toBeVisible()
  await page.getByLabel('Wanted win chance').fill('75')
  const promised = await page.getByTestId('promised').first().innerText()
  expect(parseFloat(promised)).toBeGreaterThanOrEqual(75)
  await page.getByRole('button', { name: /^Try/ }).first().click()
  await expect(page.getByTestId('chance-b')).toHaveText(promised)
  await settled(page)
  await app.expectAccessible()
  await page.getByRole('button', { name: 'Discard' }).click()

  await show(page, 'Forecast')
  await expect(page.getByRole('button', { name: 'Sharpen' })).toBeVisible({ timeout: 60_000 })
  await expect(page.getByText(/An estimate: .* good to ±(2|[01](\.\d)?)%/)).toBeVisible()
  await app.expectAccessible()
  await page.getByRole('button', { name: 'Sharpen' }).click()
  await expect(page.getByText(/good to ±(1|0\.\d)%/)).toBeVisible({ timeout: 60_000 })

  await show(page, 'Tactics')
  await expect(page.getByRole('region', { name: 'Advice on tactics' })).toContainText(`${HELDANNERS} should`)
  await expect(page.getByRole('table', { name: 'Tactics grid' })).toBeHidden()
  await page.getByText('Every pair of tactics').click()
  const cell = page.getByRole('row', { name: /^Trap/ }).getByRole('button').first()
  const [chanceInCell] = (await cell.innerText()).split(' : ')
  await cell.click()
  await app.expectAccessible()
  await app.goTo('Battle')
  await expect(page.getByTestId('odds-a')).toHaveText(chanceInCell)
})

test('nothing on screen gives a secret tactic away', async ({ app }) => {
  const { page } = app
  const chosenTactic = (name) => page.getByLabel(`Tactic of ${name}`).locator('option:checked')
  await expect(page.getByTestId('odds-a')).toContainText('%')
  const withoutTactics = (await page.getByTestId('odds-a').innerText()).trim()

  await page.getByLabel('Use tactics').check()
  await page.getByRole('button', { name: `Choose unseen for ${ALPHATIANS}` }).click()
  await app.expectAccessible()
  await page.keyboard.press('4')
  await expect(page.getByText('Secret until the roll')).toBeFocused()
  await page.getByRole('button', { name: `App picks for ${HELDANNERS}` }).click()
  await expect(page.getByText('Secret until the roll')).toHaveCount(2)
  await expect(page.getByTestId('odds-a')).toHaveText(withoutTactics)
  expect(await page.locator('body').innerHTML()).not.toMatch(/\btrap\b/i)

  await app.goTo('Plan')
  await show(page, 'Tactics')
  await page.getByText('Every pair of tactics').click()
  await expect(page.getByTestId('chance-a')).toHaveText(withoutTactics)
  await expect(page.getByRole('table', { name: 'Tactics grid' }).getByRole('button', { pressed: false })).toHaveCount(
    36,
  )

  await page.getByRole('button', { name: 'Reveal' }).click()
  await expect(chosenTactic(ALPHATIANS)).toHaveText('Trap')
  const drawn = await chosenTactic(HELDANNERS).innerText()
  await expect(
    page
      .getByRole('columnheader')
      .filter({ hasText: `${drawn} ` })
      .filter({ hasText: '%' }),
  ).toHaveCount(1)

  await page.getByRole('button', { name: `App picks for ${HELDANNERS}` }).click()
  await page.getByRole('button', { name: 'Reveal' }).click()
  await expect(chosenTactic(HELDANNERS)).toHaveText(drawn)
})
