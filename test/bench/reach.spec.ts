// Where a pegasus can go, from a click on it in the list of flyers to the frame that shows the region and its panel.
// The first is the first use after launch. The later figure is the median of the other five pegasi.
import { readFileSync } from 'node:fs'
import { expect, test } from '../desktop/app'
import { clickToFrame, relaunchWith } from './click-to-frame'
import { median, report } from './measure'

const PEGASI = 6
const { unit } = JSON.parse(readFileSync('resources/catalogue/mystara.json', 'utf8')).find(
  ({ unit }) => unit.name === 'Pegasus',
)

for (const rules of ['manoeuvres', 'fly-skill']) {
  test(`where a pegasus can go, under ${rules}`, async ({ app }) => {
    const squadrons = [
      { side: 'a', unit: { ...unit, count: PEGASI } },
      { side: 'b', unit: { ...unit, name: 'Foe', count: 1 } },
    ]
    await relaunchWith(app, () => ({ skirmishes: [{ draft: { rules, squadrons, perRank: 6 }, fight: null }] }))
    const pilot = () => app.page.getByRole('group', { name: 'Side A' }).getByRole('checkbox', { name: 'Pilot' })
    await app.goTo('Skirmish')
    await app.page.getByRole('button', { name: 'Begin the fight' }).click()
    // The screen opens on the first flyer that awaits an order, which would be the first use. Under the pilot none does.
    await pilot().click()
    await expect(pilot()).toBeChecked()
    await app.restart()
    const { page } = app
    await app.goTo('Skirmish')
    await pilot().click()
    await page.waitForTimeout(3000)

    const times = []
    for (let number = 1; number <= PEGASI; number++) {
      const row = page.getByRole('list', { name: 'Flyers' }).getByRole('button', { name: `Pegasus ${number}` })
      times.push(await clickToFrame(page, row.first(), 'path.reach[d^="M"]'))
      await page.getByRole('button', { name: 'Back to all flyers' }).click()
    }
    const target = rules === 'manoeuvres' ? { atMost: 30 } : {}
    report(`${rules}: where a pegasus can go, first`, times[0], 'ms', target)
    report(`${rules}: where a pegasus can go, later`, median(times.slice(1)), 'ms', target)
  })
}
