import { voyageOutlook } from '@main/campaign/voyage/outlook'
import { exactArrivals, sampledArrivals } from '@main/voyage/arrivals'
import { flyersOf } from '@main/voyage/flyer'
import { forecastVoyage } from '@main/voyage/forecast'
import { runHere } from '@main/workers/tasks'
import { sumOf } from '@shared/lists'
import { basisOf } from '@shared/voyage/forecast-words'
import { warMapSchema } from '@shared/war-map/war-map'
import { describe, expect, test } from 'vitest'
import { creature, fleetOf, ship } from '../../support/cases'
import { flightPlan, underWay } from '../../support/travel'

const forecastHere = (request) => forecastVoyage(request, runHere)
const flyer = [creature({ airSpeed: 360 })]
const outlookOf = (game) => voyageOutlook(game.campaign, { fleetId: 'fleet-1' }, game.force().orders.plan)
const forecastOf = (units, plan) => forecastHere(outlookOf(underWay(units, plan)))

test('the simplified wind, by hand', async () => {
  // Two days make 150 miles with 72 + 96, 96 + 72 or 96 + 96: 5 in 16. Three fail only with 48 each time: 1 in 64.
  const forecast = await forecastOf(flyer, { distance: 150, wind: 'simplified', water: 2, food: 3 })
  expect(forecast).toMatchObject({
    runs: null,
    arrivals: [0, 5 / 16, 43 / 64, 1 / 64],
    days: { early: 2, expected: 3, late: 3 },
    outOfWater: 11 / 16,
    outOfFood: 1 / 64,
    neverArrives: 0,
  })
})

test('a creature that shelters arrives on the first day that is not rough', async () => {
  const { arrivals } = await forecastOf(flyer, { distance: 40 })
  arrivals.slice(0, 6).forEach((chance, day) => expect(chance).toBeCloseTo((2 / 3) * (1 / 3) ** day, 12))
  expect(sumOf(arrivals, Number)).toBeCloseTo(1, 9)
})

test('trial voyages agree with the exact odds', () => {
  const outlook = outlookOf(underWay(flyer, { distance: 300 }))
  const [exact, sampled] = [exactArrivals(outlook), sampledArrivals(outlook)]
  exact.arrivals.forEach((chance, day) =>
    expect(Math.abs((sampled.arrivals[day] ?? 0) - chance)).toBeLessThan(2 / Math.sqrt(sampled.runs)),
  )
})

test('a ship at sea is forecast by trials, wrecks and all', async () => {
  // A day's storm is 60 points, times 2d6 / 7, and 10 hull is 50: a 6 or more wrecks it, which is 26 throws in 36.
  // Sheltering is out of the question, and the 24 miles take the whole day.
  const plan = { distance: 24, overSea: true, wind: { force: 'storm', direction: 'cross' } }
  const { runs, neverArrives, losesAShip, losesACreature, meanHullLeft } = await forecastOf(
    [ship({ hull: 10, airSpeed: 360 })],
    plan,
  )
  expect([runs, losesACreature]).toEqual([10_000, null])
  expect(Math.abs(losesAShip - 26 / 36)).toBeLessThan(0.02)
  expect(neverArrives).toBeCloseTo(losesAShip, 9)
  // Rolls of 2 to 5 do 17, 26, 34 and 43 points, which leave 7, 5, 4 and 2 hull.
  expect(Math.abs(meanHullLeft - (7 + 2 * 5 + 3 * 4 + 4 * 2) / 360)).toBeLessThan(0.01)
})

test('a forecast heals and lands the travellers just as the voyage does', async () => {
  const plan = { distance: 300, shelter: 'never', wind: { force: 'gale', direction: 'tail' } }
  const voyage = underWay([creature({ hd: '8', airSpeed: 360 })], plan)
  const { days } = await forecastHere(outlookOf(voyage))
  expect(days.expected).toBeGreaterThan(7)
  expect(voyage.fly({}, 'end').force().orders.days).toBe(days.expected)
})

test('a typed wind needs no trials', async () => {
  const plan = { distance: 144, wind: { force: 'strong', direction: 'head' } }
  const dented = ship({ hull: 100, airSpeed: 360, vessels: [{ damage: 1 }] })
  expect(await forecastOf([dented], plan)).toMatchObject({
    runs: null,
    arrivals: [0, 0, 1],
    meanDays: 3,
    hullNow: 0.99,
  })
})

test('a forecast allows for what has been patched already', () => {
  // 20 of 100 hull gone makes 57 miles a day. A first patch makes it 64, unless half is patched already.
  const voyage = underWay([ship({ hull: 100, airSpeed: 360, vessels: [{ damage: 20 }] })], {
    distance: 64,
    wind: { force: 'strong', direction: 'cross' },
  })
  const outlook = outlookOf(voyage)
  const patched = { [voyage.fleet().units[0].id]: 20 }
  expect(sampledArrivals(outlook).arrivals).toEqual([1])
  expect(sampledArrivals({ ...outlook, progress: { daysMending: 0, patched } }).arrivals).toEqual([0, 1])
})

test('what is certain has a chance of exactly 1', async () => {
  // Even at 132 miles a day, 900 miles outlast five days' water.
  const plan = { distance: 900, water: 5 }
  expect((await forecastOf(flyer, plan)).outOfWater).toBe(1)
  expect(
    (await forecastOf([ship({ hull: 10, airSpeed: 360 })], { distance: 20_000, overSea: true })).neverArrives,
  ).toBe(1)
})

// Before a hurricane, 13 miles take an hour and 60 of 79 hit points, so each falls at the very end with 19 left.
// 6d6 come to 18 or less in 13,035 ways of 46,656; 20d6 never do.
const SURVIVES_60_FEET = 13_035 / 46_656
test.each([
  [1, 60, 1 - SURVIVES_60_FEET],
  [3, 60, (1 - SURVIVES_60_FEET) ** 3],
  [1, 1000, 1],
])('%i falling %i feet arrive only if one lives through its own crash', async (count, feet, allDie) => {
  const plan = { distance: 13, overSea: true, feet, wind: { force: 'hurricane', direction: 'tail' } }
  const { neverArrives, runs } = await forecastOf([creature({ count, hd: '17+3', airSpeed: 360 })], plan)
  expect(runs).toBeGreaterThan(5000)
  // Four standard deviations.
  expect(Math.abs(neverArrives - allDie)).toBeLessThan(2 / Math.sqrt(runs))
})

const requestFor = (units, orders, way) => {
  const plan = flightPlan(orders)
  const flyers = flyersOf(fleetOf(units).units, plan)
  return {
    flyers,
    plan,
    way,
    milesLeft: plan.distance,
    progress: { daysMending: 0, patched: {} },
    repairPercent: 2,
    mouths: 1,
  }
}

describe('along a route', () => {
  const at = (east, north) => ({ east, north })
  // Far from the sketch's coasts. Land, up to 100 miles east.
  const box = (from, to) => [at(from, 49_000), at(to, 49_000), at(to, 51_000), at(from, 51_000)]
  const regions = [
    { id: 'land', outline: box(-1000, 100), surface: 'land' },
    { id: 'sea', outline: box(100, 2000), surface: 'sea' },
  ]
  const map = warMapSchema.parse({ backdrop: { kind: 'sketch' }, regions })
  const way = { map, route: [at(0, 50_000), at(150, 50_000)] }

  test('the odds are those of as many typed miles', async () => {
    const { arrivals, runs, outOfWater } = await forecastHere(
      requestFor(flyer, { distance: 150, wind: 'simplified', water: 2 }, way),
    )
    ;[0, 5 / 16, 43 / 64, 1 / 64].forEach((chance, day) =>
      expect(Math.abs(arrivals[day] - chance)).toBeLessThan(2 / Math.sqrt(runs)),
    )
    expect(outOfWater).toBeCloseTo(1 - arrivals[1], 9)
  })

  test('it says what they would do over each surface', async () => {
    expect(basisOf(await forecastHere(requestFor([ship({ airSpeed: 360 })], { distance: 150 }, way)))).toContain(
      'Over land they press on in a gale and shelter in a storm or worse. ' +
        'Over sea they press on in a gale and heave to in a storm or worse.',
    )
  })
})

test('a vast fleet loses the same share of its hull as one of its ships would', async () => {
  const hullLeftOf = async (count) =>
    (
      await forecastHere(
        requestFor([ship({ count, hull: 1000, airSpeed: 360 })], {
          distance: 864,
          overSea: true,
          inStorms: 'press-on',
          wind: { force: 'storm', direction: 'tail' },
        }),
      )
    ).meanHullLeft
  // Three days of 144 points are 86 hull, and two nights patch 20.
  for (const count of [1, 100_000]) expect(await hullLeftOf(count)).toBeCloseTo(0.934, 1.7)
})

test('thousands of unlike ships are flown as a few, and still told of as they are', async () => {
  const units = Array.from({ length: 60 }, () =>
    ship({ count: 100, hull: 1000, airSpeed: 360, vessels: Array.from({ length: 100 }, () => ({ damage: 1 })) }),
  )
  const request = requestFor(units, { distance: 500, wind: { force: 'strong', direction: 'tail' } })
  // Each differs in its strain. Half have lost 20 hull, and the last has lost half of its hull and of its speed.
  const flyers = request.flyers.map((one, index) => ({ ...one, strain: index / 2, damage: index % 2 ? 0 : 20 }))
  flyers.push({ ...flyers.pop(), name: 'Laggard', damage: 500 })
  const sent = []
  const workers = { run: (name, input) => (sent.push(...input.flyers), runHere.run(name, input)) }
  const { hullNow, pace } = await forecastVoyage({ ...request, flyers }, workers)
  expect(sent.length).toBeLessThan(15)
  expect(sent.map(({ name }) => name)).toContain('Laggard')
  expect([hullNow, pace.terms[0].label]).toEqual([1 - (3000 * 20 + 500) / 6e6, 'Laggard'])
})
