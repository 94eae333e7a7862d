// A sloop flies 72 miles a day.
import { FIRST_DAY } from '@shared/calendar'
import { atlasOf, recordOfWar } from '@shared/war-map/past/record'
import { firstDayOf, sceneOn } from '@shared/war-map/past/scene-on'
import { expect, test } from 'vitest'
import { at, theatreOf } from '../../support/theatre'

const flown = (days) =>
  theatreOf([{ name: 'Hawk', point: at(0) }])
    .send(1, at(5000))
    .pass(days)
const recorded = (war, more = []) => recordOfWar([...war.log, ...more], atlasOf(war.campaign))
const on = (war, day, from = undefined) => sceneOn(recorded(war), FIRST_DAY + day, from)
const easts = (points) => points.map(({ east }) => Math.round(east))

test('each day has the force where that day left it, with a week of its track', () => {
  const war = flown(10)
  expect(easts([0, 1, 10].map((day) => on(war, day).counters[0].point))).toEqual([0, 72, 720])
  expect(easts(on(war, 9).counters[0].track)).toEqual([144, 216, 288, 360, 432, 504, 576, 648])
  expect(easts(on(war, 2, FIRST_DAY).counters[0].track)).toEqual([0, 72, 144])
  expect(on(war, -1).counters).toEqual([])
})

test('a move by hand leaves no track, and a force that is gone is there until that day', () => {
  const war = flown(2)
    .act('force.place', { forceId: 'fleet-1', at: at(900) })
    .pass(1)
  expect([on(war, 2).counters[0].track, easts(on(war, 3).counters[0].track)]).toEqual([[], [900, 972]])
  war.act('fleet.delete', { fleetId: 'fleet-1' })
  expect([2, 3].map((day) => on(war, day).counters.length)).toEqual([1, 0])
})

test('nothing of an earlier map is on this one', () => {
  const war = flown(3).act('map.useSketch').pass(1)
  expect(firstDayOf(recorded(war))).toBe(Infinity)
  war.act('force.place', { forceId: 'fleet-1', at: at(9) })
  expect([firstDayOf(recorded(war)), on(war, 2).counters]).toEqual([FIRST_DAY + 4, []])
})

test('a force that was lost before this map was chosen is not on it', () => {
  const war = flown(1)
  war.act('fleet.removeUnit', { fleetId: 'fleet-1', unitId: war.force('fleet-1').units[0].id }).act('map.useSketch')
  war.act('force.place', { forceId: 'fleet-1', at: at(9) })
  expect(on(war, 1).counters).toEqual([])
})

test('a place is wound back through its siege to its former owner', () => {
  const entry = (day, kind, fact = {}) => ({
    id: 100 + day,
    date: FIRST_DAY + day,
    kind,
    forces: [],
    fact: { placeId: 'Redport', ...fact },
  })
  const record = recorded(flown(1), [
    entry(2, 'siege'),
    entry(4, 'siege-end'),
    entry(4, 'handover', { formerId: 'blue' }),
  ])
  const states = [1, 2, 3, 4].map((day) => sceneOn(record, FIRST_DAY + day).places[0])
  expect(states.map(({ owner, isBesieged = false }) => [owner, isBesieged])).toEqual([
    ['blue', false],
    ['blue', true],
    ['blue', true],
    ['red', false],
  ])
})
