import { likelyArrival } from '@main/campaign/scene/arrival'
import { previewOrders } from '@main/campaign/war/preview'
import { forecastVoyage } from '@main/voyage/forecast'
import { runHere } from '@main/workers/tasks'
import { FIRST_DAY } from '@shared/calendar'
import { ordersSchema } from '@shared/campaign/actions/orders'
import { describeErrand } from '@shared/war/errand-words'
import { describe, expect, test } from 'vitest'
import { at, sloop, STEADY, theatreOf } from '../../support/theatre'

const red = (point, rest) => ({ name: 'Red', point, ...rest })
const holed = (damage) => [sloop({ vessels: [{ damage }] })]
const damageOf = (war) => war.number(1).units[0].vessels?.[0]?.damage ?? 0
const today = ({ campaign }) => campaign.date - FIRST_DAY
const doing = (war, number = 1) => describeErrand(war.campaign, war.number(number))

test('a force flies by way of its points, and stops in the open', () => {
  const war = theatreOf([red(at(0))])
    .send(1, at(30), at(30, 100))
    .pass(1)
  expect(war.number(1).orders.lastDay.track).toEqual([at(0), at(30), at(30, expect.closeTo(42))])
  expect([today(war.pass(undefined, 'anything')), war.pointOf(1), war.number(1).position.at]).toEqual([
    2,
    [30, 100],
    'open',
  ])
  expect(war.notices).toEqual(['The voyage of Red is over: arrived 104 miles north of Redport.'])
})

test.each([
  ['Redport', 'port', 0],
  ['Freeport', 'port', 0],
  ['Blueport', 'open', 4],
])('at %s a red fleet is in %s, and 8 damage comes down to %i', (placeId, position, damage) => {
  const war = theatreOf([red(at(300), { units: holed(8) })])
    .order(1, { kind: 'move', route: [], placeId })
    .pass(40)
  expect([war.number(1).position.at, damageOf(war)]).toEqual([position, damage])
})

test('new orders carry on the journal and keep the supplies', () => {
  const war = theatreOf([red(at(0))])
    .order(1, { kind: 'move', route: [at(900)] }, { water: 100 })
    .pass(2)
  expect(doing(war)).toBe('Bound for a point 100 miles west of Blueport')
  war.act('orders.give', { forceId: 'fleet-1', errand: { kind: 'return' } })
  expect(war.number(1).orders).toMatchObject({ flown: 144, plan: { water: 80, destination: 'Redport', distance: 288 } })
  expect([doing(war), war.entries('departure').length]).toEqual(['Returning to Redport', 1])
  expect(doing(war.act('orders.cancel', { forceId: 'fleet-1' }))).toBe('Resting 144 miles east of Redport')
  expect(war.pass(50).number(1).orders.plan.water).toBe(80)
})

test('a patrol goes round and round, for as long as it is left to', () => {
  // A round is 50 miles, so a day is a round and 22 miles.
  const war = theatreOf([red(at(0))]).order(1, { kind: 'patrol', route: [at(0), at(25)] })
  expect([1, 2, 3].map(() => war.pass(1).pointOf(1)[0])).toEqual([22, 6, 16])
  expect([today(war.pass(5000)), war.notices]).toEqual([
    1003,
    ['The clock stops after 1,000 days of flight at a stretch.'],
  ])
  expect(war.number(1).orders).toMatchObject({ ending: null, days: 1003 })
})

test('the home port is the place of that name, unless the enemy holds it', () => {
  const homeOf = (homePort) =>
    theatreOf([red(at(900), { homePort })])
      .order(1, { kind: 'return' })
      .number(1).orders.plan.destination
  expect(['freeport', 'Blueport', 'Nowhere'].map(homeOf)).toEqual(['Freeport', 'Redport', 'Redport'])
})

describe('repair', () => {
  const repairing = () => theatreOf([red(at(60), { units: holed(9) })]).order(1, { kind: 'repair' })

  test('puts in, and ends when the force is whole', () => {
    // A point is patched on the way, and the other 8 take four days at 2%.
    const war = repairing().pass(undefined, 'anything')
    expect([today(war), doing(war), war.number(1).position.at]).toEqual([1, 'Repairing at Redport', 'port'])
    expect([today(war.pass(undefined, 'anything')), war.notices]).toEqual([5, ['Red is whole again at Redport.']])
    expect(war.number(1).orders.ending).toBe('repaired')
  })

  test('says so when it cannot be done', () => {
    const war = repairing().act('campaign.setRepairRate', { percent: 0 })
    expect(war.notices).toEqual([expect.stringContaining('Red has given up its repairs')])
    expect(() => war.order(1, { kind: 'repair' })).toThrow('rate of repair is 0')
  })
})

describe('an escort', () => {
  const convoy = (airSpeed, from = at(0), ...others) =>
    theatreOf([red(at(0)), { name: 'Guard', point: from, units: [sloop({ airSpeed })] }, ...others])
      .order(2, { kind: 'escort', targetId: 'fleet-1' })
      .order(1, { kind: 'move', route: [], placeId: 'Freeport' })

  test.each([
    [250, 100],
    [720, 144],
  ])('of air speed %i keeps together with its charge, at the slower pace', (airSpeed, miles) => {
    const war = convoy(airSpeed).pass(2)
    expect([war.pointOf(1), war.pointOf(2)]).toEqual([
      [0, miles],
      [0, miles],
    ])
    expect([war.number(1).orders.flown, war.number(2).orders.flown]).toEqual([miles, miles])
  })

  test('joins from afar, and rests in port with its charge', () => {
    const war = convoy(720, at(200)).pass(3000)
    expect([war.pointOf(2), war.number(2).position.at, doing(war, 2), today(war)]).toEqual([
      [0, 500],
      'port',
      'Escorting Red',
      3000,
    ])
  })

  test('stops with its charge, and is in the contact', () => {
    const war = convoy(250, at(0), { name: 'Blue', side: 'blue', point: at(0, 37) }).pass(1)
    expect([war.pointOf(1), war.pointOf(2), war.campaign.war.contacts.length]).toEqual([[0, 25], [0, 25], 2])
  })
})

test.each([
  [3, { kind: 'return' }, 'Ashore is not on the map'],
  [1, { kind: 'return' }, 'Red is there already'],
  [1, { kind: 'repair' }, 'Red has nothing to repair'],
  [1, { kind: 'move', route: [at(30_000)] }, '25,000 miles at most'],
  [1, { kind: 'blockade', placeId: 'Atlantis' }, 'no longer on the map'],
  [1, { kind: 'pursue', targetId: 'fleet-1' }, 'cannot pursue itself'],
  [1, { kind: 'pursue', targetId: 'fleet-2' }, 'Guard is not hostile to Red'],
  [1, { kind: 'escort', targetId: 'fleet-2' }, 'Guard is escorting Red'],
  [1, { kind: 'escort', targetId: 'fleet-3' }, 'Ashore is not on the map'],
  [4, { kind: 'move', route: [at(9)] }, 'air speed of 0'],
])('force %i is refused %j', (number, errand, reason) => {
  const raft = { name: 'Raft', point: at(0), units: [sloop({ airSpeed: 0 })] }
  const war = theatreOf([red(at(0)), { name: 'Guard', point: at(50) }, { name: 'Ashore' }, raft])
  expect(() => war.order(2, { kind: 'escort', targetId: 'fleet-1' }).order(number, errand)).toThrow(reason)
})

test('the preview gives the dates, the supplies and a warning of a hostile port', async () => {
  const errand = { kind: 'move', route: [], placeId: 'Blueport' }
  const orders = ordersSchema.parse({ forceId: 'fleet-1', errand, plan: { ...STEADY, water: 100 } })
  // 1,000 miles at 72 a day is 14 days, and the water lasts ten.
  expect(
    await previewOrders(theatreOf([red(at(0))]).campaign, orders, (request) => forecastVoyage(request, runHere)),
  ).toMatchObject({
    route: [at(0), at(1000)],
    miles: 1000,
    dates: { expected: FIRST_DAY + 14 },
    forecast: { outOfWater: 1 },
    remarks: ['Blueport is a hostile port, and will give it no repairs.'],
  })
})

describe('a force with an escort has one date: forecast, due and flown', () => {
  const slow = [sloop({ airSpeed: 180 })]
  const escortedBy = (units, point = at(0), plan = {}) =>
    theatreOf([red(at(0)), { name: 'Escort', point, units }]).order(2, { kind: 'escort', targetId: 'fleet-1' }, plan)
  const errand = { kind: 'move', route: [at(360)] }
  const previewIn = ({ campaign }, plan = STEADY) =>
    previewOrders(campaign, ordersSchema.parse({ forceId: 'fleet-1', errand, plan }), (request) =>
      forecastVoyage(request, runHere),
    )

  async function daysIn(war) {
    const { dates } = await previewIn(war)
    const due = likelyArrival(war.order(1, errand).campaign, war.number(1))
    while (war.number(1).orders.ending === null) war.pass(1)
    return [dates.expected - FIRST_DAY, due - FIRST_DAY, today(war)]
  }

  // 360 miles are five days at 72 a day, and ten at 36.
  test.each([
    ['a slow escort', () => escortedBy(slow), 10],
    ['a fast one', () => escortedBy([sloop({ airSpeed: 720 })]), 5],
    ['one that its own orders slow', () => escortedBy([sloop()], at(0), { base: 36 }), 10],
    ['one too far off to join', () => escortedBy(slow, at(-900)), 5],
  ])('%s', async (_, warOf, days) => {
    expect(await daysIn(warOf())).toEqual([days, days, days])
  })

  test('one that mends on the way', async () => {
    const [forecast, due, flown] = await daysIn(escortedBy(holed(72)))
    expect(flown).toBeGreaterThan(5)
    expect([forecast, due]).toEqual([flown, flown])
  })

  test.each([
    ['rolled', { wind: 'rolled' }],
    ['a gale that harms them', { wind: { force: 'gale', direction: 'cross' }, shelter: 'never', inStorms: 'press-on' }],
  ])('the forecast’s date is the map’s when the wind is %s', async (_, weather) => {
    for (const base of [31, 37, 43]) {
      const plan = { ...STEADY, ...weather, base }
      const war = escortedBy([sloop({ hull: 2000 })], at(0), plan)
      const { dates } = await previewIn(war, plan)
      expect(likelyArrival(war.order(1, errand, plan).campaign, war.number(1))).toBe(dates.expected)
      expect(dates.expected).toBeGreaterThanOrEqual(dates.early)
      expect(dates.expected).toBeLessThanOrEqual(dates.late)
    }
  })

  test('the pace is that of the escort', async () => {
    expect(await previewIn(escortedBy(slow))).toMatchObject({ forecast: { pace: { value: 36 } } })
  })
})
