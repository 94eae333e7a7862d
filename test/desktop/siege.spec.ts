import { readFileSync } from 'node:fs'
import { expect, test } from './app'
import { commitRound, typeDice } from './battle-steps'
import { writeCampaign } from './campaigns/write'
import { importCampaign } from './stored'
import { chooseForce } from './voyage-steps'

test('a walled city is bombed, besieged by marines, relieved from the air, and at last changes hands', async ({
  app,
}) => {
  const { page } = app
  const button = (name) => page.getByRole('button', { name, exact: true })
  const helskir = page.getByRole('region', { name: 'Helskir', exact: true })
  const expectOnMap = (words) =>
    expect(page.locator('[data-place="Helskir"]')).toHaveAttribute('data-tip', `Helskir, a walled port. ${words}`)
  const news = page.getByRole('status', { name: 'Why the clock stopped' })
  async function openHelskir() {
    await app.goTo('Map')
    await page.getByRole('complementary', { name: 'Forces and news' }).waitFor()
    if (await button('All forces').isVisible()) await button('All forces').click()
    await app.pick('Places', 'Helskir')
  }
  async function advanceTo(day) {
    await button('Advance a day').click()
    await expect(page.getByTestId('campaign-date')).toHaveText(`${day} Nuwmont AC 1000`)
  }
  await importCampaign(app, JSON.parse(readFileSync(writeCampaign('raid', app.folder), 'utf8')))

  await openHelskir()
  await button('Fortify…').click()
  await page.getByLabel('Days of food now').fill('4')
  await page.getByLabel('Ballistas').fill('2')
  await app.expectAccessible()
  await button('Fortify').click()
  await expect(helskir).toContainText('Stone walls; 2 ballistas')
  await expect(helskir).toContainText('A fleet cannot hold ground')

  await expect(helskir).toHaveAttribute('aria-busy', 'false')
  const odds = await helskir.getByRole('list', { name: 'Battles' }).locator('strong').innerText()
  await button('Bomb it').click()
  await expect(page.getByTestId('odds-a')).toHaveText(odds)
  await typeDice(page, 100, 1)
  await commitRound(page)
  await button('End the engagement').click()

  await openHelskir()
  await expect(helskir.getByRole('button', { name: /^Town watch \d\d$/ })).toBeVisible()
  await helskir.getByRole('button', { name: /^Raiders/ }).click()
  await button('Land marines…').click()
  await page.getByLabel('The army’s name').fill('Marines')
  await page.getByRole('button', { name: /^Land \d+ people/ }).click()
  await expectOnMap('Held by Alphatia. Under siege')

  // The raiders stand off, and leave the siege to their marines.
  await app.pick('This force', 'Take off the map')
  await advanceTo(2)
  await button('Until something happens').click()
  await expect(news).toContainText('Helskir has eaten the last of its food')
  await openHelskir()
  await expect(helskir).toContainText('Starving: 10% die in 7 days')
  await button('Until something happens').click()
  await expect(news).toContainText('Squadron has come to the relief of Helskir')

  await app.expectAccessible()
  await button('Relieve it').click()
  await typeDice(page, 60, 50)
  await commitRound(page)
  await openHelskir()
  await expectOnMap('Held by Alphatia')

  await helskir.getByRole('button', { name: /^Squadron/ }).click()
  await app.pick('This force', 'Take off the map')
  await chooseForce(app, 'Marines')
  await app.pick('To a place', 'Helskir')
  await button('Give orders').click()
  // They fell back three hexes, and make 12 miles a day.
  for (const day of [9, 10, 11, 12]) await advanceTo(day)
  await openHelskir()
  await expect(helskir).toContainText('Under siege')
  await app.pick('Surrender', 'The garrison is taken prisoner')
  await expectOnMap('Held by Thyatis')

  await app.undo()
  await expectOnMap('Held by Alphatia. Under siege')
  await button('Redo').click()
  await app.goTo('Log')
  await expect(page.getByRole('main')).toContainText('The siege of Helskir was broken after 7 days')
  await expect(page.getByRole('main')).toContainText('Helskir surrendered to Thyatis')
})
