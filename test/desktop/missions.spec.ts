import { expect, test } from './app'

const button = (scope, name) => scope.getByRole('button', { name })

test('the sample’s party is offered a mission, flies it, and turns the battle', async ({ app }) => {
  const { page } = app
  const offer = page.getByRole('listitem', { name: 'Strike at the leader' })
  await app.resize(1280, 720)
  await app.goTo('Battle')
  await button(page, 'Attach it to Alphatian squadron').click()
  // A lead of 34 wins 77.89% of the dice pairs. With +30 and +10 it is 74, which loses or ties 351 of them.
  await expect(offer).toContainText('Strike down Wulf von Adlerstein and your side goes from 77.9% to 96.5%')
  await expect(offer).toContainText('If it fails, your side has 70.7%')
  await expect(page.locator('main :focus')).toContainText('Strike down Wulf von Adlerstein')
  await expect(offer).toContainText(/succeeds [\d.]+%.*\(50 trials, /s, { timeout: 60_000 })
  await expect(button(page, 'Stop forecasting')).toBeHidden({ timeout: 60_000 })

  await button(offer, 'Details').click()
  await offer.getByLabel('Waffenadler, of 25').fill('0')
  await page.keyboard.press('Enter')
  await expect(offer).toContainText('against the flagship Sturmkondor.')
  await app.expectAccessible()
  await button(offer, 'Fly it').click()
  await expect(page.getByText('Wulf von Adlerstein is now a character')).toBeVisible()
  await button(page, 'Begin the fight').click()
  await expect(page.getByText('Kill or capture Wulf von Adlerstein').first()).toBeVisible()

  // The sample's dice differ from run to run, so the DM breaks off and gives the verdict on the sheet.
  await app.restart()
  await app.goTo('Battle')
  await button(app.page, 'Go to the skirmish').click()
  await app.pick('Finish', 'End it here, undecided')
  await button(app.page, 'Aftermath…').click()
  const sheet = app.page.getByRole('dialog')
  await expect(sheet).toContainText('Strike down Wulf von Adlerstein: failure')
  await sheet.getByLabel('The mission succeeded').check()
  await expect(sheet).toContainText('77.9% → 96.5%')
  await button(sheet, 'Apply').click()
  await button(app.page, 'Back to the battle').click()
  const done = app.page.getByRole('region', { name: 'Missions done' })
  await expect(done).toContainText('Foe’s leader removed +30; The party’s heroics +10')

  await app.undo()
  await expect(done).toBeHidden()
  await expect(app.page.getByText('awaits its aftermath')).toBeVisible()
})
