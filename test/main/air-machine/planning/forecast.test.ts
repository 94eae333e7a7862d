import { endsEngagement } from '@main/air-machine/engagement'
import { chanceOf } from '@main/air-machine/planning/branches'
import { forecast } from '@main/air-machine/planning/forecast'
import { summarise } from '@main/air-machine/planning/summary'
import { walkEngagement } from '@main/air-machine/planning/walk'
import { fightRound } from '@main/air-machine/round'
import { seededDice } from '@main/dice/dice'
import { forecastReport } from '@main/report/forecast/forecast-report'
import { toMarkdown } from '@main/report/markdown'
import { runHere, runTask } from '@main/workers/tasks'
import { sumOf } from '@shared/lists'
import { describeExactness, marginOf } from '@shared/plan/forecast'
import { shownForecastSchema } from '@shared/report/forecast-request'
import { bySide, SIDES } from '@shared/side'
import { describe, expect, it } from 'vitest'
import { caseFleet, fleetOf, group, ship } from '../../../support/cases'
import { forecastOf } from '../../../support/forecasts'
import { battleOf, SURE_WIN } from '../../../support/situations'

const twin = fleetOf([ship({ count: 10, aboard: [group('crew', 20)] })])
const ahead = (amount) => ({ modifiers: { a: [{ label: 'Ahead', amount }], b: [] } })
const twins = (conditions) => battleOf(twin, twin, conditions).situation

/** One round by the resolver of real play. */
function play(situation, decisions, dice, key) {
  const { round, remnants } = fightRound({ ...situation, decisions }, dice, key)
  const hull = (standings) => sumOf(standings, (standing) => standing.hull)
  const fleets = bySide((side) => remnants[side].filter(({ fate }) => fate === 'stays').map(({ fleet }) => fleet))
  return {
    outcome: round.outcome,
    lost: bySide((side) => hull(round.before[side]) - hull(round.after[side])),
    next: endsEngagement(round) ? null : { ...situation, fleets },
  }
}

/** Plays every difference of the dice in every round of a duel, until less than `least` of a chance is at stake. */
function bruteForce(situation, least) {
  const total = { a: 0, b: 0, lostByA: 0, lostByB: 0, rounds: 0, cut: 0 }
  function fight(now, chance) {
    const alike = new Map()
    for (let lead = -99; lead <= 99; lead++) {
      const rolls = { a: Math.max(1, 1 + lead), b: Math.max(1, 1 - lead) }
      const { outcome, lost, next } = play(now, [{ rolls }], seededDice(''), [])
      const share = (chance * (100 - Math.abs(lead))) / 10_000
      total.lostByA += share * lost.a
      total.lostByB += share * lost.b
      total.rounds += share
      const key = JSON.stringify(next?.fleets)
      if (next) alike.set(key, { next, share: share + (alike.get(key)?.share ?? 0) })
      else total[outcome] += share
    }
    for (const { next, share } of alike.values()) {
      if (share < least) total.cut += share
      else fight(next, share)
    }
  }
  fight(situation, 1)
  return total
}

/** Whole engagements with rolled dice. */
function fightOut(situation, runs) {
  const ends = Array.from({ length: runs }, (_, run) => {
    const end = { winner: null, lostByA: 0 }
    for (let [now, round] = [situation, 1]; now; round++) {
      const { outcome, lost, next } = play(now, [], seededDice('real'), [run, round])
      if (SIDES.includes(outcome)) end.winner = outcome
      end.lostByA += lost.a
      now = next
    }
    return end
  })
  const mean = (figure) => sumOf(ends, figure) / runs
  const lostByA = mean((end) => end.lostByA)
  const lostError = Math.sqrt(mean((end) => (end.lostByA - lostByA) ** 2) / runs)
  return { a: mean(({ winner }) => Number(winner === 'a')), lostByA, lostError }
}

describe('an exact forecast', () => {
  it('of a hopeless fight is one round on the last row', async () => {
    const made = await forecastOf(twins({ modifiers: SURE_WIN }))
    expect(made).toMatchObject({
      sampled: 0,
      meanRounds: 1,
      over: [0, 1],
      a: { meanLost: 250, strength: [{ median: 1000 }, { median: 750, nineTenths: [750, 750] }] },
      b: { meanLost: 900, fates: { surrenders: 1 } },
    })
    expect(made.a.wins).toEqual({ share: 1, low: 1, high: 1 })
    expect(describeExactness(made)).toBe('Exact: every way that it can go was counted.')
  })

  it('ends undecided when there is no combat', async () => {
    const made = await forecastOf(twins({ tactics: { a: 'hold', b: 'withdraw' } }))
    expect(made).toMatchObject({ sampled: 0, undecided: { share: 1 }, a: { meanLost: 0 } })
  })

  it.each([
    ['by the book', {}],
    ['under house rules', { houseRules: { shipDamage: 'spread', x: 'percentage', missingRow: 'lower' } }],
    ['with tactics', { tactics: { a: 'attack', b: 'attack' } }],
  ])('of a lopsided fight %s is that of playing every roll', async (_, conditions) => {
    const situation = twins({ ...ahead(105), ...conditions })
    const [made, truth] = [await forecastOf(situation), bruteForce(situation, 1e-6)]
    expect(truth.rounds).toBeGreaterThan(1.05)
    expect(describeExactness(made)).toMatch(/^Exact/)
    expect(made.a.wins.share).toBeCloseTo(truth.a, 4)
    expect(made.meanRounds).toBeCloseTo(truth.rounds, 4)
    expect(made.a.meanLost).toBeCloseTo(truth.lostByA, 1)
    expect(made.b.meanLost).toBeCloseTo(truth.lostByB, 1)
  })
})

describe('an estimated forecast', () => {
  it('between twins has an interval that holds one half, and narrows as asked', async () => {
    const made = await forecastOf(twins(), 0.005)
    expect(marginOf(made)).toBeLessThanOrEqual(0.005)
    expect(made.a.wins.low).toBeLessThan(0.5)
    expect(made.a.wins.high).toBeGreaterThan(0.5)
    expect(made.a.wins.share + made.b.wins.share).toBeCloseTo(1, 10)
  })

  it('has samples that each make up the chance which was not followed exactly', () => {
    const { exact, samples } = walkEngagement({ situation: twins(), steps: 30, firstSample: 0, sampleCount: 5 })
    expect(chanceOf(exact)).toBeLessThan(0.5)
    for (const sample of samples) expect(chanceOf(exact) + chanceOf(sample)).toBeCloseTo(1, 10)
  })

  const half = fleetOf([ship({ count: 5, aboard: [group('crew', 20)] })])
  it.each([
    ['two fleets', () => battleOf(caseFleet('alphatian-squadron'), caseFleet('heldannic-wing')), 400],
    ['a fleet against allies', () => battleOf(twin, [half, half], ahead(10)), 500],
  ])('of %s agrees with engagements fought out in full', async (_, battle, runs) => {
    const { situation } = battle()
    const [made, real] = [await forecastOf(situation, 0.02), fightOut(situation, runs)]
    const error = Math.sqrt((real.a * (1 - real.a)) / runs)
    expect(Math.abs(made.a.wins.share - real.a)).toBeLessThan(marginOf(made) + 2 * error)
    expect(Math.abs(made.a.meanLost - real.lostByA)).toBeLessThan(4 * real.lostError)
  })

  it('is the same on any number of workers, whichever finishes first', async () => {
    let delay = 3
    const run = (name, input) => new Promise((done) => setTimeout(() => done(runTask(name, input)), 5 * delay--))
    expect(await forecast(twins(), 0.007, { workers: { size: 3, run } })).toEqual(await forecastOf(twins(), 0.007))
  })

  it('gives, when stopped, the last that it reported', async () => {
    const canceller = new AbortController()
    const job = { workers: runHere, signal: canceller.signal, onProgress: () => canceller.abort() }
    expect(await forecast(twins(), 0.0025, job)).toEqual(await forecastOf(twins()))
    expect(await forecast(twins(), 0.0025, job)).toBeNull()
  })
})

describe('a long list of ships', () => {
  const listOf = (differs) =>
    fleetOf(Array.from({ length: 24 }, (_, index) => ship({ aboard: [group('crew', 20)], ...differs(index) })))

  it('is counted by design, says so, and fares as when each is followed', async () => {
    const list = listOf((index) => ({ ac: index % 2 }))
    const { situation } = battleOf(list, list, ahead(110))
    const made = await forecastOf(situation)
    const singly = summarise(walkEngagement({ situation, steps: 80, firstSample: 0, sampleCount: 2 }))
    expect(describeExactness(made)).toMatch(/^Exact.* Like ships were counted together/)
    expect(made.meanRounds).toBeGreaterThan(1.05)
    expect(made.meanRounds).toBeCloseTo(singly.meanRounds, 4)
    expect(made.b.meanLost).toBeCloseTo(singly.b.meanLost, 1)
  })

  it('is followed ship by ship where their order decides which sort is lost', async () => {
    const list = listOf((index) => ({ magicalDefences: index % 2 === 0 }))
    expect(await forecastOf(battleOf(list, list, { modifiers: SURE_WIN }).situation)).toMatchObject({
      isAbridged: false,
    })
  })
})

describe('the summary', () => {
  const course = (chance, winner, left = 0) => ({
    chance,
    winner,
    strength: { a: [100, left], b: [100, 0] },
    worstFate: { a: 'stays', b: 'destroyed' },
  })
  const arms = { a: 'fleets', b: 'fleets' }
  const sampleWon = (chance) => [course(chance, 'a'), course(0.6 - chance, 'b')]
  const summaryOf = (won) => ({
    ...summarise({ exact: [course(0.4, 'a')], samples: won.map(sampleWon) }),
    arms,
    isAbridged: false,
  })
  const spreadOut = [0.2, 0.4, 0.2, 0.4, 0.2, 0.4, 0.2, 0.4]

  it('takes its bands from the chances of the courses', () => {
    const exact = [course(0.5, 'a', 90), course(0.05, 'a', 10), course(0.4, 'a', 60), course(0.05, 'a', 95)]
    expect(summarise({ exact, samples: [[], []] }).a).toMatchObject({
      meanLost: expect.closeTo(25.75),
      strength: [{ median: 100 }, { median: 90, half: [60, 90], nineTenths: [10, 90] }],
    })
  })

  it('takes its interval from how far the samples differ, and never has none', () => {
    // 2.365 for seven degrees of freedom, times a deviation of 0.1069, over the root of 8.
    const [low, high] = [0.7 - 0.0894, 0.7 + 0.0894].map((end) => expect.closeTo(end, 3))
    expect(summaryOf(spreadOut).a.wins).toEqual({ share: 0.7, low, high })
    expect(marginOf(summaryOf(Array(8).fill(0.3)))).toBeCloseTo((3 * 0.025) / 8, 6)
  })

  it('is exported with how exact it is', () => {
    const shown = shownForecastSchema.parse({
      of: 'engagement',
      names: { a: 'A', b: 'B' },
      forecast: summaryOf(spreadOut),
    })
    expect(toMarkdown(forecastReport(shown))).toMatch(
      /An estimate: the likeliest ways, 40% in all, .* ±9%, 19 times in 20/,
    )
  })
})
