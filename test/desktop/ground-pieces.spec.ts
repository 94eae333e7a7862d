import { expect, test } from './app'
import { writeCampaign } from './campaigns/write'

const button = (scope, name) => scope.getByRole('button', { name })

/** Runs in the page at every frame, since the button goes when the forecasts finish. */
function stopForecasting() {
  const stop = [...document.querySelectorAll('button')].find((one) => one.textContent.trim() === 'Stop forecasting')
  stop?.click()
  return stop !== undefined
}

test('the party bombs a tower silent, and the stronghold is the weaker for it', async ({ app }) => {
  const { page } = app
  const path = writeCampaign('besieged', app.folder)
  await app.resize(1280, 720)
  await app.goTo('Campaign')
  await app.answerDialogs(path)
  await button(page, 'Import…').click()
  await expect(page.getByText(/^Imported /)).toBeVisible()

  await Promise.all([page.waitForFunction(stopForecasting), app.goTo('Battle')])
  const offer = page.getByRole('listitem', { name: 'Silence a tower' })
  await expect(offer).toContainText(/Silence the wide tower and your side goes from [\d.]+% to [\d.]+%/)
  await expect(button(page, 'Forecast')).toHaveText('Forecast')
  await button(offer, 'Fly it').click()

  // The ship starts over the tower, which its archers have left.
  await button(page, 'Riders and figures of Wide tower').click()
  await page.getByLabel('Archers', { exact: true }).fill('0')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('region', { name: 'Side B' })).not.toContainText('60 archers')
  await page.keyboard.press('Escape')
  await page.getByRole('img', { name: /Kestrel:/ }).click()
  await page.getByLabel('East, ft').fill('900')
  await page.keyboard.press('Enter')
  await app.expectAccessible()
  await button(page, 'Begin the fight').click()

  await page.getByLabel('Whose dice are asked for').selectOption({ label: 'Ask for everyone’s dice' })
  await page.getByLabel('Target', { exact: true }).selectOption({ label: 'The wide tower' })
  await expect(page.getByLabel('Action', { exact: true })).toHaveValue(/./)
  await expect(page.getByRole('list', { name: 'Chances' })).toContainText(
    /Rocks × 12 at The wide tower\s+needs 16 \(whatever the AC\)\s*25%/,
  )
  await button(page, 'Play round 1').click()
  const asked = page.getByRole('region', { name: 'The die asked for' })
  await expect(asked.getByRole('textbox')).toBeFocused()
  await page.keyboard.press('Shift+Enter')
  await expect(page.getByRole('log')).toContainText('bombs the wide tower')

  await button(page, 'Back to all flyers').click()
  await button(page.getByRole('list', { name: 'Flyers' }), /^The wide tower/).click()
  await app.pick('More', 'Override…')
  await page.getByLabel(/^Hit points, of 350/).fill('0')
  await button(page.getByRole('dialog'), 'Override').click()
  await button(page, 'Aftermath…').click()
  const sheet = page.getByRole('dialog')
  await expect(sheet).toContainText('Silence the wide tower: success')
  await expect(sheet).toContainText(/Fort Doom lost 1 wide tower, 1 ballista,? and 1 heavy catapult/)
  await button(sheet, 'Apply').click()
  await button(page, 'Back to the battle').click()
  await expect(page.getByRole('region', { name: 'Missions done' })).toContainText('A tower silenced +10')
})
