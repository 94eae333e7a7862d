// Red's players, on a map where a sloop flies 72 miles a day.
import { chronicleFor, reportFor } from '@main/report/for-reader'
import { toHtml } from '@main/report/html'
import { showFor } from '@main/secrecy/show-for'
import { viewFor } from '@main/secrecy/view-for'
import { FIRST_DAY } from '@shared/calendar'
import { atlasOf } from '@shared/war-map/past/record'
import { sceneOn } from '@shared/war-map/past/scene-on'
import { describe, expect, test } from 'vitest'
import { at, sloop, theatreOf } from '../../support/theatre'

const opened = (blue = {}) =>
  theatreOf([
    { name: 'Hawk', point: at(100) },
    { name: 'Crow', side: 'blue', point: at(160), ...blue },
    { name: 'Lurker', side: 'blue', point: at(0, 900) },
    { name: 'Dove', side: 'green', point: at(500, 500) },
  ])
/** Hawk comes within 12 miles of Crow on the first day, and Crow then flies off unseen. */
const afterMeeting = (crowTo = at(160, 400)) =>
  opened().send(1, at(300)).pass(1).act('orders.cancel', { forceId: 'fleet-1' }).send(2, crowTo).pass(2)
const received = (war) => showFor({ ...war.file, factionId: 'red', activity: 'voyage' })
const standing = ({ counters }) =>
  counters.map(({ name, point, lastSeen }) => [name, Math.round(point.east), Math.round(point.north), lastSeen])
/** Today's map and the handout's, which must agree. */
function known(war, factionId = 'red') {
  const { map, past, date } = viewFor(war.file, factionId)
  expect(standing(sceneOn(past, date)).sort()).toEqual(standing(map).sort())
  return standing(map)
}
const handout = (war, reader = { factionId: 'red' }, image = undefined) => {
  const { campaign, log } = war.file
  const span = { campaignName: 'Test', today: campaign.date, headers: log, entries: [], atlas: atlasOf(campaign) }
  return toHtml(chronicleFor({ ...span, reader }, image).report())
}
/** The fixture's forces begin on the map with no entry in the log. */
const logged = (war) =>
  [1, 2, 3, 4].reduce((game, number) => {
    const [forceId, point] = [`fleet-${number}`, game.number(number).point]
    return game.act('force.place', { forceId, at: null }).act('force.place', { forceId, at: point })
  }, war)

test('an enemy stays where and when it was last seen, and one never met is absent', () => {
  expect(known(afterMeeting())).toEqual([
    ['Hawk', 148, 0, undefined],
    ['Crow', 160, 0, FIRST_DAY + 1],
  ])
})

test('nothing that the window or a handout receives depends on where the enemy went, or on a note', () => {
  const [north, south] = [afterMeeting(), afterMeeting(at(160, -900))]
  south.act('map.editPlace', { placeId: 'Blueport', notes: 'A traitor holds the gate' })
  south
    .act('reminder.add', { date: FIRST_DAY + 9, text: 'The ambush' })
    .act('force.place', { forceId: 'fleet-3', at: at(9, 9) })
  expect(received(north).scene).toBe('war')
  expect(received(south)).toEqual(received(north))
  expect(handout(south)).toEqual(handout(north))
  expect(handout(south, 'dm')).not.toEqual(handout(north, 'dm'))
})

test('a pursuer is shown making for where its quarry was last seen', () => {
  const chase = (crowTo) => afterMeeting(crowTo).order(1, { kind: 'pursue', targetId: 'fleet-2' })
  const show = received(chase())
  expect(show.map.counters[0].route.at(-1)).toEqual(at(160))
  expect(received(chase(at(160, -900)))).toEqual(show)
  expect(received(opened().order(1, { kind: 'pursue', targetId: 'fleet-3' })).map.counters[0].route).toEqual([])
})

test('a pursuer does not name the unseen force that its quarry has joined', () => {
  const war = logged(opened()).order(1, { kind: 'pursue', targetId: 'fleet-2' })
  war.act('force.place', { forceId: 'fleet-2', at: at(0, 900) })
  war.act('fleet.merge', { fleetId: 'fleet-3', joiningId: 'fleet-2' }).pass(1)
  expect(war.number(1).orders.course.errand.targetId).toBe('fleet-3')
  expect(received(war).map.counters[0].doing).toBe('Pursuing Crow')
  expect(JSON.stringify(viewFor(war.file, 'red')) + handout(war)).not.toContain('Lurker')
})

test('the day of a contact says who is in sight', () => {
  const show = received(opened().send(1, at(300)).pass(1))
  expect([show.sighted, show.map.events.map(({ kind }) => kind)]).toEqual(['Crow', ['contact']])
})

describe('allies', () => {
  const allied = (war, otherId = 'green') =>
    war.act('faction.setAlliance', { factionId: 'red', otherId, isAllied: true })

  test('share their forces and their sightings, until they go to war', () => {
    const war = allied(logged(opened()).send(1, at(300)).pass(1))
    expect(known(war, 'green').map(([name]) => name)).toEqual(['Hawk', 'Dove', 'Crow'])
    war.act('faction.setHostility', { factionId: 'green', otherId: 'red', isHostile: true })
    expect(known(war, 'green').map(([name]) => name)).toEqual(['Dove'])
  })

  test('are at peace, and a faction is not its own', () => {
    const { red, blue } = allied(opened(), 'blue').campaign.factions
    expect([red.hostileTo, blue.hostileTo, blue.allies]).toEqual([[], [], ['red']])
    expect(() => allied(opened(), 'red')).toThrow('A faction cannot be its own ally')
  })
})

describe('a captive', () => {
  const taken = () =>
    opened({ units: [sloop({ aboard: [] })] })
      .send(1, at(300))
      .pass(1)

  test('leaves no ghost for its captor, and does not tell its own side where the captor goes', () => {
    const carried = (to) =>
      logged(taken()).act('prize.capture', { fleetId: 'fleet-2', captorId: 'fleet-1' }).send(1, to).pass(2)
    const war = carried(at(148, 700))
    expect(known(war).map(([name]) => name)).toEqual(['Hawk'])
    expect(known(war, 'blue')).toEqual([
      ['Lurker', 0, 900, undefined],
      ['Hawk', 148, 0, FIRST_DAY + 1],
    ])
    expect(handout(carried(at(148, -700)), { factionId: 'blue' })).toEqual(handout(war, { factionId: 'blue' }))
  })
})

test('an enemy that they destroy leaves no ghost', () => {
  const war = opened({ units: [sloop({ hull: 1 })] })
    .send(1, at(300))
    .pass(1)
  war.act('contact.battle', { entryId: war.campaign.war.contacts[0].entryId })
  war.fightRound({ 'fleet-1': 100, 'fleet-2': 1 })
  expect([war.number(2).destroyed, known(war).map(([name]) => name)]).toEqual([true, ['Hawk']])
})

test('an enemy that is disbanded out of sight keeps its ghost', () => {
  expect(known(afterMeeting().act('fleet.delete', { fleetId: 'fleet-2' })).map(([name]) => name)).toEqual([
    'Hawk',
    'Crow',
  ])
})

test('a report carries the DM’s image, and a voyage’s has its map', () => {
  const [war, image] = [afterMeeting(), 'data:image/jpeg;base64,AAAA']
  expect(handout(war, 'dm', image)).toContain(`<image href="${image}"`)
  expect(handout(war, 'dm')).not.toContain('<image')
  const [{ id }] = war.entries('departure')
  const entries = war.log.filter((entry) => (entry.storyId ?? entry.id) === id)
  const { chart } = reportFor({ entries, reader: 'dm', atlas: atlasOf(war.campaign) }).blocks[0]
  expect(chart.description).toBe('The map on 2 Nuwmont AC 1000. Hawk, a lone vessel')
})
