import { execFileSync } from 'node:child_process'
import { expect, test } from './app'
import { fightSampleBattle } from './battle-steps'

test('a new user goes from the sample war to a finished battle and its dispatch', async ({ unlaunched: app }) => {
  const { page } = await app.launch({ args: ['.'] })
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Map')
  await expect(page.getByText('This is a sample war.')).toBeVisible()
  await app.expectAccessible()

  await fightSampleBattle(page)
  await page.getByRole('button', { name: 'Players’ dispatch…' }).click()
  const pdf = await app.save('dispatch.pdf', () => page.getByRole('button', { name: 'Export PDF…' }).click())
  const dispatch = execFileSync('pdftotext', [pdf, '-'], { encoding: 'utf8' })
  expect(dispatch).toMatch(/Alphatian squadron/)
  expect(dispatch).toMatch(/Kestrel/)
})
