import { previewMarch } from '@main/campaign/march/preview'
import { todaysScene } from '@main/campaign/scene/todays-scene'
import { journalBlocks } from '@main/report/voyage/journal'
import { marchPace } from '@main/voyage/march-pace'
import { storiesOf, summaryOf, titleOf } from '@shared/chronicle/story'
import { describe, expect, test } from 'vitest'
import { TestCampaign } from '../../support/campaign'
import { columnOf, flood, legionAt } from '../../support/march'
import { raise } from '../../support/siege'
import { at } from '../../support/theatre'

const move = (...route) => ({ kind: 'move', route })
const preview = (war, errand) => previewMarch(war.campaign, { forceId: 'fleet-3', errand })
const tracksOf = (war) => war.entries('voyage-day').flatMap(({ fact }) => fact.day.track)

/** A gulf across the straight way from 0 to 300 east, whose head is 40 miles north. */
const byTheGulf = () => flood(legionAt(at(0, 0)), 100, 200, -5000, 40)
const isInGulf = ({ east, north }) => east > 101 && east < 199 && north < 39

test.each([
  [[{ count: 50 }], 24],
  [[{ count: 51 }], 16],
  [[{ count: 100 }], 16],
  [[{ count: 101 }], 12],
  [
    [
      { count: 40, move: 240 },
      { count: 1, move: 90 },
    ],
    18,
  ],
  [[{ count: 500, move: 90 }], 9],
  [[{ count: 30 }, { count: 0, move: 30 }], 24],
])('%j march %i miles a day', (groups, miles) => {
  expect(marchPace(columnOf('Column', ...groups).units).value).toBe(miles)
})

describe('on the map', () => {
  test('an army arrives on the day that was shown, and the log tells of a march', () => {
    const war = legionAt(at(0, 400))
    const [errand, start] = [{ kind: 'move', route: [], placeId: 'Freeport' }, war.campaign.date]
    expect(preview(war, errand).dates.expected).toBe(start + 9)
    war.order(3, errand)
    expect(todaysScene(war.campaign).counters[2]).toMatchObject({ kind: 'army', arrives: start + 9 })
    war.pass(30, 'anything')
    expect([war.campaign.date - start, war.pointOf(3)]).toEqual([9, [0, 500]])
    expect(war.notices).toEqual(['The march of Legion is over: arrived at Freeport.'])

    const story = storiesOf(war.log).at(-1)
    expect([titleOf(story), summaryOf(story)]).toEqual([
      'March of Legion to Freeport',
      'Arrived after 100 miles in 9 days.',
    ])
    expect(JSON.stringify(journalBlocks(story.entries))).not.toMatch(/wind|flown|altitude|voyage/i)
  })

  test('it goes round the water, by little more than the shortest way', () => {
    const war = byTheGulf()
    const { miles, march } = preview(war, move(at(300)))
    // Two legs of √(100² + 40²) and one of 100.
    expect(miles).toBeGreaterThanOrEqual(314)
    expect(miles).toBeLessThan(325)
    const start = war.campaign.date
    war.send(3, at(300)).pass(60, 'anything')
    expect([war.campaign.date - start, war.pointOf(3)]).toEqual([march.days, [300, 0]])
    expect(tracksOf(war).filter(isInGulf)).toEqual([])
  })

  test('a patrol keeps to land, round after round', () => {
    const war = byTheGulf().order(3, { kind: 'patrol', route: [at(220), at(80)] })
    war.pass(70)
    const tracks = tracksOf(war)
    expect(tracks.filter(isInGulf)).toEqual([])
    for (const end of [220, 80])
      expect(tracks.filter(({ east, north }) => east === end && north === 0).length).toBeGreaterThan(1)
  })

  test('a pursuer goes round the water too', () => {
    const war = raise(byTheGulf(), columnOf('Levy', { count: 10 }), 'blue', at(220, -30))
    war.order(3, { kind: 'pursue', targetId: 'fleet-4' }).pass(40, 'contacts')
    expect(war.campaign.war.contacts).toHaveLength(1)
    expect(tracksOf(war).filter(isInGulf)).toEqual([])
  })

  test('orders that it cannot follow are refused, with the reason', () => {
    const war = flood(legionAt(at(0, 0)), 100, 200, -5000, 5000)
    expect(() => war.send(3, at(150))).toThrow('Legion cannot march onto the sea')
    expect(() => war.send(3, at(300))).toThrow('There is no way by land')
    expect(() => war.order(3, { kind: 'pursue', targetId: 'fleet-2' })).toThrow('An army cannot pursue a fleet')
    expect(() => war.order(3, { kind: 'repair' })).toThrow('no hull to repair')
    expect(() => war.act('force.place', { forceId: 'fleet-3', at: at(150) })).toThrow('cannot stand on the sea')
  })

  test('it halts, and the clock stops, if the sea comes between it and its goal', () => {
    const war = flood(legionAt(at(0, 0)).send(3, at(300)), 100, 200, -5000, 5000).pass(30, 'anything')
    expect(war.notices).toContain('Legion has no way on by land.')
    expect([war.number(3).orders.ending, war.pointOf(3)]).toEqual(['halted', [0, 0]])
  })

  test('it returns to a place that it can reach, and not to a nearer one over the water', () => {
    const war = flood(legionAt(at(0, 100)), -5000, 5000, 30, 60).order(3, { kind: 'return' })
    expect(war.number(3).orders.plan.destination).toBe('Freeport')
  })

  test('a fleet that escorts it keeps its pace', () => {
    const war = legionAt(at(50), { fleetAt: at(50) }).send(3, at(300))
    war.order(1, { kind: 'escort', targetId: 'fleet-3' }).pass(2)
    expect([war.pointOf(1), war.pointOf(3)]).toEqual([
      [74, 0],
      [74, 0],
    ])
  })

  test('thirty days at once are thirty single days, and are undone in one step', () => {
    const [once, daily] = [0, 1].map(() => byTheGulf().order(3, move(at(400)), { forced: true, food: 5000 }))
    const before = once.file
    once.pass(30)
    for (let day = 0; day < 30; day++) daily.pass(1)
    expect(once.file).toEqual(daily.file)
    expect(once.undo().file).toEqual(before)
  })
})

describe('fatigue', () => {
  test('a forced march gains half a day twice, and leaves the army seriously tired until it halts', () => {
    const war = legionAt(at(50)).order(3, move(at(146)), { forced: true })
    const days = Array.from({ length: 7 }, () => [war.pass(1).pointOf(3)[0], war.number(3).condition.fatigue])
    expect(days.map(([east]) => east)).toEqual([68, 86, 98, 110, 122, 134, 146])
    expect(days.map(([, fatigue]) => fatigue)).toEqual(['moderate', ...Array(6).fill('serious')])
    // Each step takes four days at most.
    expect(war.pass(8).number(3).condition.fatigue).toBe('none')
  })

  test('the forecast counts the forcing, and a day that needs none does not tire', () => {
    const war = legionAt(at(50))
    const forced = (east) =>
      previewMarch(war.campaign, { forceId: 'fleet-3', errand: move(at(east)), plan: { forced: true } }).march
    expect(forced(146)).toMatchObject({ days: 7, fatigue: 'serious' })
    expect(forced(80)).toMatchObject({ days: 2, fatigue: 'moderate' })
    expect(
      war
        .order(3, move(at(80)), { forced: true })
        .pass(2)
        .number(3).condition.fatigue,
    ).toBe('moderate')
  })

  test('a day in camp is a day of rest', () => {
    const war = legionAt(at(50))
      .order(3, move(at(900)), { forced: true })
      .pass(1)
    expect(war.advance(4).number(3).condition.fatigue).toBe('none')
  })
})

describe('with no map', () => {
  const alone = () => TestCampaign.of().act('fleet.add', { fleet: columnOf('Legion', { count: 60 }) })

  test('it marches a typed distance, and meets no weather or monsters', () => {
    const table = alone().depart({ distance: 100, encounterChance: 6 })
    table.fly({}, 'encounter')
    expect(table.entries('voyage-day').map(({ fact }) => fact.day.miles)).toEqual([16, 16, 16, 16, 16, 16, 4])
    expect(table.force().orders.ending).toBe('arrived')
  })

  test('a march that would never end is refused', () => {
    expect(() => alone().depart({ distance: 25_000 })).toThrow('1,563 days’ march')
    const rooted = TestCampaign.of().act('fleet.add', { fleet: columnOf('Trees', { count: 5, move: 0 }) })
    expect(() => rooted.depart()).toThrow('cannot march')
  })
})
