// The war map: factions, places, orders and contacts.
import { markOf } from '@main/campaign/forces/marks'
import { todaysScene } from '@main/campaign/scene/todays-scene'
import { oldestFirst } from '@shared/chronicle/filter'
import { atlasOf, isLastMark, recordOfWar } from '@shared/war-map/past/record'
import { sceneOn } from '@shared/war-map/past/scene-on'
import { FACTION_COLOURS } from '@shared/war/faction'
import { expect } from 'vitest'
import { forces } from './picking'

const POINTS = [
  { east: 0, north: 0 },
  { east: 30, north: 5 },
  { east: -170, north: -200 },
  { east: 200, north: 150 },
]
const IMAGE = { imageId: 'ab'.repeat(32), name: 'A map', width: 1000, height: 800 }

const factionsOf = ({ campaign }) => Object.values(campaign.factions)
const placesOf = ({ campaign }) => Object.values(campaign.map?.places ?? {})
const placedForces = (table) => forces(table, ({ point }) => point)
const openContacts = ({ campaign }) => campaign.war.contacts.filter(({ end }) => !end)

const some = (listOf, make) => (table, pick) => {
  const one = pick(listOf(table))
  return one && make(one, pick, table)
}
const someFaction = (make) => some(factionsOf, ({ id }, ...rest) => ({ factionId: id, ...make?.(...rest) }))
const somePlace = (make) => some(placesOf, ({ id }, ...rest) => ({ placeId: id, ...make?.(...rest) }))
const someRegion = (make) =>
  some(
    ({ campaign }) => campaign.map?.regions ?? [],
    ({ id }, pick) => ({ regionId: id, ...make?.(pick) }),
  )
const someContact = (make) =>
  some(openContacts, (contact, pick) => ({ entryId: contact.entryId, ...make?.(contact, pick) }))
const onMap = (make) => (table, pick) => table.campaign.map && make(pick)

const detailsOf = (pick) => ({
  name: pick(['Karameikos', 'Glantri', 'Darokin']),
  livery: { colour: pick(FACTION_COLOURS), shape: 'diamond' },
})
const terrainOf = (pick) => ({ surface: pick(['land', 'sea']), climate: pick([undefined, 'athas']) })

function errandOf(table, pick) {
  const [placeId, targetId] = [pick(placesOf(table))?.id, pick(placedForces(table)).id]
  return pick([
    { kind: 'move', route: [pick(POINTS), pick(POINTS)] },
    { kind: 'move', route: [], placeId },
    { kind: 'patrol', route: POINTS.slice(0, pick([1, 2, 3])) },
    placeId ? { kind: 'blockade', placeId } : { kind: 'return' },
    ...['pursue', 'pursue', 'escort'].map((kind) => ({ kind, targetId })),
    ...['return', 'repair'].map((kind) => ({ kind })),
  ])
}

function fitOf(table, pick) {
  const [from, to] = [
    { x: 100, y: 100 },
    { x: 600, y: 300 },
  ]
  const pins = placesOf(table)
    .slice(0, 2)
    .map(({ id }, index) => ({ placeId: id, pixel: [from, to][index] }))
  return pick([
    { by: 'distance', from, to, miles: 400 },
    { by: 'edges' },
    ...(pins.length === 2 ? [{ by: 'places', pins }] : []),
  ])
}

export const MOVES = {
  'faction.add': (_, pick) => detailsOf(pick),
  'faction.edit': someFaction(detailsOf),
  'faction.delete': someFaction(),
  'faction.setHostility': someFaction((pick, table) => ({
    otherId: pick(factionsOf(table)).id,
    isHostile: pick([true, true, false]),
  })),
  'faction.setAlliance': someFaction((pick, table) => ({
    otherId: pick(factionsOf(table)).id,
    isAllied: pick([true, false]),
  })),
  'faction.join': some(forces, ({ id }, pick, table) => ({
    forceId: id,
    factionId: pick([...factionsOf(table), null])?.id ?? null,
  })),

  'map.useSketch': () => ({}),
  'map.useImage': (table, pick) => ({ image: IMAGE, fit: fitOf(table, pick) }),
  'map.remove': onMap(() => ({})),
  'map.setScale': onMap((pick) => ({ from: POINTS[0], to: POINTS[3], miles: pick([125, 500]) })),
  'map.setTerrain': onMap(terrainOf),
  'map.addPlace': onMap((pick) => ({
    name: pick(['Haven', 'Reef']),
    point: pick(POINTS),
    isPort: pick([true, false]),
  })),
  'map.editPlace': somePlace((pick, table) =>
    pick([
      { name: 'Renamed' },
      { isPort: false },
      { notes: 'A secret' },
      { factionId: pick(factionsOf(table))?.id ?? null },
    ]),
  ),
  'map.movePlace': somePlace((pick) => ({ point: pick(POINTS) })),
  'map.deletePlace': somePlace(),
  'map.addRegion': onMap((pick) => ({ outline: POINTS.slice(1), ...terrainOf(pick) })),
  'map.editRegion': someRegion(terrainOf),
  'map.deleteRegion': someRegion(),

  'force.place': some(
    (table) => (table.campaign.map ? forces(table) : []),
    ({ id }, pick, table) => ({ forceId: id, at: pick([...POINTS, pick(placesOf(table))?.id ?? null, null]) }),
  ),
  'orders.give': some(placedForces, ({ id }, pick, table) => ({
    forceId: id,
    errand: errandOf(table, pick),
    plan: pick([undefined, { distance: 1, encounterChance: 6, water: 300 }]),
  })),
  'orders.cancel': some(
    (table) => forces(table, ({ orders }) => orders?.ending === null),
    ({ id }) => ({ forceId: id }),
  ),
  'reminder.add': ({ campaign }, pick) => ({ date: campaign.date + pick([1, 4]), text: 'A secret' }),
  'reminder.delete': some(
    ({ campaign }) => campaign.war.reminders,
    ({ id }) => ({ reminderId: id }),
  ),

  'contact.battle': someContact(),
  'contact.skirmish': someContact(),
  'contact.evade': someContact(({ forceIds }, pick) => ({ forceId: pick(forceIds), roll: pick([undefined, 1, 100]) })),
  'contact.pass': someContact(),
  'contact.callOff': someContact(),
}

export const WEIGHTS = {
  'orders.give': 4,
  'force.place': 2,
  'map.editRegion': 3,
  'map.deleteRegion': 2,
  'contact.battle': 12,
  'contact.skirmish': 8,
  'contact.evade': 8,
  'contact.pass': 3,
  'contact.callOff': 6,
}

/** Two factions at war on the sketch, and a day on which their fleets meet. */
export const FLEETS_IN_CONTACT = [
  ['map.useSketch', {}],
  ['faction.add', { name: 'Alphatia', livery: { colour: 'blue', shape: 'circle' } }],
  ['faction.add', { name: 'Thyatis', livery: { colour: 'red', shape: 'square' } }],
  [
    'faction.setHostility',
    (table) => ({ factionId: factionsOf(table)[0].id, otherId: factionsOf(table)[1].id, isHostile: true }),
  ],
  ...[1, 2, 3, 4].flatMap((number) => [
    ['faction.join', (table) => ({ forceId: `fleet-${number}`, factionId: factionsOf(table)[1 - (number % 2)].id })],
    ['force.place', { forceId: `fleet-${number}`, at: POINTS[number - 1] }],
  ]),
  ['orders.give', { forceId: 'fleet-1', errand: { kind: 'pursue', targetId: 'fleet-2' } }],
  ['orders.give', { forceId: 'fleet-4', errand: { kind: 'pursue', targetId: 'fleet-3' } }],
  ['time.advance', { days: 9, stopFor: 'contacts' }],
]

export const THEMES = [
  { favours: /^(contact|orders|time|battle.(roll|commitRound|end)|aftermath)/, opening: FLEETS_IN_CONTACT },
  { favours: /^(map|faction|force|orders|time|fleet.(split|merge|delete))/, opening: FLEETS_IN_CONTACT },
]

/** The log's last word on where each force is, on today's map, is where it is. */
function expectPointsLogged({ campaign: { map, forces }, log }) {
  const entries = log.filter(({ id, kind }) => map && id > map.afterEntryId && kind !== 'event')
  const logged = new Map(entries.flatMap((entry) => entry.forces.map(({ id, point }) => [id, point])))
  for (const { id, point } of Object.values(forces)) expect(logged.get(id), `the point of ${id}`).toEqual(point)
}

/** Wound to today, the record has the counters that today's map has. */
function expectPastReachesToday({ campaign, log }) {
  const atlas = atlasOf(campaign)
  if (!atlas) return
  const countersOf = ({ counters }) =>
    Object.fromEntries(counters.map(({ id, kind, point, size }) => [id, { kind, point, size }]))
  const recorded = sceneOn(recordOfWar(log.toSorted(oldestFirst), atlas), campaign.date)
  // The record cannot tell a force that the DM has emptied from one that was destroyed.
  const counters = todaysScene(campaign).counters.filter(({ id }) => !isLastMark(markOf(campaign.forces[id])))
  expect(countersOf(recorded)).toEqual(countersOf({ counters }))
}

export function expectAfterAction(_before, after) {
  const { factions, forces, war } = after.campaign
  expectPointsLogged(after)
  expectPastReachesToday(after)
  for (const { id, hostileTo, allies = [] } of Object.values(factions)) {
    for (const foe of hostileTo) expect(factions[foe].hostileTo).toContain(id)
    for (const ally of allies)
      expect([factions[ally].allies.includes(id), hostileTo.includes(ally)]).toEqual([true, false])
  }
  for (const { forceIds } of war.contacts.filter(({ end }) => !end)) {
    expect(forceIds.map((id) => forces[id]?.point)).not.toContain(undefined)
  }
}
