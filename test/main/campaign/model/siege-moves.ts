// Strongholds and their sieges.
import { battleOver } from '@main/campaign/sieges/battles'
import { besiegersOf, strongholdsOn, supplierOf } from '@shared/stronghold/garrison'
import { SIEGE_BATTLES, SURRENDER_TERMS } from '@shared/stronghold/siege'
import { capitulationIn } from '@shared/stronghold/surrender'
import { expect } from 'vitest'
import { armyOf } from '../../../support/siege'

const placesOf = ({ campaign }) => Object.values(campaign.map?.places ?? {})
const factionIds = ({ campaign }) => Object.keys(campaign.factions)
const besieged = (make) => (table, pick) => {
  const siege = pick(table.campaign.war.sieges)
  return siege && { placeId: siege.placeId, ...make?.(pick) }
}
const somePlace = (listOf, make) => (table, pick) => {
  const place = pick(listOf(table))
  return place && { placeId: place.id, ...make?.(pick) }
}
const strongholds = ({ campaign }) => strongholdsOn(campaign)

export const MOVES = {
  'place.fortify': somePlace(
    (table) => [...strongholds(table), ...placesOf(table).slice(0, 1)],
    (pick) => ({ stronghold: pick([{ food: 0 }, { food: 2, engines: { ballista: 2 } }, { walls: 'wooden' }, null]) }),
  ),
  'place.battle': (table, pick) =>
    pick(
      strongholds(table).flatMap((place) =>
        SIEGE_BATTLES.flatMap((kind) => (battleOver(table.campaign, place, kind) ? { placeId: place.id, kind } : [])),
      ),
    ),
  'place.occupy': somePlace(strongholds),
  'siege.setEngines': besieged((pick) => ({ engines: { trebuchet: pick([0, 3]) } })),
  'siege.supply': somePlace(
    (table) => strongholds(table).filter((place) => supplierOf(table.campaign, place)),
    (pick) => ({ days: pick([1, 7]) }),
  ),
  'siege.surrender': besieged((pick) => ({ terms: pick(SURRENDER_TERMS) })),
  'siege.surrenderInBattle': ({ campaign }, pick) => capitulationIn(campaign) && { terms: pick(SURRENDER_TERMS) },
  'siege.lift': besieged(),
}

export const WEIGHTS = { 'place.battle': 8, 'place.occupy': 4, 'siege.supply': 8, 'siege.setEngines': 3 }

const first = (table) => placesOf(table)[0].id
const second = (table) => placesOf(table)[1].id

/** The force is the latest unless it is named. */
const posted = (side, where, id) => [
  ['faction.join', (table) => ({ forceId: id ?? table.fleets.at(-1).id, factionId: factionIds(table)[side] })],
  ['force.place', (table) => ({ forceId: id ?? table.fleets.at(-1).id, at: where(table) })],
]
const raised = (name, heads, side, where) => [['fleet.add', { fleet: armyOf(name, heads) }], ...posted(side, where)]

/** A small garrison on its last day of food, a fleet for each side, and an empty stronghold with an enemy at its gate. */
const TWO_SIEGES = [
  ['map.useSketch', {}],
  ['faction.add', { name: 'Alphatia', livery: { colour: 'blue', shape: 'circle' } }],
  ['faction.add', { name: 'Thyatis', livery: { colour: 'red', shape: 'square' } }],
  [
    'faction.setHostility',
    (table) => ({ factionId: factionIds(table)[0], otherId: factionIds(table)[1], isHostile: true }),
  ],
  ...[first, second].flatMap((where) => [
    ['map.editPlace', (table) => ({ placeId: where(table), factionId: factionIds(table)[0] })],
    ['place.fortify', (table) => ({ placeId: where(table), stronghold: { food: 1 } })],
  ]),
  ...raised('Watch', [2, 1], 0, first),
  ...raised('Host', [60], 1, first),
  ...posted(0, first, 'fleet-1'),
  ...posted(1, first, 'fleet-2'),
  ['time.advance', { days: 6 }],
  ...raised('Raiders', [10], 1, second),
]

/** For the besiegers, or the first round would drive them off and leave nobody to surrender to. */
const OVERWHELMING = { a: [], b: [{ label: 'Overwhelming', amount: 500 }] }

export const THEMES = [
  { favours: /^(siege|place|time.advance|battle.(roll|commitRound|end))/, opening: TWO_SIEGES },
  {
    favours: /^(siege.surrenderInBattle|prize)/,
    opening: [
      ...TWO_SIEGES,
      ...raised('Levy', [40], 0, first),
      ['fleet.delete', (table) => ({ fleetId: table.fleets.find(({ name }) => name === 'Watch').id })],
      ['place.battle', (table) => ({ placeId: first(table), kind: 'assault' })],
      ['battle.setUp', ({ campaign: { battle } }) => ({ setup: { ...battle.setup, modifiers: OVERWHELMING } })],
      ['battle.roll', {}],
      ['battle.commitRound', {}],
    ],
  },
  { favours: /^(siege|place)/, opening: TWO_SIEGES },
]

/** The strongholds with enemy armies before them are just those under siege, and each siege is logged once at each end. */
export function expectAfterAction(_before, { campaign, log }) {
  const { sieges } = campaign.war
  const invested = strongholdsOn(campaign).filter((place) => besiegersOf(campaign, place).length > 0)
  expect(sieges.map(({ placeId }) => placeId).sort()).toEqual(invested.map(({ id }) => id).sort())
  const ended = log.flatMap(({ kind, storyId }) => (kind === 'siege-end' ? storyId : []))
  const begun = log.flatMap(({ kind, id }) => (kind === 'siege' ? id : []))
  expect([...ended, ...sieges.map(({ storyId }) => storyId)].sort()).toEqual(begun.sort())
}
