import { readdirSync } from 'node:fs'
import { strengthOf } from '@main/air-machine/muster'
import { upgradeFile } from '@main/upgrade/upgrade'
import { FIRST_DAY } from '@shared/calendar'
import { fleetWithoutIds } from '@shared/fleet/without-ids'
import { InputError } from '@shared/input-error'
import { woundedIn } from '@shared/time/wounded'
import { describe, expect, test } from 'vitest'
import { TestCampaign } from '../../support/campaign'
import { FOLDER, opened, stored } from './released'

const FILES = [
  'campaign.json',
  'in-play/campaign.json',
  ...readdirSync(`${FOLDER}/states`).map((name) => `states/${name}`),
]

describe.each(FILES)('%s', (name) => {
  const old = stored(name)
  const upgraded = () => new TestCampaign(upgradeFile(old))

  test('keeps its fleets in order, with their hull and people', () => {
    const figures = (fleet) => {
      const { units, ...details } = fleet
      return [details, strengthOf(fleet), woundedIn(fleet)]
    }
    expect(upgraded().fleets.map(figures)).toEqual(old.campaign.fleets.map(figures))
  })

  test('keeps every note, and every loss in its log', () => {
    const { file } = upgraded()
    for (const { notes = '' } of old.log) expect(JSON.stringify(file)).toContain(notes)
    const oldLosses = old.log.flatMap(({ fleets }) => fleets).filter((mark) => mark.hullLost + mark.peopleLost > 0)
    const total = (marks, amount) => marks.reduce((sum, mark) => sum + amount(mark), 0)
    const losses = file.log.flatMap(({ forces }) => forces.flatMap(({ lost }) => lost ?? []))
    expect(total(losses, ({ hull }) => hull)).toBe(total(oldLosses, ({ hullLost }) => hullLost))
    expect(total(losses, ({ people }) => people)).toBe(total(oldLosses, ({ peopleLost }) => peopleLost))
  })

  test('has a log that ends at the strength of each fleet', () => {
    const marks = upgraded()
      .log.toSorted((one, other) => one.date - other.date)
      .flatMap(({ forces }) => forces)
    for (const fleet of old.campaign.fleets) {
      const { hull, people } = strengthOf(fleet)
      const { strength } = marks.findLast(({ id, strength }) => id === fleet.id && strength)
      expect(strength).toEqual({ hull, people, wounded: woundedIn(fleet), fatigue: fleet.fatigue })
    }
  })

  test('is left as it was, and is not changed by a second upgrade', () => {
    const { file } = upgraded()
    expect(old).toEqual(stored(name))
    expect(upgradeFile(JSON.parse(JSON.stringify(file)))).toEqual(file)
  })
})

describe('forces', () => {
  test('are the same fleets, with their characters aboard', () => {
    expect(opened('aftermath').fleets.map(fleetWithoutIds)).toEqual(
      stored('states/aftermath.json').campaign.fleets.map(fleetWithoutIds),
    )
  })

  test('have a faction each, and keep two characters of one name apart', () => {
    const table = opened('aftermath')
    expect(new Set(Object.values(table.campaign.forces).map(({ factionId }) => factionId)).size).toBe(5)
    const location = (seat) => ({ at: 'aboard', vesselId: table.fleet().units[0].vessels[0].id, seat })
    expect(table.characters.filter(({ name }) => name === 'Aldo')).toMatchObject([
      { level: 5, player: true, location: location(0) },
      { level: 2, location: location(1) },
    ])
  })

  test('keep their captor, their way home, their waits and their records', () => {
    const table = opened('aftermath')
    expect(table.force('fleet-4')).toMatchObject({
      position: { at: 'captive', captorId: 'fleet-1' },
      condition: { fatigue: 'moderate', fatigueEasesIn: 2, daysMending: 3, patched: { 'unit-4': 1 } },
    })
    expect(table.force('fleet-2')).toMatchObject({
      position: { at: 'homeward', daysLeft: 6 },
      condition: {
        wounded: [
          { count: 3, returnIn: 81 },
          { count: 4, returnIn: 112 },
        ],
        records: [
          { record: 'victories', date: FIRST_DAY },
          { record: 'routs', date: FIRST_DAY + 3 },
        ],
      },
    })
  })

  test('wait for no more wounded than they have, though a split copied the schedule', () => {
    const table = opened('aftermath')
    expect(table.force('fleet-1').condition.wounded).toEqual([{ count: 4, returnIn: 53 }])
    expect(table.force('fleet-6').condition.wounded).toEqual([])
  })

  test('remember their meetings, but none with a fleet that was deleted', () => {
    expect(opened('aftermath').campaign.meetings.map(({ loserId }) => loserId)).toEqual(['fleet-4', 'fleet-2'])
  })

  test('are numbered on from where 1.0.0 stopped', () => {
    const table = opened('aftermath').act('fleet.duplicate', { fleetId: 'fleet-1' })
    expect(table.fleets.at(-1).id).toBe('fleet-7')
    expect(table.characters).toHaveLength(7)
    expect(table.campaign.counters.battle).toBe(3)
  })

  test('that were wiped out are known to be', () => {
    const table = opened('defeat')
    expect([table.force('fleet-1').destroyed, table.force('fleet-2').destroyed]).toEqual([undefined, true])
  })
})

describe('a file that cannot be upgraded', () => {
  test.each([
    ['aftermath', (file) => (file.format = 'skymarshal.fleet'), 'this is not a skymarshal.campaign file'],
    ['aftermath', (file) => (file.version = 99), 'version 99, from a newer Skymarshal'],
    ['aftermath', (file) => delete file.campaign.fleets[1].name, 'fleet 2, name: is missing'],
    ['aftermath', (file) => (file.campaign.fleets[1].id = 'fleet-1'), 'each fleet needs an id of its own'],
    ['aftermath', (file) => (file.log[0].detail.rounds = []), 'log entry 1, rounds: needs at least 1'],
    ['aftermath', (file) => (file.log[1].id = 1), 'each entry needs an id of its own'],
    ['engagement', (file) => (file.log = []), 'engagement, entryId: the log has no battle 1'],
    ['lone-flyer', (file) => file.log.pop(), 'voyage, entryId: the log has no voyage 2'],
    ['lone-flyer', (file) => (file.campaign.fleets = []), 'voyage, fleetId: there is no fleet fleet-1'],
  ])('is refused with the cause: %s, %s', (state, damage, cause) => {
    expect(() => opened(state, damage)).toThrow(InputError)
    expect(() => opened(state, damage)).toThrow(cause)
  })
})
