import { sumBy } from 'es-toolkit'
import { expect, test } from './app'
import { commitRound, typeDice } from './battle-steps'
import { exportedCampaign, importCampaign } from './stored'
import { chooseForce } from './voyage-steps'

const button = ({ page }, name) => page.getByRole('button', { name, exact: true })
const region = ({ page }, name) => page.getByRole('region', { name, exact: true })

const NATIONS = [
  ['Alphatia', 'blue', 'circle', ['Heldann']],
  ['Heldann', 'black', 'shield', ['Alphatia']],
  ['Thyatis', 'red', 'square', []],
]

/** The five fleets under three flags, of which two are at war, with money on. Gives their names. */
async function declareWar(app) {
  const { campaign, ...file } = await exportedCampaign(app)
  for (const [id, colour, shape, hostileTo] of NATIONS)
    campaign.factions[id] = { id, name: id, livery: { colour, shape }, hostileTo }
  const forces = Object.values(campaign.forces)
  forces.forEach((force, index) => (force.factionId = ['Alphatia', 'Heldann'][index] ?? 'Thyatis'))
  campaign.treasury.isOn = true
  await importCampaign(app, { ...file, campaign: { ...campaign, id: 'war', name: 'War' } })
  return forces.map(({ name }) => name)
}

/** In a steady wind and empty skies, so that no die decides what happens. */
async function giveCalmOrders(app) {
  await app.page.getByText('Altitude, storm orders and supplies').click()
  await app.page.getByLabel('Wind', { exact: true }).selectOption({ label: 'Simplified' })
  await app.page.getByLabel('Encounters').selectOption({ label: 'None' })
  await button(app, 'Give orders').click()
  await region(app, 'Forces').waitFor()
}

function hullLostBy({ campaign }, name) {
  const { units } = Object.values(campaign.forces).find((force) => force.name === name)
  const ships = units.flatMap(({ kind, vessels = [] }) => (kind === 'ship' ? vessels : []))
  return sumBy(ships, ({ count, damage }) => count * damage)
}

async function clickOn({ page }, selector) {
  const { x, y, width, height } = await page.locator(selector).boundingBox()
  await page.mouse.click(x + width / 2, y + height / 2)
}

test('five fleets of three nations fly for three weeks, and two meet, fight and pay for repairs', async ({ app }) => {
  const { page } = app
  const date = page.getByTestId('campaign-date')
  const [squadron, wing, ...others] = await declareWar(app)
  await app.goTo('Map')
  await button(app, 'Use the sketch').click()
  for (const [name, place] of [[squadron, 'Helskir'], [wing, 'Freiburg'], ...others.map((one) => [one, 'Thyatis'])]) {
    await chooseForce(app, name)
    await app.pick('At a place', place)
    await region(app, 'Forces').waitFor()
  }
  for (const [index, name] of others.entries()) {
    await chooseForce(app, name)
    await app.pick('To a place', ['Ylaruam', 'Specularum', 'Minrothad'][index])
    await giveCalmOrders(app)
  }

  await chooseForce(app, wing)
  await app.pick('To a place', 'Landfall')
  await expect(page.getByRole('button', { name: 'Give orders' })).toBeFocused()
  await app.pick('Then to', 'Alpha')
  await expect(page.getByRole('button', { name: 'Give orders' })).toBeFocused()
  await page.getByRole('application', { name: 'War map' }).press('Backspace')
  // From −50, 830 to 20, 1,008.
  await expect(region(app, 'Forecast')).toContainText('192 miles to Landfall')
  await app.expectAccessible()
  await giveCalmOrders(app)
  await chooseForce(app, squadron)
  await clickOn(app, `[data-force="${wing}"]`)
  await expect(page.getByRole('radio', { name: 'Pursue' })).toBeChecked()
  await expect(region(app, 'Can I catch them?')).toContainText('Most likely')
  await giveCalmOrders(app)
  await expect(region(app, 'Forces')).toContainText(`Pursuing ${wing}`)

  await button(app, 'To a date…').click()
  await page.getByLabel('How many').fill('3')
  await button(app, 'Advance').click()
  const contact = page.getByRole('region', { name: /^Contact: / })
  await expect(contact).toContainText('Landfall')
  await app.undo()
  await expect(date).toHaveText('1 Nuwmont AC 1000')
  await expect(contact).toBeHidden()
  await button(app, 'Redo').click()
  await expect(page.getByRole('status', { name: 'Why the clock stopped' })).toContainText(wing)
  await app.expectAccessible()
  await contact.getByRole('button', { name: 'Battle' }).click()
  await typeDice(page, 1, 50)
  await commitRound(page)
  await button(app, 'End the engagement').click()
  await button(app, 'Back to the map').click()

  const damage = hullLostBy(await exportedCampaign(app, 'fought.json'), wing)
  expect(damage).toBeGreaterThan(0)
  await chooseForce(app, squadron)
  await app.pick('To a place', 'Helskir')
  await giveCalmOrders(app)
  await chooseForce(app, wing)
  await page.getByRole('radio', { name: 'Repair' }).click()
  await expect(region(app, wing)).toContainText('Landfall')
  await page.keyboard.press('Enter')
  await expect(region(app, 'Forces')).toContainText('Repairing at Landfall')
  await button(app, 'Carry on to 22 Nuw').click()
  await expect(date).toHaveText('22 Nuwmont AC 1000')
  for (const port of ['Ylaruam', 'Specularum', 'Minrothad'])
    await expect(region(app, 'Forces')).toContainText(`In port at ${port}`)

  await app.restart()
  const file = await exportedCampaign(app)
  const mended = damage - hullLostBy(file, wing)
  expect(mended).toBeGreaterThan(0)
  // A hull point costs 200 gp in port, and no payday has come.
  expect(file.campaign.treasury.balances.Heldann).toBe(-200 * mended)
})
