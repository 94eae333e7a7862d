// The first 1,000 fights after launch, of four griffons against two wyverns under Classes, from the click on Forecast
// to the frame with the finished charts. The screen warms two threads when it shows a fight, so the figure depends on
// how soon the click comes: after a look at the set-up, or at once.
import { readFileSync } from 'node:fs'
import { test } from '../desktop/app'
import { clickToFrame, relaunchWith } from './click-to-frame'
import { report } from './measure'

const FINISHED = 'dialog progress[value="1000"] + [role=status][aria-busy=false]'
const entries = JSON.parse(readFileSync('resources/catalogue/mystara.json', 'utf8'))
const squadron = (side, name, count) => ({
  side,
  unit: { ...entries.find(({ unit }) => unit.name === name).unit, count },
})
const draft = { squadrons: [squadron('a', 'Griffon', 4), squadron('b', 'Wyvern', 2)], perRank: 6 }

for (const [when, pause] of [
  ['four seconds after the screen opens', 4000],
  ['the moment that it opens', 0],
]) {
  test(`the first 1,000 fights, ${when}`, async ({ app }) => {
    await relaunchWith(app, () => ({ skirmishes: [{ draft, fight: null }] }))
    const { page } = app
    await app.goTo('Skirmish')
    const button = page.getByRole('button', { name: 'Forecast', disabled: false })
    await button.waitFor()
    await page.waitForTimeout(pause)
    report(`the first 1,000 fights, ${when}`, await clickToFrame(page, button, FINISHED), 'ms', { atMost: 400 })
    await page.keyboard.press('Escape')
    report('the next 1,000', await clickToFrame(page, button, FINISHED), 'ms', { atMost: 400 })
  })
}
