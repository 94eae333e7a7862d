import { expect, test } from './app'

async function typeInDialog(app) {
  await app.menu('new-campaign')
  await app.page.getByLabel('Campaign name').fill('Half a thought')
}

test('closing the window asks before it drops a dialog’s edits, and a shutdown does not wait', async ({ app }) => {
  const question = () => app.page.getByRole('dialog', { name: 'Close Skymarshal?' })
  await typeInDialog(app)
  await app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close())
  await expect(question()).toContainText('“New campaign” is not saved')
  await app.page.keyboard.press('Enter')
  await expect(question()).toBeHidden()
  await expect(app.page.getByLabel('Campaign name')).toHaveValue('Half a thought')

  await app.menu('quit')
  const closed = app.electron.waitForEvent('close')
  // The page may be gone before it can acknowledge the click.
  await question()
    .getByRole('button', { name: 'Discard and close' })
    .click()
    .catch(() => undefined)
  await closed

  await app.launch()
  await typeInDialog(app)
  await app.menu('quit')
  await expect(question()).toBeVisible()
  // As a shutdown does, this quits the app.
  await app.close()
})
