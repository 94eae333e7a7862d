import { expect, test } from './app'
import { commitRound, typeDice } from './battle-steps'
import { importWarOf } from './map-view-steps'

const AT_SEA = { east: 1100, north: 0 }

test('factions go to war, and their contact is caught, fought and told of across a restart', async ({ app }) => {
  await importWarOf(app, [{ point: AT_SEA }, { point: AT_SEA }])

  await app.goTo('Fleets')
  await app.page.getByRole('button', { name: 'Factions' }).click()
  await app.page.getByRole('button', { name: 'Add a faction' }).click()
  await expect(app.page.getByRole('region', { name: 'New faction' }).getByLabel('Name')).toBeFocused()
  await app.page.keyboard.type('Karameikos')
  await app.page.keyboard.press('Enter')
  const karameikos = app.page.getByRole('region', { name: 'Karameikos' })
  await karameikos.getByLabel('Add a force').selectOption('Squadron 2')
  await karameikos.getByRole('group', { name: 'At war with' }).getByRole('checkbox', { name: 'Nation 1' }).check()
  await expect(
    app.page
      .getByRole('region', { name: 'Nation 1' })
      .getByRole('group', { name: 'At war with' })
      .getByRole('checkbox', { name: 'Karameikos' }),
  ).toBeChecked()
  await app.expectAccessible()
  await app.page.keyboard.press('Escape')
  await expect(app.page.getByRole('navigation', { name: 'Fleets' })).toHaveText(
    /Nation 1\s*Squadron 1.*Karameikos\s*Squadron 2/s,
  )

  await app.goTo('Map')
  await app.page.getByRole('button', { name: 'Advance a day' }).click()
  const card = () => app.page.getByRole('region', { name: 'Contact: Squadron 1 and Squadron 2' })
  // They are of one speed, so the chance is 50%.
  await card().getByLabel('The evader’s d100').fill('51')
  await app.expectAccessible()
  await card().getByRole('button', { name: 'Squadron 1 evades 50%' }).click()
  await expect(card()).toContainText('+30: Squadron 1 was caught trying to get away')
  const odds = await card().locator('strong').first().innerText()
  await card().getByRole('button', { name: 'Battle' }).click()
  await expect(app.page.getByRole('region', { name: 'Second side' })).toContainText('+30 Squadron 1 was caught')
  await expect(app.page.getByTestId('odds-a')).toHaveText(odds)

  await app.restart()
  await app.goTo('Map')
  await card().getByRole('button', { name: 'To the battle' }).click()
  await typeDice(app.page, 1, 100)
  await commitRound(app.page)
  await app.goTo('Map')
  await expect(card()).toContainText('Victory for Squadron 2')
})
