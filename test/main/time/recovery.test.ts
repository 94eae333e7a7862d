import { noteFate } from '@main/campaign/fates'
import { withRecord } from '@main/campaign/battle-records'
import { timeOutlook } from '@main/campaign/time-actions'
import { FIRST_DAY } from '@shared/calendar'
import { currentHull } from '@shared/fleet/vessels'
import { woundedIn } from '@shared/time/wounded'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { creature, fleetOf, group, ship } from '../../support/cases'
import { Table, underWay } from '../../support/voyages'

const SEEDS = Array.from({ length: 40 }, (_, seed) => String(seed))
const tableOf = (units, rest, seed) => new Table([fleetOf(units, rest), fleetOf([ship()], { name: 'Foe' })], seed)
const hullOf = ({ fleet }) => currentHull(fleet.units[0])
const dayOf = ({ entries }, words) => entries.find(({ summary }) => summary.includes(words)).date - FIRST_DAY
const distinct = (values) => [...new Set(values)].sort((one, other) => one - other)
const bloodied = () =>
  ship({ count: 3, aboard: [group('crew', 20)], vessels: [{ count: 3, damage: 37, dead: [2], wounded: [3] }] })

function meet(table, fate) {
  table.campaign = noteFate(table.campaign, { fleetId: 'fleet-1', fate, foeId: 'fleet-2' })
  return table
}

test('serious fatigue is moderate after 1d4 days, and gone after 1d4 more, each logged on its day', () => {
  const rests = SEEDS.map((seed) => tableOf([ship()], { fatigue: 'serious' }, seed).advance(8))
  expect(distinct(rests.map((rest) => dayOf(rest, 'only moderately')))).toEqual([1, 2, 3, 4])
  expect(distinct(rests.map((rest) => dayOf(rest, 'no longer') - dayOf(rest, 'only moderately')))).toEqual([1, 2, 3, 4])
  expect(rests[0].entries.map(({ fleets }) => fleets[0].fatigue)).toEqual(['moderate', 'none', 'none'])
})

test('the wounded return after 1d4 months, and the dead do not', () => {
  const rests = SEEDS.map((seed) => tableOf([bloodied()], {}, seed).advance(112))
  expect(distinct(rests.map((rest) => dayOf(rest, '9 wounded returned')))).toEqual([28, 56, 84, 112])
  expect(rests[0].fleet.units[0].vessels).toMatchObject([{ count: 3, damage: 0, dead: [2], wounded: [] }])
})

test('the wounded of a later fight do not hold back those of an earlier one', () => {
  const table = tableOf([bloodied()]).play('time.setWait', { fleetId: 'fleet-1', wait: 0, days: 10 }).advance(5)
  const unit = { ...table.fleet.units[0], vessels: [{ count: 3, wounded: [7] }] }
  table.play('fleet.editUnit', { fleetId: 'fleet-1', unit })
  expect([4, 1, 112].map((days) => woundedIn(table.advance(days).fleet))).toEqual([21, 12, 0])
})

test('waits follow the ships through a split and a merger', () => {
  const table = meet(tableOf([bloodied()]), 'retreats').play('time.setWait', { fleetId: 'fleet-1', wait: 0, days: 3 })
  table.play('fleet.split', { fleetId: 'fleet-1', name: 'Part', departures: [[1]] })
  expect(table.campaign.conditions['fleet-3'].homeIn).toBe(table.campaign.conditions['fleet-1'].homeIn)
  table.advance(1).play('fleet.merge', { fleetId: 'fleet-2', joiningId: 'fleet-3' }).advance(2)
  expect(table.campaign.fleets.map(woundedIn)).toEqual([0, 0])
})

describe('repair', () => {
  const wreck = (hull, damage) => [ship({ hull, vessels: [{ damage }] })]

  test('in port it is 2% a day, with fractions carried over', () => {
    const table = tableOf(wreck(90, 60))
    expect([1, 1, 3, 100].map((days) => hullOf(table.advance(days)))).toEqual([31, 33, 39, 90])
    expect(dayOf(table, 'made good')).toBe(34)
    expect(hullOf(tableOf(wreck(10, 5)).advance(5))).toBe(6)
  })

  test('the DM sets the rate', () => {
    const at = (percent) => hullOf(tableOf(wreck(100, 60)).play('time.setRepairRate', { percent }).advance(4))
    expect([0, 10].map(at)).toEqual([40, 80])
  })

  test('under way it is 1% a day, and half of the damage at most', () => {
    const voyage = underWay(wreck(200, 41))
    expect([3, 100].map((days) => hullOf(voyage.advance(days)))).toEqual([165, 179])
    expect(hullOf(voyage.play('voyage.abandon').advance(1))).toBe(183)
  })

  test('a great ship patches half of each gale’s damage', () => {
    const voyage = underWay(wreck(595, 0))
    for (let day = 0; day < 6; day++) voyage.fly({ force: 'gale' })
    expect(hullOf(voyage.advance(7))).toBe(589)
  })

  test('a creature recovers a Hit Die a week', () => {
    const table = tableOf([creature({ hd: '7', vessels: [{ damage: 2 }] })])
    expect([6, 1, 7, 70].map((days) => hullOf(table.advance(days)))).toEqual([5, 6, 7, 7])
  })
})

test('time passed in pieces comes to the same as time passed at once', () => {
  const fresh = (seed) =>
    meet(
      tableOf([bloodied(), creature({ hd: '9', vessels: [{ damage: 4 }] })], { fatigue: 'serious' }, seed),
      'retreats',
    )
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 30 }), { minLength: 1, maxLength: 6 }), fc.nat(), (pieces, seed) => {
      const inPieces = pieces.reduce((table, days) => table.advance(days), fresh(String(seed)))
      const atOnce = fresh(String(seed)).advance(pieces.reduce((total, days) => total + days))
      expect({ ...inPieces.campaign, counters: {} }).toEqual({ ...atOnce.campaign, counters: {} })
    }),
    { numRuns: 30 },
  )
})

test('a fleet that retreats patches its ships on the way, and repairs them at home', () => {
  const table = meet(tableOf([ship({ vessels: [{ damage: 50 }] })], { homePort: 'Freiburg' }), 'retreats')
  expect(timeOutlook(table.campaign, 1).prospects).toMatchObject([{ label: 'Test fleet: reaches home' }])
  table.play('time.setWait', { fleetId: 'fleet-1', wait: 'home', days: 4 }).advance(6)
  expect([dayOf(table, 'reached Freiburg'), hullOf(table)]).toEqual([4, 58])
})

test('travellers who retreat give up their voyage when time passes', () => {
  expect(meet(underWay([ship()], { distance: 100 }), 'retreats').advance(1).voyage.ending).toBe('abandoned')
})

describe('a fleet that surrenders', () => {
  const aboard = [group('crew', 20), group('handler', 5)]
  const beaten = () =>
    meet(tableOf([ship({ count: 2, aboard, vessels: [{ damage: 9, dead: [4, 1] }] }), creature()]), 'surrenders')

  test('gives up its ships as they are, with only their handlers', () => {
    const { campaign, entries } = beaten().play('prize.take', { fleetId: 'fleet-1' })
    const prize = { name: 'Ship (prize)', count: 2, aboard: [{ role: 'handler' }], vessels: [{ damage: 9, dead: [1] }] }
    expect(campaign).toMatchObject({ fleets: [{ name: 'Foe', units: [{ name: 'Ship' }, prize] }] })
    expect(campaign.conditions).toEqual({})
    expect(entries[0].summary).toContain('Prisoners: 37 fighters')
  })

  test('cannot set out, and goes home when it is released or its captor is deleted', () => {
    const travellers = { fleetId: 'fleet-1' }
    expect(() => beaten().play('voyage.depart', { travellers, plan: { distance: 9 } })).toThrow('has surrendered')
    for (const freed of [
      beaten().play('prize.release', travellers),
      beaten().play('fleet.delete', { fleetId: 'fleet-2' }),
    ]) {
      expect(dayOf(freed.advance(8), 'reached its home port')).toBeGreaterThanOrEqual(2)
    }
  })

  test('is the only kind that can be taken', () => {
    expect(() => tableOf([ship()]).play('prize.take', { fleetId: 'fleet-1' })).toThrow('has not surrendered')
  })
})

test('a victory lapses after ten years, and those typed in stay', () => {
  const table = tableOf([ship()], { crew: { victories: 2 } })
  table.campaign = withRecord(table.campaign, 'fleet-1', 'victories')
  expect([3359, 1, 33_600].map((days) => table.advance(days).fleet.crew.victories)).toEqual([3, 2, 2])
})

test('setting the date heals nobody, and time stops with the calendar', () => {
  const table = tableOf([bloodied()], { fatigue: 'moderate' }).play('time.setDate', { date: 3_359_999 })
  expect([table.fleet.fatigue, woundedIn(table.fleet)]).toEqual(['moderate', 9])
  expect(() => table.advance(1)).toThrow('The calendar ends on 28 Kaldmont AC 9999')
})
