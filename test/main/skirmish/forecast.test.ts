import { compareRules, forecast } from '@main/skirmish/forecast'
import { readyScenarios } from '@main/skirmish/setup/scenarios'
import { noTotals } from '@main/skirmish/trials'
import { runHere } from '@main/workers/tasks'
import { sumOf } from '@shared/lists'
import { RULES } from '@shared/skirmish/rules'
import { expect, test } from 'vitest'
import { mirror, override, play, squadron, start } from '../../support/skirmish'

/** As on threads, each batch gets a copy of its input; and later batches finish sooner. */
function workersOf(size) {
  let sent = 0
  const run = async (name, input) => {
    await new Promise((resolve) => setTimeout(resolve, 3 - (sent++ % 4)))
    return runHere.run(name, structuredClone(input))
  }
  return { size, run }
}
const total = (counts) => sumOf(counts, (count) => count)
const state = mirror('classes', 'griffon', 2)

test('the same seed gives the same totals on any number of workers', async () => {
  const [one, three, eight] = await Promise.all(
    [1, 3, 8].map((size) => forecast(state, 150, { workers: workersOf(size) })),
  )
  expect([three, eight]).toEqual([one, one])
  expect([one.a + one.b + one.undecided, total(one.rounds), total(one.survivors.a), total(one.survivors.b)]).toEqual([
    150, 150, 150, 150,
  ])
  expect(await forecast({ ...state, seed: 'other' }, 150, { workers: runHere })).not.toEqual(one)
})

test('results stream in, and cancelling keeps those so far', async () => {
  const controller = new AbortController()
  const seen = []
  const onProgress = ({ runs }) => seen.push(runs) === 2 && controller.abort()
  const result = await forecast(state, 100_000, { workers: runHere, signal: controller.signal, onProgress })
  expect(seen).toHaveLength(2)
  expect(seen[0]).toBeLessThan(seen[1])
  expect(result).toMatchObject({ runs: seen[1], runsWanted: 100_000 })
})

test('aces are handed out a fight at a time, and stopping does not wait for one', async () => {
  const controller = new AbortController()
  const sizes = []
  async function run(_, { runs }, signal) {
    if (sizes.push(runs) < 3) return { ...noTotals(), wins: { a: runs, b: 0, undecided: 0 } }
    setTimeout(() => controller.abort())
    return new Promise((_, reject) => signal.addEventListener('abort', () => reject(new Error('Cancelled'))))
  }
  const aces = { ...mirror('classes', 'griffon', 20), pilots: { a: 'ace', b: 'ace' } }
  const result = await forecast(aces, 1000, { workers: { size: 1, run }, signal: controller.signal })
  expect([sizes, result.runs, result.pilots]).toEqual([[1, 1, 1], 2, aces.pilots])
})

test('it runs on from the middle of a fight, and counts each character’s deaths', async () => {
  const riders = (side, name) => squadron(side, 'griffon', { characters: [{ name }] })
  const midFight = play(start([riders('a', 'Doomed'), riders('b', 'Safe')], { separation: 9000 })).state
  const result = await forecast(override(midFight, { flyer: 0, hp: 0 }), 20, { workers: runHere })
  expect(result).toMatchObject({
    b: 20,
    meanRounds: 1,
    meanSurvivors: { a: 0, b: 1 },
    chances: { b: { share: 1, high: 1 } },
  })
  expect(result.characters.map(({ name, deaths }) => [name, deaths])).toEqual([
    ['Doomed', 20],
    ['Safe', 0],
  ])
})

test('only a player character who is still alive can be lost', async () => {
  const lost = async (player, hp) => {
    const rider = squadron('a', 'griffon', { characters: [{ name: 'Rider', hp: 9, player }] })
    const begun = start([rider, squadron('b', 'huge-red-dragon')])
    const result = await forecast(override(begun, { flyer: 0, seat: 1, hp }), 20, { workers: runHere })
    return { any: result.anyCharacterDies, deaths: result.characters[0].deaths }
  }
  const [player, other] = [await lost(true, 1), await lost(false, 1)]
  expect(Math.min(player.deaths, other.deaths)).toBeGreaterThan(0)
  expect([player.any, other.any]).toEqual([player.deaths, 0])
  expect(await lost(true, 0)).toEqual({ any: 0, deaths: 20 })
})

test('undecided fights are counted', async () => {
  const becalmed = start([squadron('a', 'levitation'), squadron('b', 'levitation')])
  expect(await forecast(becalmed, 3, { workers: runHere })).toMatchObject({ undecided: 3, meanRounds: 100 })
})

test('a scenario is compared under all four systems', async () => {
  const forecasts = await compareRules(readyScenarios()[0].setup, 10, { workers: runHere })
  expect(forecasts.map(({ rules, runs }) => [rules, runs])).toEqual(RULES.map((rules) => [rules, 10]))
})

test.each([1, 2])(
  'a comparison on %i workers that is stopped early has played all four systems alike',
  async (size) => {
    const controller = new AbortController()
    const job = { workers: workersOf(size), signal: controller.signal, onProgress: () => controller.abort() }
    const { setup } = readyScenarios()[0]
    const stopped = await compareRules(setup, 160, job)
    // Each worker finishes its batch of a sixteenth.
    expect(stopped.map(({ runs }) => runs)).toEqual(RULES.map(() => 10 * size))
    const whole = await compareRules(setup, 10 * size, { workers: runHere })
    expect(stopped).toEqual(whole.map((each) => ({ ...each, runsWanted: 160 })))
  },
)

test.each([
  // One against one is 2 of work, so these are a fifth of a thread's worth, and then three threads' and twelve.
  [1500, 2],
  [22_500, 3],
  [90_000, 8],
])('%i duels are spread over %i of eight threads', async (runs, threads) => {
  let [running, most] = [0, 0]
  async function run() {
    most = Math.max(most, ++running)
    await Promise.resolve()
    running--
    return noTotals()
  }
  await forecast(mirror('classes', 'griffon', 1), runs, { workers: { size: 8, run } })
  expect(most).toBe(threads)
})
