// Skirmishes of 200 and 2,000 flyers, nearly all of whom fight on to the end, played a round at a time in the real window.
// A round runs from the click on Play round to the frame that shows it: played, stored, backed up and drawn.
// The first round after launch is given apart, and so is round 100, which ends the fight and so writes its record.
// The undo history is the `steps` table, measured as JSON.
import { expect, test } from '../desktop/app'
import { readTables } from '../desktop/stored'
import { median, report } from './measure'
import { beginFlocks, playRound } from '../desktop/flock-steps'

/** Gives the times by the number of the round. */
async function playRounds({ page }, rounds) {
  const times = []
  for (let round = 1; round <= rounds; round++) times[round] = await page.evaluate(playRound, round)
  // The late rounds are a fair measure only if nearly everyone is still in them.
  for (const count of await page.getByTitle('Still fighting').allTextContents()) {
    const [fighting, all] = count.replaceAll(',', '').match(/\d+/g).map(Number)
    expect(fighting / all).toBeGreaterThanOrEqual(0.85)
  }
  return times
}

test('100 rounds of 200 flyers', async ({ app }) => {
  await beginFlocks(app, 200, 15)
  const times = await playRounds(app, 100)
  await expect(app.page.getByRole('region', { name: 'Result' })).toBeVisible()

  const megabytes = (rows) => Buffer.byteLength(JSON.stringify(rows)) / 1e6
  const [steps, details] = await readTables(app.page, 'steps', 'details')
  const [early, late] = [median(times.slice(8, 13)), median(times.slice(95, 100))]
  report('the first round', times[1], 'ms', { atMost: 80 })
  report('the median round', median(times.slice(1)), 'ms', { atMost: 80 })
  report('rounds 8 to 12', early, 'ms', { atMost: 80 })
  report('rounds 95 to 99 against 8 to 12', late / early, 'times', { atMost: 1.3 })
  report('round 100, which ends the fight', times[100], 'ms')
  report('the same, against 8 to 12', times[100] / early, 'times', { atMost: 1.3 })
  report('undo history', megabytes(steps), 'MB', { atMost: 5 })
  report('the rounds and the record, in the log', megabytes(details), 'MB')
})

test('12 rounds of 2,000 flyers', async ({ app }) => {
  await beginFlocks(app, 2000, 45)
  const times = await playRounds(app, 12)
  report('the first round', times[1], 'ms', { atMost: 400 })
  report('the median round', median(times.slice(1)), 'ms', { atMost: 400 })
})
