import { expect, test } from './app'
import { fightWorkedExample } from './battle-steps'
import { importCampaign } from './stored'
import { sampleWithoutParty } from './without-party'

test('a handout opens on the side of the player characters, and is offered under its own name', async ({ app }) => {
  const { page } = app
  const file = await sampleWithoutParty(app)
  Object.assign(file.campaign, { id: 'second-side', name: 'The second side' })
  const { units, factionId } = file.campaign.forces['fleet-2']
  const location = { at: 'aboard', vesselId: 'flagship', seat: 0 }
  units[1].vessels = [{ id: 'flagship' }]
  file.campaign.characters.zandra = { id: 'zandra', name: 'Zandra', player: true, factionId, location }
  await importCampaign(app, file)
  await app.goTo('Battle')
  await fightWorkedExample(page)

  await app.pick('Export report', 'Players’ handout…')
  await expect(page.getByRole('radio', { name: 'For Heldannic wing' })).toBeChecked()
  await expect(page.getByRole('dialog')).toContainText('Losses of Heldannic wing')
  await expect(page.getByRole('dialog')).not.toContainText('357')

  await app.inMain(({ dialog }) => {
    dialog.showSaveDialog = async (_, { defaultPath }) => {
      globalThis.offered = defaultPath
      return { canceled: true, filePath: '' }
    }
  })
  await page.getByRole('button', { name: 'Export…', exact: true }).click()
  await expect
    .poll(() => app.inMain(() => globalThis.offered ?? ''))
    .toMatch(/Handout for Heldannic wing - Alphatian squadron.*\.pdf$/)
})

test('with several fleets, Battle shows each side’s chance as Plan does', async ({ app }) => {
  const chances = app.page.getByRole('region', { name: 'Win chances' })
  await expect(app.page.getByTestId('odds-a')).toBeVisible()
  await expect(chances).toBeHidden()
  await app.page.getByRole('button', { name: 'Add an ally' }).last().click()
  await expect(chances).toContainText('2 pairings')
  const shown = await chances.textContent()
  await app.goTo('Plan')
  await expect(app.page.getByRole('heading', { level: 1, name: 'Plan' })).toBeVisible()
  await expect(chances).toHaveText(shown)
})

test('the party’s ship is attached in one click, fights in its host’s pairing, and is detached in one', async ({
  app,
}) => {
  const { page } = app
  const file = await sampleWithoutParty(app)
  Object.assign(file.campaign, { id: 'attached', name: 'With the party' })
  const { units, factionId, name } = file.campaign.forces['fleet-4']
  units[0].vessels = [{ id: 'mount' }]
  const location = { at: 'aboard', vesselId: 'mount', seat: 0 }
  file.campaign.characters.zandra = { id: 'zandra', name: 'Zandra', player: true, factionId, location }
  await importCampaign(app, file)
  await app.goTo('Battle')

  const dice = page.getByLabel(/^d100 for/)
  await page.getByRole('button', { name: `Attach ${name} to Alphatian squadron` }).click()
  await expect(page.getByRole('region', { name: 'First side' })).toContainText(`With ${name}`)
  await expect(dice).toHaveCount(2)
  await expect(page.getByRole('region', { name: 'First side' }).locator(':scope:focus-within')).toBeVisible()
  await app.expectAccessible()

  await page.getByRole('button', { name: `Detach ${name}` }).click()
  await expect(dice).toHaveCount(4)
  await expect(page.getByRole('region', { name: 'First side' }).locator(':scope:focus-within')).toBeVisible()

  await page.getByRole('button', { name: `Leave out ${name}` }).click()
  await page.getByRole('button', { name: 'Add an ally' }).first().click()
  await page.getByLabel('First side’s fleet 2').selectOption({ label: name })
  await expect(page.getByRole('button', { name: `Detach ${name}` })).toBeVisible()
})
