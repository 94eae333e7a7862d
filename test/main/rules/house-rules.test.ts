// Every rule follows the campaign's changes, and says so.
import { advise } from '@main/air-machine/planning/advisor'
import { tacticsGrid } from '@main/air-machine/planning/tactics-grid'
import { previewBattle, situationIn } from '@main/campaign/battle/coming-round'
import { rulesEffect } from '@main/campaign/battle/rules-effect'
import { contactOutlook } from '@main/campaign/contacts/outlook'
import { missionBoard } from '@main/campaign/missions/offers'
import { forecastReport } from '@main/report/forecast/forecast-report'
import { toMarkdown } from '@main/report/markdown'
import { storyReport } from '@main/report/story-report'
import { BOOK } from '@main/rules/book'
import { itemCardOf } from '@main/rules/items'
import { spellOf } from '@main/rules/spells'
import { castingRefusal } from '@main/skirmish/magic/refusal'
import { boardingEdge } from '@main/skirmish/combat/boarding'
import { resultNotes } from '@shared/battle/result-notes'
import { skirmishRulesOf } from '@shared/house-rules/own-rules'
import { withTacticEffect } from '@shared/house-rules/tactic-notation'
import { STAY } from '@shared/skirmish/order'
import { describe, expect, test } from 'vitest'
import { findTerm, match, winBy } from '../../support/battles'
import { TestCampaign } from '../../support/campaign'
import { fleetOf, group, ship } from '../../support/cases'
import { atWar } from '../../support/contacts'
import { fiveFleets } from '../../support/five-fleets'
import { forecastOf } from '../../support/forecasts'
import * as magic from '../../support/magic'
import { hostOf } from '../../support/land-battles'
import { play, start } from '../../support/skirmish'

const { results, landResults, tactics } = BOOK.tables
const fleetWith = (count, more) => fleetOf([ship({ count, hull: 100, aboard: [group('crew', 20)], ...more })])
const fleet = fleetWith(10)
const withLoser = (rows, loser) => rows.map((row) => ({ ...row, loser: { ...row.loser, ...loser } }))
const NO_EFFECT = { br: 0, shipDamage: 0, noCombat: false }

describe('the working marks a changed term', () => {
  const army = hostOf('Legion', [{ name: 'Foot', count: 100 }])
  const held = { defender: 'a', defences: ['defile'], terrain: 'mire' }

  test.each([
    ['ambush', 'Ambush', '+40', fleet, fleet, { modifiers: { a: ['ambush'] } }],
    ['advantages.airSpeed', 'air speed', '+20', fleetWith(10, { airSpeed: 999 }), fleet, {}],
    ['ratio.2', 'Troop ratio', '+30', fleetWith(20), fleet, {}],
    ['fatigue.moderate', 'fatigue', '−10', { ...fleet, fatigue: 'moderate' }, fleet, {}],
    ['ground.defences.defile', 'defile', '+50', army, army, { ground: held }],
    ['ground.terrain.mire', 'mire', '−20', army, army, { ground: held }],
  ])('%s, even at nothing', (id, label, byBook, a, b, conditions) => {
    const termWith = (modifiers) => findTerm(match(a, b, { ...conditions, tables: { modifiers } }).a.modifiedBr, label)
    expect(termWith({}).houseRule).toBeUndefined()
    expect(termWith({ [id]: 7 })).toMatchObject({ value: 7, houseRule: `the book has ${byBook}` })
    if (!id.includes('defences')) expect(termWith({ [id]: 0 })).toMatchObject({ value: 0 })
  })

  test('a row of the aerial table, and only the figure that changed', () => {
    const { result } = winBy(20, fleet, fleet, { tables: { results: withLoser(results, { shipDamage: 40 }) } })
    expect(result.b.working.losses.map(({ houseRule }) => houseRule)).toEqual(['the book has 15%', undefined])
    expect([result.b.hullLost, result.a.working.losses[0].houseRule]).toEqual([400, undefined])
    expect(resultNotes(result)).toEqual([
      'House rule: The book’s aerial table gives row 16–24 (ship damage 5% : 15%, extra casualties 0 : 10%, fatigue N : M).',
    ])
    expect(resultNotes(winBy(20, fleet, fleet).result)).toEqual([])
  })

  test('a row of the land table', () => {
    const { result } = winBy(5, army, army, { tables: { landResults: withLoser(landResults, { casualties: 35 }) } })
    expect(result.b.working.losses[0]).toMatchObject({ value: 35, houseRule: 'the book has 10%' })
  })

  test('a tactic’s rating, its losses, and whether there is combat', () => {
    const fought = (effect) =>
      winBy(5, fleet, fleet, {
        tactics: { a: 'attack', b: 'hold' },
        tables: { tactics: withTacticEffect(tactics, 'attack', 'hold', { ...NO_EFFECT, ...effect }) },
      }).result
    const { a } = fought({ br: 15, shipDamage: 5 })
    expect(findTerm(a.working.br, 'Tactic')).toMatchObject({ value: 15, houseRule: 'the book has 0' })
    expect(a.working.losses[0]).toMatchObject({ value: 50, houseRule: 'the book has 0%' })
    expect(fought({ noCombat: true })).toMatchObject({
      outcome: 'no-combat',
      houseRule: expect.stringMatching('come to blows'),
    })
  })
})

describe('in a campaign', () => {
  const ambush = () => TestCampaign.of([fleet, fleet]).setUpBattle({ modifiers: { a: ['ambush'], b: [] } })
  const setRules = (table, rules) => table.act('rules.set', { rules })
  const leadIn = ({ campaign }) => {
    const [{ a, b }] = previewBattle(campaign, campaign.battle.setup).pairings
    return a.modifiedBr.value - b.modifiedBr.value
  }

  test('the effect on the battle in hand is exact', () => {
    const [{ own, book }] = rulesEffect(setRules(ambush(), { modifiers: { ambush: 0 } }).campaign)
    // Behind by 40, b wins on the 59 × 60 / 2 pairs that lead by more.
    expect([book.b.wins, own.b.wins]).toEqual([1770, 4950])
    expect(rulesEffect(TestCampaign.of([]).campaign)).toEqual([])
  })

  const situationOf = ({ campaign }) => situationIn(campaign, campaign.battle.setup)

  test('the advisor and the tactics grid use the campaign’s tables', () => {
    const rules = {
      modifiers: { 'foe-moored': 77 },
      tactics: withTacticEffect(tactics, 'trap', 'hold', { ...NO_EFFECT, br: 500 }),
    }
    const situation = situationOf(setRules(TestCampaign.of([fleet, fleet]), rules))
    expect(advise({ situation, side: 'a' }).find(({ label }) => label.includes('moored')).leadGain).toBe(77)
    expect(tacticsGrid(situation).cells.trap.hold.chances.a).toBe(1)
  })

  test('a forecast ends, even by a table that harms nobody, and its report names the rules', async () => {
    const harmless = { ...results[0], upTo: null, loser: { ...results[0].loser, shipDamage: 0 } }
    const rules = { results: [harmless] }
    const made = await forecastOf(situationOf(setRules(ambush(), rules)))
    expect([made.a.meanLost, made.b.meanLost, made.meanRounds]).toEqual([0, 0, expect.closeTo(100)])
    const report = forecastReport({ of: 'engagement', names: { a: 'Red', b: 'Blue' }, forecast: made }, rules)
    expect(toMarkdown(report)).toContain('Aerial row 1–8: ends at no limit, ship damage 0% : 0%')
  })

  test('a mission wins the campaign’s modifier', () => {
    const table = new TestCampaign(fiveFleets('missions')).act('battle.attach', {
      fleetId: 'fleet-5',
      hostId: 'fleet-1',
    })
    const { offers } = missionBoard(setRules(table, { modifiers: { 'has-plan': 200 } }).campaign)
    const { onSuccess, odds } = offers.find(({ kind }) => kind === 'plans')
    expect([onSuccess[0].amount, odds.onSuccess]).toEqual([200, 1])
  })

  test('a contact’s odds use the campaign’s table', () => {
    const game = atWar([
      { name: 'Blue', side: 'Alphatia' },
      { name: 'Red', side: 'Thyatis' },
    ]).act('time.advance', { days: 1 })
    const { campaign } = setRules(game, { results: withLoser(results, { shipDamage: 100 }) })
    const [{ odds }] = contactOutlook(campaign, campaign.war.contacts[0].entryId).battle.pairings
    expect(odds.expected.b.fates.destroyed).toBe(odds.a)
  })

  test('an engagement keeps its modifiers, and the next one takes the new', () => {
    const table = setRules(ambush(), { modifiers: { ambush: 10 } }).fightRound({ 'fleet-1': 40, 'fleet-2': 50 })
    table.act('rules.reset', { parts: ['modifiers'] })
    expect(table.change.notices).toEqual(['The engagement being fought keeps the rules that it began with.'])
    expect(leadIn(table)).toBe(10)
    table
      .act('battle.end')
      .act('battle.new')
      .setUpBattle({ modifiers: { a: ['ambush'], b: [] } })
    expect(leadIn(table)).toBe(40)
  })

  test('a logged battle’s report names its house rules, whatever they are now', () => {
    const table = setRules(ambush(), { modifiers: { ambush: 10 } }).fightRound({ 'fleet-1': 45, 'fleet-2': 50 })
    table.act('battle.end').act('rules.reset', { parts: ['modifiers'] })
    const report = toMarkdown(storyReport(table.entries('battle', 'battle-round', 'battle-end'))).replaceAll('\\', '')
    expect(report).toContain('Ambush: **10** _House rule: the book has +40_')
    expect(report).toContain('Ambush: +10 (the book has +40)')
  })

  test('a rolled round goes back to the set-up, but not for a price', () => {
    const table = setRules(ambush().rollRound(), { prices: { sailor: 1 } })
    expect(table.campaign.battle.rolled).not.toBeNull()
    expect(setRules(table, { modifiers: { ambush: 0 } }).campaign.battle.rolled).toBeNull()
  })

  test('an import replaces its own parts and namesakes, and is undone as one', () => {
    const table = setRules(ambush(), { modifiers: { higher: 1 }, prices: { sailor: 1 } })
    for (const name of ['Cog', 'Hulk']) table.act('design.save', { unit: ship({ name, hull: 10 }) })
    const before = table.campaign
    const { campaign } = table.act('rules.import', {
      rules: { modifiers: { ambush: 2 } },
      designs: [ship({ name: 'Cog', hull: 77 })],
    })
    expect([campaign.ruleChanges, campaign.treasury.rates]).toEqual([{ modifiers: { ambush: 2 } }, { sailor: 1 }])
    expect(campaign.designs.map(({ name, hull }) => `${name} ${hull}`)).toEqual(['Hulk 10', 'Cog 77'])
    expect(table.undo().campaign).toEqual(before)
  })

  test.each([
    [{ wish: { range: 5 } }, 'there is no spell with the id wish'],
    [{ constructor: { range: 5 } }, 'there is no spell with the id constructor'],
    [{ fly: { dice: '1d6' } }, 'it has no dice to change'],
    [{ 'fire-ball': { dice: '1d6-3' } }, 'must come to at least 1'],
  ])('the spells %j are refused', (spells, message) => expect(() => setRules(ambush(), { spells })).toThrow(message))

  test('healing between fights uses the campaign’s dice', () => {
    const healer = magic.cleric(['cure-light-wounds'], { currentHp: 1 })
    const table = TestCampaign.of([fleetOf([ship({ vessels: [{ characters: [healer] }] })])])
    setRules(table, { spells: { 'cure-light-wounds': { dice: '20d1+5' } } })
    const [{ id }] = table.characters
    table.act('character.heal', { characterId: id, healerId: id, source: { list: 'spells', place: 0, form: 0 } })
    expect(table.characters[0].currentHp).toBe(26)
  })

  test('a skirmish keeps the spells that it began with, and its report names them', () => {
    const table = setRules(TestCampaign.of([]), { spells: { 'magic-missile': { dice: '3d1' } } })
    table.beginSkirmish({
      rules: 'table',
      squadrons: [magic.ship('a', [magic.mage(['magic-missile'])]), magic.dummy([300, 0])],
    })
    table.act('rules.reset', { parts: ['spells'] })
    expect(table.change.notices).toEqual(['The skirmish being fought keeps the rules that it began with.'])
    table.act('skirmish.askFor', { whose: 'nobody' })
    table
      .play({ kind: 'round', orders: { 1: { move: STAY } }, actions: { 0: magic.cast([1]) } })
      .act('skirmish.end', { after: 1 })
    const [entry] = table.entries('skirmish')
    // Five missiles of 3 points.
    expect(entry.detail.flyers[1].hp).toBe(90 - 15)
    expect(toMarkdown(storyReport([entry]))).toContain('Magic missile, dice: 3d1')
  })
})

describe('a changed spell', () => {
  const { cast, dummy, hpOf, mage, round, use, who } = magic
  const scene = (spells, caster, foes) => magic.scene([caster], foes, { ruleChanges: { spells } })

  test('does its dice for each level, from memory or a scroll, with no save if it has none', () => {
    const spells = { 'fire-ball': { dice: '2d1+1', save: 'none' } }
    expect(hpOf(round(scene(spells, mage(['fire-ball'])), { 0: cast([1]) }, { save: 20 }).state, 1)).toBe(90 - 12 * 3)
    const reader = mage([], { items: [{ name: 'Scroll of fire ball' }] })
    expect(hpOf(round(scene(spells, reader), { 0: use([1]) }).state, 1)).toBe(90 - 12 * 3)
    expect(itemCardOf('Scroll of fire ball', spells).summary).toMatch(/^House rule: 2d1\+1, no save\. In the book: 1d6/)
  })

  test('reaches its range and no further', () => {
    const hpAt = (range) =>
      hpOf(
        round(scene({ 'magic-missile': { range, dice: '1d1' } }, mage(['magic-missile'])), { 0: cast([1]) }).state,
        1,
      )
    expect([hpAt(100), hpAt(50)]).toEqual([85, 90])
  })

  test('fills its area', () => {
    const foes = [dummy([300, 0]), dummy([300, 90])]
    const hpWith = (size) =>
      hpOf(
        round(scene({ 'fire-ball': { size, dice: '1d1', save: 'none' } }, mage(['fire-ball']), foes), { 0: cast([1]) })
          .state,
        2,
      )
    expect([hpWith(40), hpWith(200)]).toEqual([90, 78])
    expect(spellOf('wall-of-fire', undefined, { 'wall-of-fire': { size: 90 } }).aim.area).toMatchObject({
      length: 5,
      width: 90,
      height: 20,
    })
  })

  test('lasts its rounds, takes its targets, and gains a save', () => {
    const { state } = round(scene({ shield: { rounds: 3 } }, mage(['shield'])), { 0: cast() })
    expect(who(state, 0).effects[0].lastRound).toBe(4)
    const pair = [dummy([100, 0], { hd: '2' }, 'fly spell'), dummy([100, 10], { hd: '2' }, 'fly spell')]
    expect(castingRefusal(scene({ 'hold-person': { targets: 1 } }, mage(['hold-person']), pair), 0, cast([1, 2]))).toBe(
      'it takes at most 1 target',
    )
    const sleepers = (spells) =>
      round(scene(spells, mage(['sleep']), pair), { 0: cast([1]) }, { save: 20, takes: 9 }).of('effectBegins')
    expect([sleepers({}).length, sleepers({ sleep: { save: 'spells' } }).length]).toEqual([2, 0])
  })

  test('is changed for a cleric too', () => {
    expect(spellOf('hold-person', { class: 'cleric', level: 5 }, { 'hold-person': { range: 30 } }).range).toBe(30)
  })
})

test('a boarding action is read on the campaign’s table and troop ratios', () => {
  const rules = {
    results: withLoser(results, { shipDamage: 50, fate: 'stays' }),
    modifiers: { 'ratio.2': 3, ambush: 1 },
  }
  const manned = (side, marines, x) => magic.ship(side, [], { at: [x, 0], aboard: [group('marine', marines)] })
  let state = start([manned('a', 40, 0), manned('b', 20, 40)], { rules: 'table', ...skirmishRulesOf(rules) })
  state = { ...state, flyers: state.flyers.map((flyer) => ({ ...flyer, speed: 0 })) }
  expect(boardingEdge(state, ...state.flyers)).toBe(3)
  const orders = { 0: { move: STAY, target: 1, action: 'board' }, 1: { move: STAY } }
  for (let rounds = 0; rounds < 3; rounds++) ({ state } = play(state, orders, { 'to grapple': 1, boarding: 50 }))
  expect(state.flyers.map(({ fighters }) => fighters.at(-1).hp / 4)).toEqual([40, 10])
})
