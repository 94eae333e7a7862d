import { expect } from '@playwright/test'

export async function flyADay(app, choices) {
  const helm = app.page.getByRole('region', { name: 'Next day' })
  const day = await helm.getByRole('heading').innerText()
  const orders = { Wind: 'Strong breeze', Direction: 'Crosswind', Encounter: 'None', ...choices }
  for (const [name, label] of Object.entries(orders)) await helm.getByLabel(name).selectOption({ label })
  await app.page.getByRole('button', { name: 'Fly a day' }).click()
  await expect(app.page.getByRole('heading', { name: day, exact: true })).toBeHidden()
}
