import { execFileSync } from 'node:child_process'
import { expect, test } from './app'

const MOST_TABS = 5

test('a new user goes from the sample war to a finished battle and its dispatch, by keyboard alone', async ({
  unlaunched: app,
}) => {
  const { page } = await app.launch({ args: ['.'] })
  const button = (name) => page.getByRole('main').getByRole('button', { name, exact: true })
  const expectScreen = (name) => expect(page.getByRole('heading', { level: 1, name })).toBeFocused()
  async function pressFocused(name) {
    await expect(button(name)).toBeFocused()
    await page.keyboard.press('Enter')
  }
  async function tabToAndPress(name) {
    const isFocused = () => button(name).evaluate((one) => one === document.activeElement)
    for (let tabs = 0; tabs < MOST_TABS && !(await isFocused()); tabs++) await page.keyboard.press('Tab')
    await pressFocused(name)
  }

  await expectScreen('Map')
  await expect(page.getByText('This is a sample war.')).toBeVisible()
  await app.expectAccessible()

  await tabToAndPress('Until something happens')
  await tabToAndPress('Battle')
  await expectScreen('Battle')
  await tabToAndPress('Roll')
  for (const name of ['Commit round 1', 'Aftermath…', 'Apply']) await pressFocused(name)
  await expect(button('Back to the map')).toBeFocused()
  await tabToAndPress('Players’ dispatch…')
  const pdf = await app.save('dispatch.pdf', () => button('Export PDF…').press('Enter'))
  const dispatch = execFileSync('pdftotext', [pdf, '-'], { encoding: 'utf8' })
  expect(dispatch).toMatch(/Alphatian squadron/)
  expect(dispatch).toMatch(/Kestrel/)
})
