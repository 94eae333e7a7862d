import { readFileSync } from 'node:fs'
import { expect, test } from './app'

test('a DM funds the party, trades, pays wages, plans to a budget and exports the ledger', async ({ app }) => {
  const { page } = app
  const show = (name) => page.getByRole('radio', { name }).check()
  const press = (name) => page.getByRole('button', { name, exact: true }).click()
  const enter = async (label, text) => {
    await page.getByLabel(label, { exact: true }).fill(text)
    await page.keyboard.press('Enter')
  }
  const balance = page.getByRole('region', { name: 'Purse of the party' }).getByTestId('balance')

  await app.goTo('Campaign')
  await show('Money')
  await press('Turn money on')
  await press('New line…')
  await page.getByLabel('Gold', { exact: true }).fill('1,000,000 gp')
  await enter('Note', '=A dragon’s hoard')
  await expect(balance).toHaveText('1,000,000 gp')

  await show('Rates')
  await enter('Creature, a Hit Die', '500')
  await expect(page.getByText('Usually 1,000')).toBeVisible()
  await app.expectAccessible()

  // A griffon has 7 Hit Dice.
  await show('Forces')
  await page.getByLabel('Force', { exact: true }).selectOption({ label: 'Heldannic wing' })
  await page.getByLabel('Paid by').selectOption({ label: 'The party' })
  await press('Buy…')
  await enter('Search the catalogue and your designs', '4 griffon')
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText(
    'The party pays 14,000 gp, and is left with 986,000 gp.',
  )
  await app.expectAccessible()
  await press('Buy')
  await expect(balance).toHaveText('986,000 gp')
  await press('Sell…')
  await page.getByLabel('Unit').selectOption({ label: 'Griffon' })
  await enter('How many', '4')
  await expect(balance).toHaveText('993,000 gp')
  await app.expectAccessible()

  await app.goTo('Plan')
  await show('Advisor')
  await page.getByLabel('Advice for').selectOption({ label: 'Heldannic wing' })
  await enter('Budget, in gp', '500,000')
  const bestBuy = page.getByRole('region', { name: 'Best buy' })
  const promised = await bestBuy.getByTestId('bought').innerText()
  const [, price] = /% for ([\d,]+) gp/.exec(await bestBuy.innerText())
  await app.expectAccessible()
  await press('Try all this')
  await expect(page.getByTestId('chance-b')).toHaveText(promised)
  await expect(page.getByRole('region', { name: 'What if' })).toContainText(`Costs the party ${price} gp`)
  await press('Apply to campaign')
  await expect(page.getByRole('region', { name: 'What if' })).toBeHidden()
  await app.goTo('Campaign')
  await expect(balance).toHaveText(`${(993_000 - price.replaceAll(',', '')).toLocaleString('en')} gp`)
  await app.undo()
  await expect(balance).toHaveText('993,000 gp')

  await expect(page.locator('[aria-busy=true]')).toHaveCount(0)
  const foreseen = await page.getByText('In a month:').locator('b').innerText()
  await show('General')
  await press('Advance time…')
  await enter('How many', '4')
  await expect(page.getByRole('dialog')).toBeHidden()
  await show('Money')
  await show('Ledger')
  await expect(balance).toHaveText(foreseen)
  await expect(page.getByRole('table', { name: 'Ledger' }).getByRole('row').nth(1)).toContainText('Wages')
  await app.expectAccessible()

  await page.getByLabel('Search the ledger').fill('hoard')
  const csv = readFileSync(await app.save('ledger.csv', () => press('Export CSV…')), 'utf8')
  expect(csv.trim().split('\r\n').slice(1)).toEqual([
    `1 Nuwmont AC 1000,1000,1,1,The party,Income,,"'=A dragon’s hoard",1000000,1000000`,
  ])
})
