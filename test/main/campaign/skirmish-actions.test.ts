import { setupOf } from '@shared/campaign/berths'
import { describe, expect, it } from 'vitest'
import { TestCampaign } from '../../support/campaign'
import { fleetOf, ship } from '../../support/cases'
import { move } from '../../support/skirmish'
import { flight, override, ROUND } from '../../support/skirmish-inputs'

const DUEL = { squadrons: [flight('a', 'griffon'), flight('b', 'wyvern')], separation: 6000 }
const NAMES = { name: 'The collar', sideNames: { a: 'Us', b: 'Them' } }
const duel = () => TestCampaign.of().beginSkirmish(DUEL)
const slay = (flyer) => override(flyer, { hp: 0 })
const facts = (table) => table.entries('skirmish').map(({ fact }) => fact)
const kinds = (table) => table.log.map(({ kind }) => kind)

describe('a skirmish on the table', () => {
  it('cannot begin with an empty side', () =>
    expect(() => TestCampaign.of().beginSkirmish({ squadrons: [flight('a', 'griffon')] })).toThrow(
      'Side B has no flyers',
    ))

  it('refuses an illegal order with its reason', () =>
    expect(() => duel().play({ kind: 'round', orders: { 0: { move: move('R180 12') } } })).toThrow(
      'class C turns 90° a round',
    ))

  it('refuses a round that follows one that is gone', () =>
    expect(() => duel().act('skirmish.play', { after: 1, inputs: [ROUND] })).toThrow('has changed since'))

  it('is neither replaced nor put away while it is being fought', () => {
    expect(() => duel().act('skirmish.setUp', { draft: DUEL })).toThrow('has begun')
    expect(() => duel().act('skirmish.putAway', { discardLosses: true })).toThrow('still being fought')
  })

  it('joins the chronicle when it ends, with every round, and not before', () => {
    const table = duel().play(ROUND, ROUND)
    expect([table.change.label, facts(table)]).toEqual(['rounds 1 to 2', []])
    table.play(slay(1))
    expect(table.skirmish.fight.stage).toBe('finished')
    expect(facts(table)).toMatchObject([{ rounds: 2, outcome: { winner: 'a' }, flyers: { b: { all: 1, lost: 1 } } }])
    expect(table.entries('skirmish')[0].detail.strengths.map(({ b }) => b.hp)).toEqual([31, 31, 0])
  })

  it('changes a pilot’s skill as a step that keeps the orders, can be undone, and is on the DM’s record', () => {
    const table = TestCampaign.of().beginSkirmish({ ...DUEL, pilots: { a: 'novice', b: 'regular' } })
    const orders = { 0: { move: move('12') } }
    table.play(ROUND).act('skirmish.order', { round: 1, orders })
    table.play(override(1, { pilot: 'ace' }))
    expect([table.change.label, table.skirmish.fight.orders]).toEqual(['change the pilot’s skill', orders])
    table.undo().play(override(1, { pilot: 'novice' }), ROUND, ROUND, slay(1))
    const { pilots, account, story } = table.entries('skirmish')[0].detail
    expect(pilots).toEqual({ a: ['novice'], b: ['regular', 'novice'] })
    expect(account[1]).toContain('The DM sets the pilot’s skill to novice for Side B.')
    expect(story.join()).not.toContain('novice')
  })

  it.each([0, 1])('keeps a skill chosen after %i rounds for the next time', (rounds) => {
    const table = duel().play(...Array(rounds).fill(ROUND), override(1, { pilot: 'novice' }))
    table.act('skirmish.abandon', {}).act('skirmish.begin', {})
    expect(table.entries('skirmish-start')[0].detail.setup.pilots).toEqual({ a: 'regular', b: 'novice' })
  })

  it.each([
    ['grounds its flyer', override(0, { condition: 'grounded' })],
    ['moves its flyer', override(0, { place: { x: 0, y: 900, z: 100, heading: 0 } })],
    ['slays its target', slay(2)],
  ])('drops an order, and says so, when an override %s', (_, input) => {
    const squadrons = [flight('a', 'griffon'), flight('a', 'pegasus'), flight('b', 'wyvern'), flight('b', 'roc')]
    const table = TestCampaign.of().beginSkirmish({ ...DUEL, squadrons })
    const orders = { 0: { move: move('12'), target: 2 }, 1: { move: move('12') } }
    table.act('skirmish.order', { round: 0, orders }).play(input)
    expect(table.skirmish.fight.orders).toEqual({ 1: orders[1] })
    expect(table.change.notices).toEqual([expect.stringMatching(/^The order for Griffon no longer fits/)])
    expect(table.undo().skirmish.fight.orders).toEqual(orders)
  })

  it('rewrites its one entry when the DM corrects its end', () => {
    const table = duel()
      .play(ROUND, slay(1))
      .act('skirmish.play', { after: 1, inputs: [slay(0)] })
    expect(facts(table)).toMatchObject([{ outcome: { winner: 'b' } }])
    expect(table.entries('skirmish-step')).toHaveLength(2)
  })

  it('keeps the name that it was given in the log through a correction', () => {
    const table = duel().play(ROUND, slay(1))
    table.act('chronicle.nameFight', { entryId: table.skirmish.fight.storyId, ...NAMES })
    expect(facts(table.play(override(0, { hp: 30 })))).toMatchObject([NAMES])
  })

  it('stays ended when the DM corrects a fight that was broken off', () => {
    const table = duel()
      .play(ROUND)
      .act('skirmish.end', { after: 1 })
      .play(override(0, { hp: 30 }))
    expect(table.skirmish.fight.stage).toBe('finished')
    expect(facts(table)).toMatchObject([{ rounds: 1, outcome: null }])
  })

  it('ends at the moment on show, and says what that drops', () => {
    const table = duel()
      .play(ROUND, ROUND, override(0, { hp: 20 }), ROUND)
      .act('skirmish.end', { after: 1 })
    expect(table.change.notices).toEqual([expect.stringContaining('without the 2 rounds')])
    expect(table.entries('skirmish')).toMatchObject([
      { fact: { rounds: 1 }, detail: { flyers: [{ hp: 31 }, { hp: 31 }] } },
    ])
    expect(table.entries('skirmish-step')).toHaveLength(1)
  })

  it('leaves only its record when it is put away, and undo brings its rounds back', () => {
    const table = duel().play(ROUND, slay(1))
    const before = table.file
    expect(kinds(table.act('skirmish.putAway'))).toEqual(['skirmish'])
    expect(table.undo().file).toEqual(before)
  })

  it('leaves its flight system for the next', () => {
    const table = TestCampaign.of()
      .beginSkirmish({ ...DUEL, rules: 'table' })
      .play(ROUND, slay(1))
    expect(table.act('skirmish.putAway').skirmish).toMatchObject({
      draft: { rules: 'table', squadrons: [] },
      fight: null,
    })
  })

  it('gets new dice only after one has been put away', () => {
    const table = duel()
    const seed = () => table.entries('skirmish-start')[0].detail.setup.seed
    const first = seed()
    table.act('skirmish.end', { after: 0 }).act('skirmish.abandon').act('skirmish.begin')
    expect(seed()).toBe(first)
    table.act('skirmish.end', { after: 0 }).act('skirmish.putAway').beginSkirmish(DUEL)
    expect(seed()).not.toBe(first)
  })
})

describe.each([
  ['reopened', (table) => table.act('skirmish.play', { after: 1, inputs: [] }), (table) => table],
  ['abandoned', (table) => table.act('skirmish.abandon'), (table) => table.act('skirmish.begin').play(ROUND)],
])('a finished skirmish that is %s', (_, takeBack, resume) => {
  const finished = () =>
    TestCampaign.of([fleetOf([ship()])])
      .advance(3)
      .beginSkirmish(DUEL)
      .play(ROUND, slay(1))

  it('is not in the chronicle, nor is it the last thing played', () => {
    const table = takeBack(finished())
    expect(facts(table)).toEqual([])
    expect(table.entriesById.get(table.campaign.lastPlayed.entryId).kind).toBe('rest')
  })

  it('has the DM’s notes and names when it finishes again', () => {
    const table = finished()
    table.entries('skirmish')[0].notes = 'The wyvern wore a collar.'
    table.act('chronicle.nameFight', { entryId: table.skirmish.fight.storyId, ...NAMES })
    resume(takeBack(table)).play(slay(0))
    expect(table.entries('skirmish')).toMatchObject([
      { notes: 'The wyvern wore a collar.', fact: { ...NAMES, outcome: { winner: 'b' } } },
    ])
  })
})

it('an abandoned skirmish leaves nothing in the log', () =>
  expect(duel().play(ROUND, slay(1)).act('skirmish.abandon').log).toEqual([]))

describe('written orders', () => {
  const orders = { 0: { move: move('9') } }
  const ordered = () => duel().act('skirmish.order', { round: 0, orders })

  it('are used up by their round, and come back when it is undone', () => {
    const table = ordered().play({ kind: 'round', orders })
    expect(table.skirmish.fight.orders).toEqual({})
    expect(table.undo().skirmish.fight.orders).toEqual(orders)
  })

  it('outlast an override, and an order for another flyer', () => {
    const table = ordered()
      .play(override(1, { hp: 20 }))
      .act('skirmish.order', { round: 0, orders: { 1: orders[0] } })
    expect(Object.keys(table.skirmish.fight.orders)).toEqual(['0', '1'])
    expect(table.act('skirmish.order', { round: 0, orders: { 1: null } }).skirmish.fight.orders).toEqual(orders)
  })

  it('are refused for a round that has been played', () =>
    expect(() => duel().play(ROUND).act('skirmish.order', { round: 0, orders })).toThrow('has changed since'))
})

it('a fight begun again keeps the sides that the pilot flies, but not the single flyers', () => {
  const sides = { a: true, b: false }
  const table = duel().act('skirmish.pilot', { piloting: { sides, flyers: { 0: false } } })
  expect(table.act('skirmish.abandon').act('skirmish.begin').skirmish.piloting).toEqual({ sides, flyers: {} })
})

describe('vessels in a set-up', () => {
  const PLACE = { x: 300, y: 0, z: 500, heading: 90 }
  const send = (table, counts, side = 'a') => table.act('skirmish.send', { fleetId: 'fleet-1', side, counts })
  const sent = () => send(TestCampaign.of([fleetOf([ship({ count: 3 })])]), [[2]])
  const squadrons = (table) => setupOf(table.campaign, table.skirmish.draft).squadrons
  const editFirst = (table, changes) => {
    const [unit] = table.fleet().units
    return table.act('fleet.editUnit', {
      fleetId: 'fleet-1',
      unit: { ...unit, vessels: unit.vessels.with(0, { ...unit.vessels[0], ...changes }) },
    })
  }

  it('begin with the figures that they have by then', () => {
    const table = sent()
    table.act('skirmish.setUp', { draft: { squadrons: [...table.skirmish.draft.squadrons, flight('b', 'wyvern')] } })
    editFirst(table, { damage: 25, name: 'Rache' }).act('skirmish.begin').act('skirmish.end', { after: 0 })
    expect(table.entries('skirmish')[0].detail.flyers).toMatchObject([
      { name: 'Rache', hp: 75 },
      { hp: 100 },
      { hp: 31 },
    ])
  })

  it('keep their characters, places and deck passengers when the fleet sends again', () => {
    const table = editFirst(sent(), { characters: [{ name: 'Anna' }] })
    const [ships] = table.skirmish.draft.squadrons
    table.act('skirmish.setUp', {
      draft: {
        squadrons: [
          { ...ships, places: [null, PLACE] },
          { ...flight('a', 'griffon'), carrier: 0 },
        ],
      },
    })
    expect(squadrons(send(table, [[1, 1, 1]]))).toMatchObject([
      { unit: { count: 3, vessels: [{ characters: [{ name: 'Anna' }] }, {}, {}] }, places: [null, PLACE, null] },
      { carrier: 0 },
    ])
  })

  it('lose their places when they change sides', () => {
    const table = sent()
    table.act('skirmish.setUp', { draft: { squadrons: [{ ...table.skirmish.draft.squadrons[0], places: [PLACE] }] } })
    expect(send(table, [[1, 0, 0]], 'b').skirmish.draft.squadrons).toEqual([{ side: 'b', vesselIds: ['vessel-1'] }])
  })

  it('rejoin their like when the set-up is cleared', () =>
    expect(
      sent()
        .act('skirmish.setUp', { draft: { squadrons: [] } })
        .fleet().units[0].vessels,
    ).toBeUndefined())

  it('leave it, with a word, when their fleet is deleted', () => {
    const table = sent().act('fleet.delete', { fleetId: 'fleet-1' })
    expect([squadrons(table), table.change.notices]).toEqual([
      [],
      [expect.stringContaining('2 flyers left the set-up')],
    ])
  })
})
