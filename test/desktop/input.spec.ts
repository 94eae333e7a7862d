import { expect, test } from './app'
import { commitRound, fightWorkedExample } from './battle-steps'
import { exportedCampaign } from './stored'
import { chooseForce } from './voyage-steps'

const button = (scope, name) => scope.getByRole('button', { name, exact: true })
const field = (scope, name) => scope.getByLabel(name, { exact: true })

async function typeOver(box, text) {
  await box.selectText()
  await box.page().keyboard.type(text)
}

/** With the pause of a real hand, in which the screen moves on. */
async function doubleClick(target) {
  await target.hover()
  const { mouse } = target.page()
  for (const clickCount of [1, 2]) {
    await mouse.down({ clickCount })
    await mouse.up({ clickCount })
    await target.page().waitForTimeout(300)
  }
}

test('Ctrl+Z undoes uncommitted typing, or else the last step', async ({ app }) => {
  const { page } = app
  await app.menu('new-fleet')
  await expect(field(page, 'Fleet name')).toBeFocused()
  const search = field(page, 'Add from the catalogue')
  const [griffons, wyverns] = [field(page, 'Griffon count'), field(page, 'Wyvern count')]
  await search.pressSequentially('12 griffon\n')
  await expect(griffons).toHaveValue('12')
  await search.pressSequentially('5 wyvern\n')
  await expect(wyverns).toHaveValue('5')

  await typeOver(griffons, '30')
  await button(page, 'Remove Wyvern').click()
  await expect(search).toBeFocused()
  await page.keyboard.type('roc')
  await page.keyboard.press('Control+z')
  await expect(search).toHaveValue('')
  await page.keyboard.press('Control+Shift+z')
  await expect(search).toHaveValue('roc')
  await page.keyboard.press('Control+z')
  await expect(wyverns).toBeHidden()
  await page.keyboard.press('Control+z')
  await expect(wyverns).toHaveValue('5')
  await expect(griffons).toHaveValue('30')

  // Stored typing is one step, and the box follows it without losing the focus.
  await typeOver(wyverns, '77')
  await page.keyboard.press('Control+z')
  await expect(wyverns).toHaveValue('5')
  await typeOver(wyverns, 'x')
  await page.keyboard.press('Control+z')
  await expect(wyverns).toHaveValue('5')
  const { campaign } = await exportedCampaign(app)
  expect(campaign.forces['fleet-6'].units.map(({ count }) => count)).toEqual([30, 5])

  const offer = button(page.getByRole('status'), 'Undo')
  await button(page, 'Remove Wyvern').click()
  await offer.click()
  await button(page, 'Remove Wyvern').click()
  await expect(offer).toBeVisible()
  await griffons.fill('8')
  await expect(offer).toBeHidden({ timeout: 4000 })
})

test('Enter goes from die to die, and leaves a secret tactic alone', async ({ app }) => {
  const { page } = app
  await field(page, 'Use tactics').check()
  await button(page, 'Choose unseen for Heldannic wing').click()
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toContainText(/4\s*Trap/)
  for (const key of ['4', 'Enter', 'Enter']) await page.keyboard.press(key)
  await expect(page.getByRole('dialog')).toBeHidden()
  await button(page, 'Reveal').click()
  await expect(field(page, 'Tactic of Heldannic wing').locator(':checked')).toHaveText('Trap')
  await field(page, 'Use tactics').uncheck()

  await field(page, 'd100 for Heldannic wing').press('Enter')
  await expect(button(page, 'Roll')).toBeFocused()
  await field(page, 'd100 for Heldannic wing').focus()
  await page.keyboard.type('77\n42')
  await page.keyboard.down('Enter')
  await expect(button(page, 'Commit round 1')).toBeFocused()
  await page.keyboard.down('Enter')
  await page.keyboard.up('Enter')
  await expect(page.getByTitle('d100', { exact: true })).toHaveText(['42', '77'])
  await commitRound(page)
})

test('a double click acts once, except on a stepper', async ({ app }) => {
  const { page } = app
  await app.goTo('Fleets')
  await page.getByRole('region', { name: 'Units' }).locator('.toggle').first().click()
  await page.locator('summary', { hasText: 'Aboard each' }).click()
  const groups = page.locator('details', { hasText: 'Aboard each' }).getByRole('button', { name: /^Remove / })
  await groups.first().waitFor()
  const before = await groups.count()
  await doubleClick(groups.first())
  await expect(groups).toHaveCount(before - 1)

  await app.goTo('Map')
  await chooseForce(app, 'Alphatian squadron')
  await page.getByRole('button', { name: /^Set out/ }).click()
  await doubleClick(button(page, 'Advance a day'))
  await expect(page.getByTestId('campaign-date')).toHaveText('2 Nuwmont AC 1000')
  await doubleClick(button(page, 'Undo'))
  await expect(page.getByRole('button', { name: /^Set out/ })).toBeVisible()
})

test('a menu opens above its dialog, and the skirmish’s steppers repeat', async ({ app }) => {
  const { page } = app
  await app.goTo('Skirmish')
  await page.getByRole('button', { name: /Griffon duel/ }).click()
  await page
    .getByRole('button', { name: /^Riders and figures of/ })
    .first()
    .click()
  const dialog = page.getByRole('dialog')
  await button(dialog, 'Add a character').click()
  await button(dialog, 'Add a weapon or wand').last().click()
  await page.getByRole('menuitem').first().click({ trial: true })
  await page.keyboard.press('Escape')
  await expect(page.getByRole('menu')).toBeHidden()
  await button(dialog, 'Add a weapon or wand').last().click()
  await page.getByRole('menuitem', { name: 'Something else' }).click()
  await expect(dialog).toContainText('New weapon')
  await button(dialog, 'Close').click()

  await button(page, 'Begin the fight').click()
  // The set-up has a Zoom in of its own, which the fight's replaces.
  await button(page, 'Play round 1').waitFor()
  await page.locator('.altitude').waitFor()
  await page.evaluate(() => {
    globalThis.clicks = 0
    document.addEventListener('click', () => globalThis.clicks++)
  })
  await doubleClick(button(page, 'Zoom in'))
  await doubleClick(page.locator('.altitude ~ button').first())
  expect(await page.evaluate(() => globalThis.clicks)).toBe(4)
})

test('Cancel keeps nothing, and Escape asks before it drops edits', async ({ app }) => {
  const { page } = app
  const dialog = page.getByRole('dialog')
  await fightWorkedExample(page)
  const { campaign } = await exportedCampaign(app)
  await button(page, 'Advance time…').click()
  await page.getByText('Change the recovery rolls').click()
  await typeOver(field(page, 'Heldannic wing: reaches home, in days'), '1\n')
  await expect(dialog).toContainText('Heldannic wing reached')
  await typeOver(field(page, 'Heldannic wing: reaches home, in days'), '30\n')
  await expect(dialog).not.toContainText('Heldannic wing reached')
  await button(dialog, 'Cancel').click()
  expect((await exportedCampaign(app)).campaign).toEqual(campaign)

  await app.goTo('Map')
  await app.pick('Set up', 'Encounter tables…')
  const firstTable = await field(page, 'Table').inputValue()
  await button(dialog, 'Add a table').click()
  await typeOver(field(page, 'Table'), 'Flocks')
  await button(dialog, firstTable).click()
  await field(page, 'Creature, row 1').fill('Flocks')
  await button(dialog, 'Flocks').click()
  await typeOver(field(page, 'Table'), 'Swarms')
  await page.keyboard.press('Tab')
  await expect(button(dialog, 'Delete table')).toBeDisabled()
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press('Escape')
  await expect(dialog.getByRole('alert')).toHaveText('Discard your changes?')
  await page.keyboard.press('Enter')
  await expect(button(dialog, 'Save')).toBeVisible()
  await app.menu('show:log')
  await button(dialog, 'Keep editing').click()
  await button(dialog, 'Save').click()
  await expect(dialog).toBeHidden()

  await app.pick('Set up', 'Encounter tables…')
  await expect(field(page, 'Creature, row 1')).toHaveValue('Swarms')
  await button(dialog, 'Remove row 1').click()
  await button(dialog, 'Close').click()
  await button(dialog, 'Discard').click()
  await app.pick('Set up', 'Encounter tables…')
  await expect(field(page, 'Creature, row 1')).toHaveValue('Swarms')
  await page.keyboard.press('Escape')
  await expect(dialog).toBeHidden()
})
