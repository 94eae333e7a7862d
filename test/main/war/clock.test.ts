import { DAYS_IN_YEAR, FIRST_DAY } from '@shared/calendar'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { at, crowdOf, sloop, theatreOf } from '../../support/theatre'

const today = ({ campaign }) => campaign.date - FIRST_DAY
const alone = (rest) => theatreOf([{ name: 'Red', point: at(0), ...rest }])

describe('until something happens', () => {
  const until = (war) => [today(war.pass(undefined, 'anything')), ...war.notices]

  test('stops when the water runs out', () => {
    expect(until(alone().order(1, { kind: 'move', route: [at(900)] }, { water: 25 }))).toEqual([
      3,
      'Red has run out of water.',
    ])
  })

  test('stops when a ship is lost', () => {
    const war = alone({ units: [sloop({ hull: 5000 }), sloop({ name: 'Skiff', hull: 1 })] })
    war.order(
      1,
      { kind: 'move', route: [at(900)] },
      { wind: { force: 'storm', direction: 'tail' }, shelter: 'never', inStorms: 'press-on' },
    )
    expect(until(war)).toEqual([1, expect.stringContaining('Red has lost 1 vessel to the weather')])
  })

  test('stops at once if nothing can, and after a year if nothing does', () => {
    expect(until(alone())).toEqual([1, 'Every force is at rest, and nothing more is due.'])
    expect(until(alone().order(1, { kind: 'patrol', route: [at(0)] }))).toEqual([
      DAYS_IN_YEAR,
      'A year has passed, with nothing to stop for.',
    ])
  })
})

describe('a reminder', () => {
  const reminded = () => alone().act('reminder.add', { date: FIRST_DAY + 90, text: 'The truce ends' })

  test('stops the clock once, unless nothing is to', () => {
    const war = reminded()
    expect([today(war.pass(200, 'contacts')), war.notices]).toEqual([90, ['Reminder: The truce ends']])
    expect(today(war.pass(200, 'anything'))).toBe(290)
    expect(reminded().pass(33_600).notices).toEqual(['7 Flaurmont AC 1000: Reminder: The truce ends'])
  })

  test('can be deleted, and cannot be for the past', () => {
    const war = reminded().act('reminder.delete', { reminderId: 'reminder-1' })
    expect(today(war.pass(200, 'anything'))).toBe(200)
    expect(() => war.act('reminder.add', { date: FIRST_DAY + 200, text: 'Late' })).toThrow('after today')
  })
})

test('moving the log back moves sightings and reminders with it', () => {
  const war = theatreOf([
    { name: 'Red', point: at(50) },
    { name: 'Blue', side: 'blue', point: at(55) },
  ])
  war
    .act('reminder.add', { date: FIRST_DAY + 9, text: 'Soon' })
    .pass(1)
    .act('time.setDate', { date: 100, withLog: true })
  const { lastSeen, reminders } = war.campaign.war
  expect([...lastSeen, ...war.entries('contact')[0].fact.seen, ...reminders].map(({ date }) => date)).toEqual([
    100, 100, 100, 100, 108,
  ])
})

describe('in a crowded war', () => {
  function crowded(seed) {
    const { war, orders } = crowdOf(20, 500, seed)
    const others = [
      { errand: { kind: 'move', route: [at(250, 250)], placeId: 'Freeport' }, plan: { distance: 1, water: 200 } },
      { errand: { kind: 'blockade', placeId: 'Redport' } },
      { errand: { kind: 'return' } },
      // Hurricanes wreck this one, which is pursued.
      {
        errand: { kind: 'patrol', route: [at(9), at(900)] },
        plan: { distance: 1, wind: { force: 'hurricane', direction: 'cross' }, shelter: 'never', inStorms: 'press-on' },
      },
    ]
    for (const one of orders) war.act('orders.give', one)
    // Only a force that is under way may be sent into a fatal wind.
    for (const [index, other] of others.entries()) war.act('orders.give', { ...orders[index + 1], ...other })
    return war.act('reminder.add', { date: FIRST_DAY + 7, text: 'A week' })
  }

  test('30 days at once give exactly what 30 single days give, and the log has every point of every day', () => {
    fc.assert(
      fc.property(fc.nat().map(String), (seed) => {
        const war = crowded(seed)
        const before = war.file
        const atOnce = war.pass(30).file
        expect(war.undo().file).toEqual(before)
        for (let day = 0; day < 30; day++) {
          const { date, forces } = war.pass(1).campaign
          const marks = new Map(
            atOnce.log.flatMap((entry) => (entry.date <= date ? entry.forces.map(({ id, point }) => [id, point]) : [])),
          )
          for (const { id, point } of Object.values(forces)) expect(marks.get(id)).toEqual(point)
        }
        expect(war.file).toEqual(atOnce)
      }),
      { numRuns: 3 },
    )
  })
})

test('an escort’s track takes in the last step on to its charge', () => {
  const war = theatreOf([
    { name: 'Charge', point: at(0) },
    { name: 'Escort', point: at(74) },
  ])
  war.order(1, { kind: 'patrol', route: [at(0)], radius: 20 }).order(2, { kind: 'escort', targetId: 'fleet-1' })
  // A day's 72 miles leave it near enough to join, on a day when its charge goes nowhere.
  const { behind } = war.pass(2).campaign.forces['fleet-2'].orders.course
  expect(behind.map(({ east }) => Math.round(east))).toEqual([74, 2, 0])
})
