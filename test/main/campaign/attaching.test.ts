import { advise } from '@main/air-machine/planning/advisor'
import { balanceCurve } from '@main/air-machine/planning/balancer'
import { chancesOf, matchupsOf } from '@main/air-machine/planning/situation'
import { previewBattle, situationIn } from '@main/campaign/battle/coming-round'
import { viewFor } from '@main/secrecy/view-for'
import { fleetsInBattle, sideNamesOf } from '@shared/campaign/battle-sides'
import { amendsFleet } from '@shared/plan/amendment'
import { describe, expect, test } from 'vitest'
import { TestCampaign } from '../../support/campaign'
import { forecastOf } from '../../support/forecasts'
import { flotilla, SURE_WIN, warOf } from '../../support/situations'

const [HOST, PARTY, FOE, SPARE] = ['fleet-1', 'fleet-2', 'fleet-3', 'fleet-4']
const party = (count = 1, rest = {}) =>
  flotilla('Party', count, { vessels: [{ name: 'Lark', characters: [{ name: 'Zandra', player: true }] }], ...rest })

/** By default 9 + 1 like ships against 10, once the party is attached. */
const apart = ({ host = flotilla('Host', 9), guest = party(), foe = flotilla('Foe', 10) } = {}) =>
  TestCampaign.of([host, guest, foe, flotilla('Spare', 10)]).setUpBattle({ fleetIds: { a: [HOST], b: [FOE] } })
const attach = (war, fleetId = PARTY, hostId = HOST) => war.act('battle.attach', { fleetId, hostId })
const attached = (fleets) => attach(apart(fleets))

const dice = (a, b) => ({ [HOST]: a, [FOE]: b })
const setupOf = (war) => war.campaign.battle.setup
const situation = (war) => situationIn(war.campaign, setupOf(war))
const pairings = (war) => previewBattle(war.campaign, setupOf(war)).pairings
const lastRound = (war) => war.entries('battle-round').at(-1)
const lost = (war) => Object.fromEntries(lastRound(war).forces.map(({ name, lost }) => [name, lost]))
const moveHull = (war, hull, rest) => war.act('battle.moveLosses', { clash: 0, side: 'a', choices: { hull, ...rest } })
/** A loss by 2: 5% of the hull, and nothing else. */
const NARROW_LOSS = dice(49, 51)

describe('an attached fleet', () => {
  test('counts as part of its host: one pairing, at even odds', () => {
    const war = attached()
    expect(pairings(war).map(({ a }) => [a.name, a.rating.hull, a.rating.fighters])).toEqual([['Host', 1000, 1000]])
    expect(chancesOf(matchupsOf(situation(war)))).toMatchObject({ a: 0.495, b: 0.495, standoff: 0.01 })
    expect(sideNamesOf(war.campaign)).toEqual({ a: 'Host', b: 'Foe' })
    expect(war.fleets).toEqual(apart().fleets)
  })

  test('is under the host’s commands and fatigue, and keeps its own worse fatigue', () => {
    const guest = { ...party(), fatigue: 'serious', crew: { leader: { level: 30 }, trainingWeeks: 20 } }
    const war = attached({ guest })
    expect(pairings(war)[0].a.modifiedBr.value).toBe(pairings(war)[0].b.modifiedBr.value)
    war.fightRound(dice(40, 60))
    expect([HOST, PARTY].map((id) => war.fleet(id).fatigue)).toEqual(['moderate', 'serious'])
  })

  test('takes no fatigue from its host in a standoff', () => {
    const war = attached({ host: { ...flotilla('Host', 9), fatigue: 'moderate' } }).fightRound(dice(60, 50))
    expect([lastRound(war).fact.outcome, war.fleet(PARTY).fatigue]).toEqual(['standoff', 'none'])
  })

  test('bears its own losses, its characters’ ship last, and shares the fate and the record', () => {
    // A loss by 70: 40% of 1,000 hull is four of the host's ships, and 30% of the 600 left aboard is 30 a ship.
    const war = attached().fightRound(dice(10, 80))
    expect(lost(war)).toEqual({
      Host: { hull: 400, people: 550, wounded: 0 },
      Party: { hull: 0, people: 30, wounded: 0 },
      Foe: { hull: 150, people: 100, wounded: 0 },
    })
    expect(lastRound(war).fact.departures).toEqual([HOST, PARTY].map((id) => ({ id, fate: 'retreats' })))
    expect([HOST, PARTY].map((id) => [war.force(id).position.at, war.force(id).crew.routs])).toEqual([
      ['homeward', 1],
      ['homeward', 1],
    ])
    expect(war.campaign.meetings.map(({ winnerId, loserId }) => [winnerId, loserId])).toEqual([
      [FOE, HOST],
      [FOE, PARTY],
    ])
    expect(war.fleet(PARTY).units[0].id).toBe(apart().fleet(PARTY).units[0].id)
    expect(war.campaign.aftermath.battles[0].participants).toMatchObject([{ side: 'a', leads: false }])
    expect(setupOf(war.act('battle.new')).attachedTo).toEqual({ [PARTY]: HOST })
  })

  test('surrenders with its host, and wins with it', () => {
    const beaten = attached().setUpBattle({ modifiers: { a: [], b: SURE_WIN.a } })
    // 90% of the hull is all nine of the host's ships.
    beaten.fightRound()
    expect([beaten.force(HOST).destroyed, beaten.force(PARTY).position]).toEqual([
      true,
      { at: 'captive', captorId: FOE },
    ])
    const victor = attached().setUpBattle({ modifiers: SURE_WIN }).fightRound()
    expect([victor.force(PARTY).crew.victories, victor.force(FOE).position.captorId]).toEqual([1, HOST])
  })

  test('holds the captives if its host is destroyed in winning', () => {
    const war = moveHull(attached().setUpBattle({ modifiers: SURE_WIN }).rollRound(), [900, 0]).act(
      'battle.commitRound',
    )
    expect(war.force(FOE).position).toEqual({ at: 'captive', captorId: PARTY })
  })

  test('loses its own wounded with their ship', () => {
    const guest = flotilla('Party', 1, { vessels: [{ wounded: [20] }] })
    const war = attached({ guest, foe: flotilla('Foe', 10, { vessels: [{ wounded: [20] }] }) })
    moveHull(war.rollRound(NARROW_LOSS), [0, 100]).act('battle.commitRound')
    expect(lost(war)).toEqual({ Party: { hull: 100, people: 80, wounded: 20 } })
  })

  test('is destroyed alone, and the host picks up its characters and fights on', () => {
    const war = moveHull(attached().rollRound(NARROW_LOSS), [0, 100]).act('battle.commitRound')
    expect(war.force(PARTY).destroyed).toBe(true)
    expect(war.fleet(HOST).units[0].vessels[0].characters).toMatchObject([{ name: 'Zandra' }])
    expect(lastRound(war).characters).toMatchObject([{ name: 'Zandra', fate: 'rescued' }])
    expect(setupOf(war).fleetIds.a).toEqual([HOST])
    expect(setupOf(war).attachedTo).toBeUndefined()
  })

  test('rescues its own characters while it has a vessel', () => {
    const guest = party(1)
    guest.units.push({ ...guest.units[0], name: 'Boat', vessels: undefined })
    const war = moveHull(attached({ host: flotilla('Host', 8), guest }).rollRound(NARROW_LOSS), [0, 100, 0])
    war.act('battle.commitRound')
    expect(war.fleet(PARTY).units).toMatchObject([{ name: 'Boat', vessels: [{ characters: [{ name: 'Zandra' }] }] }])
    expect(war.fleet(HOST)).toEqual(apart({ host: flotilla('Host', 8) }).fleet(HOST))
  })

  test('fights on by itself when its host is destroyed', () => {
    const war = moveHull(attached().rollRound(NARROW_LOSS), [900, 0]).act('battle.commitRound')
    expect(war.change.notices).toEqual(['Party is no longer attached, and fights under its own commands.'])
    expect(pairings(war).map(({ a }) => a.name)).toEqual(['Party'])
  })

  test('is kept apart from a host that it was split from, whose unit has the same id', () => {
    const war = warOf(flotilla('Host', 10), flotilla('Foe', 10))
    war.act('fleet.split', { fleetId: HOST, name: 'Van', departures: [[2]] })
    attach(war, 'fleet-3').fightRound({ [HOST]: 49, 'fleet-2': 51 })
    expect(lastRound(war).detail.after.a.map(({ name, hull }) => [name, hull])).toEqual([
      ['Host', 750],
      ['Van', 200],
    ])
  })

  test('is dealt into its host’s parts, and each force parts where their fates do', () => {
    // Parts of 4 + 1 ships against two fleets of 5. One part loses by 70: two ships, and it retreats.
    const war = warOf([flotilla('Host', 8), party(2)], [flotilla('Foe', 5), flotilla('Spare', 5)])
    attach(war).fightRound({ 'fleet-1/0': 50, 'fleet-1/1': 10, [FOE]: 50, [SPARE]: 80 })
    expect(lastRound(war).detail.after.a.map(({ name, hull, fate }) => [name, hull, fate])).toEqual([
      ['Host', 400, 'stays'],
      ['Host (part 2)', 200, 'retreats'],
      ['Party', 100, 'stays'],
      ['Party (part 2)', 100, 'retreats'],
    ])
    expect(setupOf(war)).toMatchObject({ fleetIds: { a: [HOST, PARTY] }, attachedTo: { [PARTY]: HOST } })
  })
})

describe('attaching and detaching', () => {
  test('leaves a detached fleet as an ally, and is undone exactly', () => {
    const war = attached().act('battle.detach', { fleetId: PARTY })
    expect(pairings(war)).toHaveLength(2)
    expect(war.undo().undo().campaign).toEqual(apart().campaign)
  })

  test('takes a host’s own attached fleets along', () => {
    const war = attach(attached().setUpBattle({ fleetIds: { a: [HOST, PARTY, SPARE], b: [FOE] } }), HOST, SPARE)
    expect(setupOf(war).attachedTo).toEqual({ [PARTY]: SPARE, [HOST]: SPARE })
  })

  test.each([
    [PARTY, HOST, 'attached to Host already'],
    [HOST, HOST, 'to itself'],
    [FOE, HOST, 'on the other side'],
    [SPARE, PARTY, 'is itself attached'],
    [PARTY, SPARE, 'not in this battle'],
    ['fleet-9', HOST, 'no longer in the campaign'],
  ])('refuses %s to %s', (fleetId, hostId, reason) => {
    expect(() => attach(attached(), fleetId, hostId)).toThrow(reason)
  })

  test('refuses a fleet too large for its host, and detaching one that is not attached', () => {
    expect(() => attached({ host: flotilla('Host', 100_000) })).toThrow('more than 5,000 units or 100,000 vessels')
    expect(() => apart().act('battle.detach', { fleetId: PARTY })).toThrow('not attached')
  })

  test('takes back a rolled round', () => {
    const war = attached().rollRound().act('battle.detach', { fleetId: PARTY })
    expect(war.campaign.battle.rolled).toBe(null)
  })

  test.each([
    ['fleet.delete', { fleetId: HOST }, [PARTY]],
    ['fleet.delete', { fleetId: PARTY }, [HOST]],
    ['fleet.merge', { fleetId: HOST, joiningId: PARTY }, [HOST]],
    ['fleet.merge', { fleetId: PARTY, joiningId: HOST }, [PARTY]],
  ])('lapses after %s %o', (type, fields, left) => {
    const setup = setupOf(attached().act(type, fields))
    expect([setup.fleetIds.a, setup.attachedTo]).toEqual([left, undefined])
  })

  test('lapses when a host with no fighters is captured', () => {
    const war = attached({ host: flotilla('Host', 9, { aboard: [] }) })
    const setup = setupOf(war.act('prize.capture', { fleetId: HOST, captorId: FOE }))
    expect([setup.fleetIds.a, setup.attachedTo]).toEqual([[PARTY], undefined])
  })

  test('brings a fleet into an engagement, whose story is then its players’ too', () => {
    const war = attach(apart().fightRound(dice(65, 50)))
    expect(setupOf(war.act('battle.detach', { fleetId: PARTY })).fleetIds.a).toEqual([HOST])
    war.undo().fightRound(dice(50, 50))
    expect(war.entries('battle')[0].detail.fleets.a.map(({ name }) => name)).toEqual(['Host', 'Party'])
    expect(war.campaign.battle.engagement.forces.a.map(({ id }) => id)).toEqual([HOST, PARTY])
    expect(setupOf(war.act('battle.detach', { fleetId: PARTY })).fleetIds.a).toEqual([HOST, PARTY])
  })

  test('does not bring back one that has left the engagement', () => {
    const war = warOf([flotilla('Host', 5), party(5)], [flotilla('Foe', 5), flotilla('Spare', 5)])
    war.fightRound({ [HOST]: 50, [FOE]: 50, [PARTY]: 10, [SPARE]: 80 })
    expect(() => attach(war)).toThrow('has left this battle')
  })
})

describe('planning with an attached fleet', () => {
  const slow = () => attached({ guest: party(2, { airSpeed: 60 }), host: flotilla('Host', 8, { airSpeed: 130 }) })

  test('gives the odds that each piece of advice promised, and keeps both in the battle', () => {
    const advice = advise({ situation: situation(slow()), side: 'a' }).filter(({ amendment }) => amendsFleet(amendment))
    expect(advice.some(({ amendment }) => amendment.leftBehind)).toBe(true)
    for (const { amendment, win } of advice) {
      const war = slow().act('plan.apply', { amendments: [amendment] })
      expect(chancesOf(matchupsOf(situation(war))).a).toBe(win)
      expect(setupOf(war).attachedTo).toEqual({ [PARTY]: HOST })
    }
  })

  test('changes a unit in the force that owns it', () => {
    const war = attached()
    const [, unit] = fleetsInBattle(war.campaign, setupOf(war)).a[0].units
    war.act('plan.apply', { amendments: [{ fleetId: HOST, units: [{ ...unit, count: 3 }] }] })
    expect([HOST, PARTY].map((id) => war.fleet(id).units.map(({ count }) => count))).toEqual([[9], [3]])
  })

  test('never balances the host away', () => {
    const war = attached()
    const [step] = balanceCurve({ situation: situation(war), fleetId: HOST, unitId: war.fleet(HOST).units[0].id })
    expect(step.from).toBe(1)
  })

  test('forecasts as for one fleet of the same ships', async () => {
    const whole = { ...flotilla('Host', 9), units: [...flotilla('Host', 9).units, ...party().units] }
    const asOne = await forecastOf(situation(warOf(whole, flotilla('Foe', 10))))
    expect(await forecastOf(situation(attached()))).toEqual(asOne)
  })
})

test('the party’s players see their host’s side as their own, and the foe’s not', () => {
  const war = attached().fightRound(NARROW_LOSS)
  const view = viewFor(war, war.force(PARTY).factionId)
  expect([view.battle.sides.a.isOwn, view.battle.sides.b.isOwn]).toEqual([true, false])
  const { detail } = Object.values(view.log)
    .flat()
    .find((entry) => entry?.kind === 'battle-round')
  expect([detail.clashes[0].result.a.hullLost, detail.clashes[0].result.b.hullLost]).toEqual([50, undefined])
  expect(detail.after.b).toEqual([])
})
