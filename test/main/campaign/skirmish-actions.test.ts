import { drawnFrom } from '@shared/board/squadrons'
import { describe, expect, it } from 'vitest'
import { creature, fleetOf, group, ship } from '../../support/cases'
import { flight, openTable, override, ROUND } from '../../support/skirmish-campaign'

const DUEL = { squadrons: [flight('a', 'griffon'), flight('b', 'wyvern')], separation: 6000 }
const slay = (flyer) => override(flyer, { hp: 0 })

describe('a skirmish on the table', () => {
  it('cannot begin with an empty side', () =>
    expect(() => openTable().begin({ squadrons: [flight('a', 'griffon')] })).toThrow('Side B has no flyers'))

  it('refuses an illegal order with its reason', () => {
    const orders = { 0: { move: { legs: [{ turn: 180, steps: 12 }], climb: 0 } } }
    expect(() => openTable().begin(DUEL).play({ kind: 'round', orders })).toThrow('class C turns 90° a round')
  })

  it('is not replaced by a new set-up while it is being fought', () =>
    expect(() => openTable().begin(DUEL).act({ type: 'skirmish.setUp', setup: DUEL })).toThrow('still being fought'))

  it('joins the log when it ends, and not before', () => {
    const table = openTable().begin(DUEL)
    expect(table.play(ROUND, ROUND)).toMatchObject({ label: 'rounds 1 to 2', entries: [] })
    table.play(slay(1))
    expect(table.campaign.skirmish.stage).toBe('finished')
    expect([...table.log.values()]).toMatchObject([
      { title: 'Side A against Side B', summary: 'Victory for Side A in 2 rounds. Side B lost 1 of 1 flyer.' },
    ])
  })

  it('rewrites its one entry when the DM plays on from an earlier round', () => {
    const table = openTable().begin(DUEL)
    table.play(ROUND, slay(1))
    table.act({ type: 'skirmish.play', after: 1, inputs: [slay(0)] })
    expect([...table.log.values()].map(({ summary }) => summary)).toEqual([
      expect.stringContaining('Victory for Side B'),
    ])
  })

  it('stays ended when the DM corrects a fight that was broken off', () => {
    const table = openTable().begin(DUEL)
    table.play(ROUND)
    table.act({ type: 'skirmish.end' })
    table.play(override(0, { hp: 30 }))
    expect(table.campaign.skirmish.stage).toBe('finished')
    expect(table.log.get(1).summary).toBe('Broken off undecided after 1 round.')
  })

  it('gets new dice only after one has been logged', () => {
    const table = openTable().begin(DUEL)
    const seed = () => table.campaign.skirmish.setup.seed
    const first = seed()
    table.act({ type: 'skirmish.abandon' })
    expect(seed()).toBe(first)
    table.act({ type: 'skirmish.begin' })
    table.act({ type: 'skirmish.end' })
    table.act({ type: 'skirmish.abandon' })
    expect(seed()).not.toBe(first)
  })
})

describe('an encounter', () => {
  it.each([
    ['wyvern', 'Wyvern'],
    [creature({ name: 'Cloud ray' }), 'Cloud ray'],
  ])('sets the whole fleet against %j', (sighted, name) => {
    const table = openTable([fleetOf([ship({ count: 2 })])])
    const conditions = { separation: 900, altitude: 6000, wind: 25 }
    table.act({ type: 'skirmish.meet', fleetId: 'fleet-1', creature: sighted, count: 3, ...conditions })
    expect(table.campaign.skirmish).toMatchObject({
      fromVoyage: true,
      setup: {
        ...conditions,
        ceiling: 6000,
        squadrons: [
          { side: 'a', unit: { count: 2 }, origin: { fleetId: 'fleet-1' } },
          { side: 'b', unit: { name, count: 3 } },
        ],
      },
    })
  })
})

describe('applying losses', () => {
  const vessels = [{ name: 'Rache', damage: 10, characters: [{ name: 'Anna' }, { name: 'Bert' }] }]
  const wing = fleetOf([ship({ count: 5, vessels, aboard: [group('marine', 10)] })])

  /** Sends Rache and two whole ships, and ends the fight after these overrides. */
  function fought(overrides, change = (squadron) => squadron) {
    const table = openTable([wing])
    const [fleet] = table.campaign.fleets
    table.begin({ squadrons: [change(drawnFrom(fleet, fleet.units[0], 'a', [1, 2])), flight('b', 'wyvern')] })
    table.play(...overrides)
    table.act({ type: 'skirmish.end' })
    return table
  }
  function unitAfter(table) {
    table.act({ type: 'skirmish.applyLosses' })
    return table.campaign.fleets[0].units[0]
  }

  it('harms the vessels that went, and marks the fleet in the log', () => {
    const table = fought([override(0, { hp: 60 }), slay(1), override(2, { hp: 95 })])
    expect(unitAfter(table)).toMatchObject({
      count: 4,
      vessels: [
        { name: 'Rache', damage: 40 },
        { damage: 5, count: 1 },
      ],
    })
    expect(table.log.get(1).detail.fleetIds).toEqual({ a: ['fleet-1'], b: [] })
    expect(table.log.get(1).fleets).toMatchObject([
      { id: 'fleet-1', hull: 355, hullLost: 30 + 100 + 5, peopleLost: 10 },
    ])
  })

  it('takes off the characters who died', () => {
    const [rache] = unitAfter(fought([override(0, { seat: 1, hp: 0 })])).vessels
    expect(rache.characters.map(({ name }) => name)).toEqual(['Bert'])
  })

  it('moves the survivors of a lost vessel to another', () => {
    const unit = unitAfter(fought([override(0, { condition: 'surrendered' })]))
    expect(unit.count).toBe(4)
    expect(unit.vessels).toMatchObject([{ characters: [{ name: 'Anna' }, { name: 'Bert' }] }])
    expect(unit.vessels[0].name).toBeUndefined()
  })

  it('does not enlist a rider who was added for the fight', () => {
    const withGuest = ({ unit, ...squadron }) => ({
      ...squadron,
      unit: { ...unit, vessels: [...unit.vessels, { characters: [{ name: 'Guest' }] }] },
    })
    const unit = unitAfter(fought([override(1, { hp: 80 })], withGuest))
    expect(unit.vessels).toMatchObject([{ name: 'Rache' }, { damage: 20, characters: [] }])
  })

  it('adds to harm that the fleet has taken since the set-up', () => {
    const table = fought([override(0, { hp: 60 })])
    table.campaign.fleets[0].units[0].vessels[0].damage = 25
    expect(unitAfter(table).vessels[0].damage).toBe(25 + 30)
  })

  it('happens once, and closes the fight to changes', () => {
    const table = fought([slay(1)])
    unitAfter(table)
    expect(() => unitAfter(table)).toThrow('its losses are applied')
    expect(() => table.play(slay(2))).toThrow('its losses are applied')
  })
})
