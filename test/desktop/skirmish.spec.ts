import { readFileSync } from 'node:fs'
import { expect, test } from './app'
import { exportedCampaign } from './stored'

const button = ({ page }, name) => page.getByRole('button', { name })
const counter = ({ page }, name) => page.getByRole('img', { name: new RegExp(`^${name}:`) })
const order = ({ page }) => page.getByRole('status', { name: 'Order' })
const log = ({ page }) => page.getByRole('log')

async function setUp(app, scenario, system = 'Classes') {
  await app.goTo('Skirmish')
  await button(app, scenario).click()
  await app.page.getByRole('radio', { name: system }).click()
}

async function begin(app) {
  await button(app, 'Begin the fight').click()
  await expect(order(app)).toContainText('Click where to fly')
}

async function addFlyers(app, side, text, name) {
  await app.page.getByRole('region', { name: side }).getByRole('combobox').fill(text)
  await app.page.getByRole('option', { name }).first().click()
}

async function sendWaffenadler(app) {
  const { page } = app
  await page.getByRole('region', { name: 'Side A' }).getByRole('button', { name: 'From a fleet' }).click()
  await page.getByRole('menuitem', { name: 'Heldannic wing' }).click()
  await page
    .getByLabel(/Waffenadler.* sent/)
    .first()
    .fill('1')
  await button(app, 'Send 1 flyer').click()
  await expect(page.getByRole('dialog')).toBeHidden()
}

/** Once the map has come to rest. */
async function centreOf(app, name) {
  await counter(app, name).hover()
  // A counter is drawn about its own origin.
  return counter(app, name).evaluate((element) => ({ x: element.getScreenCTM().e, y: element.getScreenCTM().f }))
}

/** The duellists start 1,200 feet apart, which gives the map's scale. */
async function clickAhead(app, feet) {
  const [own, foe] = [await centreOf(app, 'Tawny griffon'), await centreOf(app, 'Grey griffon')]
  await app.page.mouse.click(own.x + ((foe.x - own.x) * feet) / 1200, own.y)
}

async function playRound(app, number) {
  await button(app, `Play round ${number}`).click()
  await expect(log(app).getByRole('heading', { name: new RegExp(`^Round(s \\d+ to)? ${number}$`) })).toBeVisible()
}

async function overrideHitPoints(app, hp) {
  await app.pick('More', 'Override…')
  await app.page.getByLabel(/^(Hit points|Hull), of/).fill(String(hp))
  await app.page.getByRole('dialog').getByRole('button', { name: 'Override' }).click()
}

test('a round by mouse is undone, the pilot finishes, and the report is exported', async ({ app }) => {
  const { page } = app
  await app.goTo('Skirmish')
  await expect(button(app, /Griffon duel/)).toBeVisible()
  await app.expectAccessible()
  await setUp(app, /Griffon duel/)
  await begin(app)

  await clickAhead(app, 270)
  await expect(order(app)).toHaveText('Straight 9.')
  await expect(page.getByRole('list', { name: 'Chances' })).toContainText('Range 1,200 ft')
  await app.expectAccessible()
  await playRound(app, 1)
  await page.getByLabel('Show moves').check()
  await expect(log(app)).toContainText('The tawny griffon flies straight 9, ending at 1,000 feet')

  await app.undo()
  await expect(button(app, 'Play round 1')).toBeVisible()
  await expect(order(app)).toHaveText('Straight 9.')

  await app.pick('Finish', 'Let the pilot finish')
  await expect(page.getByRole('region', { name: 'Result' })).toContainText(
    /Victory for|Undecided|Both sides were beaten/,
  )
  await app.expectAccessible()
  const report = readFileSync(await app.save('duel.html', () => app.pick('Export report', 'Web page…')), 'utf8')
  for (const part of ['Griffon duel', 'Flight paths', 'Flyers still fighting']) expect(report).toContain(part)
  expect(report).not.toContain('THAC0')

  await page.getByRole('slider', { name: 'Timeline' }).fill('0')
  await expect(counter(app, 'Grey griffon')).toHaveAccessibleName('Grey griffon: 31 of 31 hp, 1,000 ft up')
  await button(app, 'Replay').click()
  await expect(page.getByText('After round 2', { exact: true })).toBeVisible()
})

for (const [system, words] of [
  ['Table', 'straight 30″'],
  ['Manoeuvres', 'straight 30'],
  ['Fly skill', 'straight 60'],
]) {
  test(`a round is flown by hand under ${system}`, async ({ app }) => {
    await setUp(app, /Griffon duel/, system)
    await begin(app)
    await clickAhead(app, 300)
    await expect(order(app)).toContainText(words, { ignoreCase: true })
    await playRound(app, 1)
    await app.page.getByLabel('Show moves').check()
    await expect(log(app)).toContainText(`The tawny griffon flies ${words}, ending at 1,000 feet`)
  })
}

test('a Fly check shows its DC and chance first, and takes a typed die', async ({ app }) => {
  const { page } = app
  await setUp(app, /Griffon duel/, 'Fly skill')
  await begin(app)
  await page.keyboard.press('ArrowUp')
  await expect(page.getByRole('list', { name: 'Chances' })).toContainText(/Fly check to .*DC 10.*\d+%/)
  await page.keyboard.press('Control+Enter')
  await expect(log(app)).toContainText('The tawny griffon makes a Fly check')

  for (const [die, result] of [
    [20, 'passes'],
    [1, 'fails'],
  ]) {
    await page.getByRole('radio', { name: 'Dice' }).click()
    await page
      .getByRole('textbox', { name: /Tawny griffon/ })
      .first()
      .fill(String(die))
    await page.getByRole('radio', { name: 'Log' }).click()
    await expect(log(app)).toContainText(new RegExp(`DC 10: rolls ${die} [^.]* ${result}`))
  }
})

test('a path is plotted by keyboard, and an illegal one is refused with its reason', async ({ app }) => {
  const press = async (...keys) => {
    for (const key of keys) await app.page.keyboard.press(key)
  }
  await setUp(app, /Griffon duel/)
  await begin(app)
  await press(...Array(12).fill('ArrowUp'), 'ArrowLeft', 'ArrowLeft', 'ArrowLeft')
  await expect(order(app)).toContainText('class D turns 60° a round')
  await button(app, 'Play round 1').click()
  await expect(app.page.getByRole('alert').filter({ hasText: 'Tawny griffon: ' })).toContainText('turns 60° a round')

  await app.page.getByRole('application', { name: 'Map' }).focus()
  await press('ArrowRight', 's')
  await expect(order(app)).toHaveText('Straight 12, left 60°, down 10 feet.')
  await press('Control+Enter')
  await expect(counter(app, 'Tawny griffon')).toHaveAccessibleName(/990 ft up/)

  await press('h')
  await expect(app.page.getByLabel('The pilot flies this one')).toBeChecked()
  await press('ArrowUp')
  await expect(app.page.getByRole('status').filter({ hasText: 'The pilot is in charge of' })).toBeVisible()
  await button(app, 'Take over').click()
  await expect(app.page.getByLabel('The pilot flies this one')).not.toBeChecked()

  // With no time between them for the first to be stored.
  await app.page.getByRole('application', { name: 'Map' }).evaluate((map) => {
    for (const key of ['h', 'h', 'ArrowUp']) map.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }))
  })
  await expect(order(app)).toContainText('Straight 1')
  await expect(app.page.getByLabel('The pilot flies this one')).not.toBeChecked()
})

test('a flight is placed by dragging, given a rider, and ordered as one', async ({ app }) => {
  const { page } = app
  await app.goTo('Skirmish')
  await addFlyers(app, 'Side A', '3 griffon', /^3 × Griffon/)
  await addFlyers(app, 'Side B', 'wyvern', /^Wyvern/)
  await button(app, 'Riders and figures of Griffon').click()
  await button(app, 'Add a character').click()
  await page.getByRole('dialog').getByLabel('Hit points', { exact: true }).fill('44')
  await page.keyboard.press('Enter')
  await app.expectAccessible()
  await button(app, 'Close').click()

  const [own, foe] = [await centreOf(app, 'Griffon 2'), await centreOf(app, 'Wyvern')]
  await page.mouse.down()
  await page.mouse.move(foe.x + (foe.x - own.x) / 20, foe.y, { steps: 4 })
  await page.mouse.up()
  await counter(app, 'Wyvern').click()
  await expect(page.getByLabel('East, ft')).toHaveValue('660')

  await begin(app)
  await expect(page.getByRole('row', { name: /Rider/ })).toContainText('44 of 44 hp')
  await app.pick('More', 'Select its whole flight')
  await counter(app, 'Wyvern').click()
  await expect(page.getByRole('list', { name: 'Chances' })).toContainText('Range')
  await button(app, 'Back to all flyers').click()
  await expect(page.getByRole('list', { name: 'Flyers' }).getByRole('listitem')).toHaveCount(4)
  await expect(page.getByText('no order')).toHaveCount(0)
})

test('an unfinished fight, its override and its unplayed order survive a restart', async ({ app }) => {
  await setUp(app, /Griffon duel/)
  await begin(app)
  await button(app, 'Advance to contact').click()
  await expect(log(app)).toContainText('Only flying')
  const comingRound = (await button(app, 'Play round').innerText()).trim()
  await overrideHitPoints(app, 25)
  await expect(log(app)).toContainText('The DM rules that the tawny griffon is at 25 hit points')
  await button(app, 'Fly one step').click()
  await expect(order(app)).toContainText('Straight 1.')

  await app.restart()
  await app.goTo('Skirmish')
  await expect(button(app, comingRound)).toBeVisible()
  await expect(counter(app, 'Tawny griffon')).toHaveAccessibleName(/25 of 31 hp/)
  await counter(app, 'Tawny griffon').click()
  await expect(order(app)).toContainText('Straight 1.')
})

test('losses go back to the fleet, and the result becomes heroics', async ({ app }) => {
  const { page } = app
  await app.goTo('Skirmish')
  await sendWaffenadler(app)
  await addFlyers(app, 'Side B', 'wyvern', /^Wyvern/)
  await begin(app)
  const hull = Number(/(\d+) of/.exec(await page.getByRole('region', { name: 'Selected flyer' }).innerText())[1])
  await overrideHitPoints(app, hull - 7)
  await expect(log(app)).toContainText('The DM rules')
  await app.pick('Finish', 'End it here')

  const result = page.getByRole('region', { name: 'Result' })
  await button(app, 'Aftermath…').click()
  await expect(page.getByRole('dialog')).toContainText('Heldannic wing lost 7 hull')
  await page.getByRole('button', { name: 'Apply', exact: true }).click()
  await expect(result).toContainText('Its aftermath has been applied')

  await button(app, 'Use as heroics…').click()
  // The fight was undecided, so neither success nor failure is suggested.
  await expect(button(app, 'Add to the battle')).toBeDisabled()
  await page.getByLabel('Modifier').selectOption({ label: 'PC leader succeeds: +20' })
  await expect(page.getByLabel('It goes to').locator('option:checked')).toHaveText('Heldannic wing')
  await button(app, 'Add to the battle').click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Battle')
  // The sample campaign's battle has the Heldannic wing as its second side.
  const ticks = page.getByRole('checkbox', { name: 'PC leader succeeds', includeHidden: true })
  await expect(ticks.last()).toBeChecked()
  await expect(ticks.first()).not.toBeChecked()
})

test('a forecast streams, stops when told, and compares the four systems', async ({ app }) => {
  await setUp(app, /three wyverns/)
  await button(app, 'Forecast').click()
  const dialog = app.page.getByRole('dialog', { name: 'Forecast' })
  const status = dialog.getByRole('status')
  await dialog.getByRole('radio', { name: '100,000' }).click()
  await expect(status).toHaveText(/^[1-9][\d,]* of 100,000 fights$/)
  await button(app, 'Stop').click()
  await expect(status).toHaveText(/^Stopped at [1-9][\d,]* of 100,000 fights$/)
  await expect(dialog.locator(':focus')).toContainText('Stopped at')
  await expect(dialog.getByRole('img', { name: /^Chance of dying: Fighter/ })).toBeVisible()
  await app.expectAccessible()

  await dialog.getByRole('radio', { name: '100', exact: true }).click()
  await dialog.getByRole('radio', { name: 'All four systems' }).click()
  await expect(status).toHaveText('400 fights')
  await expect(dialog.getByRole('img', { name: /chance of winning/ })).toHaveCount(4)
})

test('a height is chosen, a counter is moved by hand, and play goes on from an earlier moment', async ({ app }) => {
  const { page } = app
  await setUp(app, /Griffon duel/)
  await begin(app)
  await clickAhead(app, 360)
  await expect(order(app)).toHaveText('Straight 12.')
  // Climbing halves the distance, and the clicked spot is not forgotten.
  await page.keyboard.press('w')
  await expect(order(app)).toHaveText('Straight 6, up 10 feet.')
  await page.keyboard.press('s')
  await expect(order(app)).toHaveText('Straight 12.')
  await clickAhead(app, 270)
  await expect(order(app)).toHaveText('Straight 9.')
  await page.getByRole('slider', { name: 'Altitude' }).fill('900')
  await expect(order(app)).toHaveText('Straight 9, down 100 feet: a dive.')

  await button(app, 'Move counters by hand').click()
  const foe = await centreOf(app, 'Grey griffon')
  await page.mouse.down()
  await page.mouse.move(foe.x - 80, foe.y, { steps: 4 })
  await page.mouse.up()
  await expect(log(app)).toContainText('The DM rules that the grey griffon is at a new position')
  await playRound(app, 1)
  await expect(counter(app, 'Tawny griffon')).toHaveAccessibleName(/900 ft up/)

  await page.getByRole('slider', { name: 'Timeline' }).fill('0')
  await button(app, 'Play on from here').click()
  await expect(page.getByRole('application')).toBeFocused()
  await expect(page.getByRole('slider', { name: 'Timeline' })).toBeDisabled()
  await expect(button(app, 'Play round 1')).toBeEnabled()
  await app.undo()
  await expect(button(app, 'Play round 2')).toBeEnabled()
})

test('a run of orders is one undo step, and End it here takes the moment on show', async ({ app }) => {
  const { page } = app
  await setUp(app, /Griffon duel/)
  await begin(app)
  for (let step = 0; step < 9; step++) await page.keyboard.press('ArrowUp')
  await expect(order(app)).toHaveText('Straight 9.')
  await playRound(app, 1)
  await app.undo()
  await expect(order(app)).toHaveText('Straight 9.')
  await app.undo()
  await expect(order(app)).toContainText('Click where to fly')

  await playRound(app, 1)
  await playRound(app, 2)
  await button(app, 'Earlier').click()
  await expect(page.getByText('After round 1', { exact: true })).toBeVisible()
  await app.pick('Finish', 'End it here')
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('Broken off undecided')
  await expect(log(app).getByRole('heading')).toHaveText(['Round 1'])
})

test('a hero typed onto a fleet’s ship outlasts sending again, and her death is not dropped unasked', async ({
  app,
}) => {
  const { page } = app
  await app.goTo('Skirmish')
  await sendWaffenadler(app)
  await addFlyers(app, 'Side B', 'wyvern', /^Wyvern/)
  await button(app, /Riders and figures of .*Waffenadler/).click()
  await button(app, 'Add a character').click()
  await expect(page.getByRole('dialog')).toContainText('level 5')
  await button(app, 'Close').click()
  await sendWaffenadler(app)
  await expect(page.getByRole('region', { name: 'Side A' })).toContainText('Hero · from Heldannic wing')

  await begin(app)
  await app.pick('More', 'Override…')
  await page.getByLabel('Who', { exact: true }).selectOption({ label: 'Hero' })
  await page.getByLabel(/^Hit points, of/).fill('0')
  await page.getByRole('dialog').getByRole('button', { name: 'Override' }).click()
  await expect(log(app)).toContainText('The DM rules')
  await app.pick('Finish', 'End it here')
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('Hero is dead.')

  await button(app, 'New skirmish').click()
  const dialog = page.getByRole('dialog', { name: /^Aftermath/ })
  await expect(dialog).toContainText('Hero is dead.')
  await app.expectAccessible()
  await button(app, 'Discard').click()
  await expect(page.getByRole('heading', { name: 'An empty sky' })).toBeVisible()
  await app.undo()
  await button(app, 'New skirmish').click()
  await dialog.getByRole('button', { name: 'Apply', exact: true }).click()
  await expect(page.getByRole('heading', { name: 'An empty sky' })).toBeVisible()
  const { campaign } = await exportedCampaign(app)
  expect(Object.values(campaign.characters).find(({ name }) => name === 'Hero').location).toEqual({ at: 'dead' })
})

test('a round stops for the players’ dice, through an undo and a restart', async ({ app }) => {
  const asked = () => app.page.getByRole('region', { name: 'The die asked for' })
  const box = () => asked().getByRole('textbox')
  const type = (keys) => app.page.keyboard.type(keys)
  await app.resize(1280, 720)
  await setUp(app, /three wyverns/)
  await begin(app)
  // The wyverns are out of bowshot for two rounds.
  await playRound(app, 1)
  await playRound(app, 2)
  await button(app, 'Play round 3').click()
  await expect(box()).toHaveAccessibleName(/: to hit .*, needs \d+$/)
  await expect(box()).toBeFocused()
  const first = await asked().locator('label').innerText()

  await type('21\n')
  await expect(asked().getByRole('alert')).toHaveText('1d20 gives 1 to 20, not 21')
  await type('20\n')
  await expect(asked()).toContainText('20, a hit')
  await expect(box()).toHaveAccessibleName(/: damage/)
  await app.expectAccessible()
  await app.page.keyboard.press('Control+z')
  await expect(box()).toHaveAccessibleName(first)
  await type('20\n')
  await expect(box()).toHaveAccessibleName(/: damage/)

  await app.restart()
  await expect(box()).toHaveAccessibleName(/: damage/)
  await expect(box()).toBeFocused()
  await app.page.keyboard.press('Shift+Enter')
  await expect(asked()).toBeHidden()
  await expect(button(app, 'Play round')).toBeEnabled()
})
