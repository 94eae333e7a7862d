import { readFileSync } from 'node:fs'
import { oddsOf } from '@main/air-machine/odds'
import { tacticsGrid } from '@main/air-machine/planning/tactics-grid'
import { rolledRound } from '@main/campaign/battle/coming-round'
import { storyReport } from '@main/report/story-report'
import { toMarkdown } from '@main/report/markdown'
import { upgradeFile } from '@main/upgrade/upgrade'
import { resultNotes } from '@shared/battle/result-notes'
import { vesselsOf } from '@shared/fleet/vessels'
import { sumOf } from '@shared/lists'
import { describe, expect, test } from 'vitest'
import { match, winBy } from '../../support/battles'
import { fleetOf, group, ship } from '../../support/cases'
import { skymarshal, skymarshalJson } from '../../support/cli'
import { forecastOf } from '../../support/forecasts'
import { scratchFile } from '../../support/scratch'
import { battleOf, warOf } from '../../support/situations'

const ships = (name, count, hull, rest) =>
  fleetOf([ship({ count, hull, aboard: [group('crew', 100)], ...rest })], { name })
const commit = (war, a, b) => war.fightRound({ 'fleet-1': a, 'fleet-2': b })
const firstResult = (war) => war.entries('battle-round')[0].detail.clashes[0].result

describe('the limit on the winner’s ship damage', () => {
  const [armada, schooner] = [ships('Armada', 17, 260), ships('Schooner', 1, 140)]
  const AS_PRINTED = { winnerDamage: 'as-printed' }
  // Any dice then give row 151+, on which the winner is due 25% of 4,420: 1,105.
  const modifiers = { a: [{ label: 'Sure', amount: 300 }], b: [] }

  test('is the hull that the loser brought, and the result says that it bit', () => {
    const { result } = winBy(151, armada, schooner)
    expect(result.a).toMatchObject({ hullLost: 140, hullBeforeLimit: 1105, units: [{ destroyed: 0 }] })
    expect(result.a.working.losses[0].note).toContain('25% of 4,420 hull is 1,105, limited')
    expect(resultNotes(result)).toEqual([
      'The ship damage of Armada is limited to the 140 hull that the loser brought. The table gives 1,105.',
    ])
  })

  test('is lifted by house rule', () => {
    const { result } = winBy(151, armada, schooner, { rules: AS_PRINTED })
    expect(result.a).toMatchObject({ hullLost: 1105, units: [{ destroyed: 4 }] })
    expect(resultNotes(result)).toEqual([])
  })

  test.each([
    [1105, 1105, undefined],
    [1104, 1104, 1105],
  ])('against %i hull leaves %i', (hull, lost, before) => {
    const { a } = winBy(151, armada, ships('Hulk', 1, hull)).result
    expect([a.hullLost, a.hullBeforeLimit]).toEqual([lost, before])
  })

  test('counts the loser’s hull as it stood, comes after tactics, and is not halved by mercy', () => {
    const battered = ships('Schooner', 1, 140, { vessels: [{ damage: 40 }] })
    const conditions = { tactics: { a: 'attack+', b: 'attack' }, aftermath: { mercy: true } }
    // C2 makes it 45% of 4,420.
    expect(winBy(151, armada, battered, conditions).result.a).toMatchObject({ hullLost: 100, hullBeforeLimit: 1989 })
  })

  test('does not shelter a loser, or bind the DM', () => {
    expect(winBy(151, schooner, armada).result.b.hullLost).toBe(3978)
    expect(winBy(151, armada, schooner, { aftermath: { losses: { a: { hull: [300] } } } }).result.a.hullLost).toBe(300)
  })

  test('is the hull of the part that fought, where the loser had to split', () => {
    const { campaign } = warOf([armada, armada], ships('Pair', 2, 140), { modifiers }).rollRound()
    expect(rolledRound(campaign).round.clashes.map(({ result }) => result.a.hullLost)).toEqual([140, 140])
  })

  test.each([
    [{}, 140],
    [AS_PRINTED, 1105],
  ])('under %j costs %i in the odds, the grid and the forecast', async (houseRules, lost) => {
    expect(oddsOf(match(armada, schooner, { rules: houseRules, modifiers })).expected.a.hullLost).toBe(lost)
    const { situation } = battleOf(armada, schooner, { houseRules, modifiers })
    expect(tacticsGrid(situation).cells.attack.hold.hullLost.a).toBe(lost)
    expect((await forecastOf(situation)).a.strength.map(({ median }) => median)).toEqual([4420, 4420 - lost])
  })

  test('holds on the command line', async () => {
    const files = [armada, schooner].map((fleet) => scratchFile(`${fleet.name}.json`, JSON.stringify(fleet)))
    const words = [...files, '--modifier-a', 'Sure=300']
    expect((await skymarshal('battle', ...words)).stdout).toContain('limited to the 140 hull')
    expect((await skymarshalJson('odds', ...words)).expected.a.hullLost).toBe(140)
    expect((await skymarshalJson('battle', ...words, '--house-rule', 'winnerDamage=as-printed')).a.hullLost).toBe(1105)
  })

  test('is in the stored entry and the DM’s report', () => {
    const story = commit(warOf(armada, schooner, { modifiers }), 50, 50).entries('battle', 'battle-round', 'battle-end')
    expect(story[0].detail.rules.winnerDamage).toBe('limited')
    expect(toMarkdown(storyReport(story))).toContain('limited to the 140 hull')
  })

  test('comes to a campaign of 1.0.0, whose logged rounds stay as they were fought', () => {
    const { campaign, log } = upgradeFile(JSON.parse(readFileSync('test/fixtures/1.0.0/campaign.json', 'utf8')))
    expect(campaign.houseRules.winnerDamage).toBe('limited')
    expect(log.find(({ kind }) => kind === 'battle').detail.rules.winnerDamage).toBe('as-printed')
  })
})

describe('a side that withdraws', () => {
  // Against envelop, withdraw leaves the twins' BR 10 apart.
  const twins = (tactics = { a: 'withdraw', b: 'envelop' }) => [
    ships('Hare', 10, 100),
    ships('Hound', 10, 100),
    { tactics },
  ]
  const fought = (a, b, tactics) => commit(warOf(...twins(tactics)), a, b)
  const departures = (war) => war.entries('battle-round')[0].fact.departures
  const routsOf = ({ fleets }) => fleets.map(({ crew }) => crew?.routs ?? 0)

  test.each([
    ['wins', 65, 'a'],
    ['ties', 60, null],
    ['loses', 55, 'b'],
  ])('and %s ends the engagement, with no rout and its fate unchanged', (_, roll, winner) => {
    const war = fought(roll, 50)
    expect(war.entries('battle-end')).toMatchObject([{ fact: { winner } }])
    const result = firstResult(war)
    expect([result.a.fate, result.b.fate]).toEqual(['stays', 'stays'])
    expect(result.ruling).toContain('withdraws leaves the field')
    expect(routsOf(war)).toEqual([0, 0])
    expect(departures(war)).toEqual([{ id: 'fleet-1', fate: 'withdraws' }])
  })

  test('ends it from either side, and no other tactic does', () => {
    expect(fought(50, 65, { a: 'envelop', b: 'withdraw' }).entries('battle-end')).toHaveLength(1)
    expect(fought(50, 55, { a: 'envelop', b: 'envelop' }).entries('battle-end')).toHaveLength(0)
  })

  test('is still routed by the table', () => {
    const war = fought(1, 60)
    expect(routsOf(war)).toEqual([1, 0])
    expect(departures(war)).toEqual([{ id: 'fleet-1', fate: 'retreats' }])
  })

  test('fights just one round in a forecast, which is then exact', async () => {
    expect(await forecastOf(battleOf(...twins()).situation)).toMatchObject({ over: [0, 1], sampled: 0 })
  })
})

test('a fleet that retreats keeps its wounded, by a ruling that the working shows', () => {
  // Row 51–63 sinks nothing here, and fells 40% of 100: half of them wounded.
  const war = commit(warOf(ships('One', 1, 100), ships('Other', 1, 100)), 60, 5)
  const { a, b } = firstResult(war)
  expect(b.fate).toBe('retreats')
  expect(sumOf(vesselsOf(war.fleets[1].units[0]), ({ wounded }) => wounded[0])).toBe(20)
  expect([a, b].map(({ working }) => working.losses[1].ruling)).toEqual([
    undefined,
    'A fleet that retreats keeps its wounded, who are aboard.',
  ])
})
