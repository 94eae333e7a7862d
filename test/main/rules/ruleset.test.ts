import { oddsOf } from '@main/air-machine/odds'
import { BOOK_CLIMATE } from '@main/rules/climate'
import { BOOK_TABLES } from '@main/rules/ruleset'
import { ruleTablesSchema } from '@shared/battle/ruleset'
import { validate } from '@shared/validate'
import { expect, test } from 'vitest'
import { match, termValue, winBy } from '../../support/battles'
import { TestCampaign } from '../../support/campaign'
import { fleetOf, group, ship } from '../../support/cases'

const fleet = fleetOf([ship({ count: 10, hull: 100, aboard: [group('crew', 20)] })])
const { results, tactics, modifiers } = BOOK_TABLES
const withFirstRow = (changes) => results.with(0, { ...results[0], ...changes })
const halving = withFirstRow({ loser: { ...results[0].loser, shipDamage: 50 } })

test('a battle is fought by the tables that it is handed', () => {
  expect(winBy(5, fleet, fleet).result.b.hullLost).toBe(50)
  expect(winBy(5, fleet, fleet, { tables: { results: halving } }).result.b.hullLost).toBe(500)
  const tired = { ...fleet, fatigue: 'serious' }
  const { a } = match(tired, fleet, { tables: { modifiers: { 'fatigue.serious': -100 } } })
  expect(termValue(a.modifiedBr, 'fatigue')).toBe(-100)
  expect(oddsOf(match(tired, fleet, { tables: { modifiers: { 'fatigue.serious': -100 } } })).b).toBe(10_000)
})

test('an engagement keeps the rules and tables that it began with', () => {
  const table = TestCampaign.of([fleet, fleet])
  table.campaign = { ...table.campaign, ruleChanges: { results: halving } }
  table.fightRound({ 'fleet-1': 50, 'fleet-2': 50 })
  table.campaign = { ...table.campaign, ruleChanges: {} }
  table.act('campaign.setHouseRules', { houseRules: { shipDamage: 'spread' } })
  table.fightRound({ 'fleet-1': 55, 'fleet-2': 50 })
  // Half of 1,000 hull, concentrated, is five ships.
  expect(table.fleet('fleet-2').units[0].count).toBe(5)
})

test('a voyage is flown in the campaign’s climate', () => {
  const table = TestCampaign.of([fleet])
  const light = { ...BOOK_CLIMATE.winds.light, head: 144, cross: 144, tail: 144 }
  const calm = { ...BOOK_CLIMATE.odds.athas, upTo: { light: 12, moderate: 12, strong: 12, gale: 12, storm: 12 } }
  const climate = { winds: { ...BOOK_CLIMATE.winds, light }, odds: { temperate: calm, athas: calm } }
  table.campaign = { ...table.campaign, ruleChanges: { climate } }
  // Speed 120 is a base of 24, and 144 points are twice the table's base.
  expect(table.depart({ watches: false }).fly().fly().force().orders.flown).toBe(96)
})

test.each([
  ['rows that overlap', { results: withFirstRow({ upTo: 9 }) }, 'results: rows 1–9 and 9–15 overlap'],
  ['a gap', { results: withFirstRow({ upTo: 5 }) }, 'results: no row covers 6–8'],
  ['no first row', { results: results.slice(1) }, 'results: no row covers 1–8'],
  ['no rows', { landResults: [] }, 'land results: no row covers 1+'],
  ['a land table with the aerial gap', { landResults: BOOK_TABLES.landResults.toSpliced(4, 1) }, 'no row covers 31–38'],
  ['no last row', { results: results.slice(0, -1) }, 'results: no row covers 151+'],
  ['more than 100%', { results: withFirstRow({ winner: { ...results[0].winner, shipDamage: 101 } }) }, 'at most 100'],
  ['a missing modifier', { modifiers: modifiers.slice(1) }, 'each modifier must be listed once'],
  [
    'combat for one side only',
    { tactics: { ...tactics, hold: { ...tactics.hold, withdraw: {} } } },
    'none for the other',
  ],
])('tables with %s are refused', (_, changes, message) => {
  expect(() => validate(ruleTablesSchema, { ...BOOK_TABLES, ...changes })).toThrow(message)
})
