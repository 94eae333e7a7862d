import { once } from 'node:events'
import { sumOf } from '@shared/lists'
import { fleetOf, group, ship } from '../support/cases'
import { expect, test } from './app'
import { commitRound, typeDice } from './battle-steps'
import { crashAndRestore, importCampaign, kill, readTables, relaunch } from './stored'

const KILLS = Number(process.env.CRASH_KILLS ?? 10)
const [SHIPS, HULL] = [1000, 100_000]

// Everyone is aboard the flagship, which goes last, so the two stay evenly matched through any number of 5% losses.
const armada = (id) =>
  fleetOf(
    [
      ship({ id: 'barges', hull: HULL, count: SHIPS - 1 }),
      ship({
        id: 'flagship',
        hull: HULL,
        aboard: [group('crew', 10)],
        vessels: [{ characters: [{ name: 'Admiral' }] }],
      }),
    ],
    { id, name: `Armada ${id}` },
  )

const hullOf = ({ units }) =>
  sumOf(units, ({ count, vessels = [] }) => count * HULL - sumOf(vessels, (vessel) => vessel.count * vessel.damage))

/** Checks that the fleets and both halves of the log tell one story, and gives the number of rounds in it. */
async function storedRounds(page) {
  const tables = await readTables(page, 'campaigns', 'headers', 'details')
  const [[campaign], headers, details] = tables.map((rows) =>
    rows.filter((row) => (row.campaignId ?? row.id) === 'crash'),
  )
  const results = details.flatMap(({ detail }) => detail.clashes ?? []).map(({ result }) => result)
  const hullLeft = ['a', 'b'].map((side) => SHIPS * HULL - sumOf(results, (result) => result[side].hullLost))
  const rounds = headers.filter(({ kind }) => kind === 'battle-round')

  expect([campaign.forces.a, campaign.forces.b].map(hullOf)).toEqual(hullLeft)
  expect(rounds).toHaveLength(results.length)
  expect(campaign.battle.engagement?.rounds ?? 0).toBe(results.length)
  if (rounds.length > 0) expect(rounds.at(-1).forces.map(({ strength }) => strength.hull)).toEqual(hullLeft)
  return results.length
}

/** In the page: tells of the first row that is handed to the database. */
function tellOfFirstRow() {
  const { put } = IDBObjectStore.prototype
  IDBObjectStore.prototype.put = function (...row) {
    IDBObjectStore.prototype.put = put
    window.writing()
    return put.apply(this, row)
  }
}

/** In the page: tells once the undo step, which is the last row, is written, and keeps its transaction from ending. */
function holdAtLastRow() {
  const { add } = IDBObjectStore.prototype
  IDBObjectStore.prototype.add = function (...row) {
    const request = add.apply(this, row)
    const keepBusy = () => this.count().addEventListener('success', keepBusy)
    if (this.name === 'steps') {
      request.addEventListener('success', () => window.writing())
      keepBusy()
    }
    return request
  }
}

/** Commits the round, and kills the app `delay` ms after `watch` tells of it. Gives whether the round was confirmed. */
async function killWhileCommitting(app, watch, delay) {
  const { page, electron } = app
  const commit = page.getByRole('button', { name: /^Commit round/ })
  await commit.waitFor()
  const child = electron.process()
  const exited = once(child, 'exit')
  await page.exposeFunction('writing', () => void setTimeout(() => process.kill(-child.pid, 'SIGKILL'), delay))
  await page.evaluate(watch)
  const confirmed = commit
    .click()
    .then(() => commit.waitFor({ state: 'hidden' }))
    .then(
      () => true,
      () => false,
    )
  await exited
  app.electron = undefined
  return confirmed
}

/** Each kills the app at its moment, and gives the numbers of rounds that it may then have gained. */
const MOMENTS = {
  async 'with every row written'(app) {
    expect(await killWhileCommitting(app, holdAtLastRow, 0)).toBe(false)
    return [0]
  },
  'near the commit': async (app, delay) => ((await killWhileCommitting(app, tellOfFirstRow, delay)) ? [1] : [0, 1]),
  async 'once confirmed'(app) {
    await commitRound(app.page)
    await kill(app)
    return [1]
  },
}
const CYCLE = ['with every row written', ...Array(3).fill('near the commit'), 'once confirmed']

test('a round survives when the app is killed on confirming it and the database is lost too', async ({ app }) => {
  for (const dice of [
    [52, 48],
    [50, 50],
  ]) {
    await typeDice(app.page, ...dice)
    await commitRound(app.page)
  }
  await crashAndRestore(app, 'Skies of Mystara')
  await app.goTo('Log')
  await expect(app.page.getByRole('article', { name: 'Entry' })).toContainText(
    'Victory for Alphatian squadron after 2 rounds',
  )
})

test(`killed ${KILLS} times during writes, it keeps every confirmed round and half-applies none`, async ({ app }) => {
  test.setTimeout(KILLS * 60_000)
  const campaign = { id: 'crash', name: 'Crash', seed: '', fleets: [armada('a'), armada('b')] }
  await importCampaign(app, { format: 'skymarshal.campaign', version: 1, campaign, log: [] })
  await app.restart()

  const seen = { lost: 0, kept: 0, restored: 0 }
  let rounds = 0
  let delay = 16
  for (let turn = 0; turn < KILLS; turn++) {
    // A round that was rolled but not stored may still be waiting.
    await app.page.getByRole('button', { name: /^(Roll|Commit round \d+)$/ }).waitFor()
    if (await app.page.getByRole('button', { name: /^Commit/ }).isHidden())
      await typeDice(app.page, ...(rounds % 2 ? [51, 50] : [50, 51]))
    const moment = CYCLE[turn % CYCLE.length]
    const allowed = await MOMENTS[moment](app, delay)
    if (await relaunch(app, 'Crash')) seen.restored++

    const gained = (await storedRounds(app.page)) - rounds
    expect(allowed, `killed ${moment}`).toContain(gained)
    rounds += gained
    seen[gained ? 'kept' : 'lost']++
    // The delay homes in on the moment of the commit.
    if (moment === 'near the commit') delay = gained ? delay / 1.5 : delay * 1.5 + 1
  }
  console.log(`Rounds kept: ${seen.kept}; lost: ${seen.lost}. Databases that Chromium discarded: ${seen.restored}`)
})
