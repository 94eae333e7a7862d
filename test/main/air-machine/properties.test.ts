import { resolveBattle } from '@main/air-machine/battle'
import { strengthOf } from '@main/air-machine/muster'
import { oddsOf } from '@main/air-machine/odds'
import { HOUSE_RULES } from '@shared/battle/house-rules'
import { TACTICS } from '@shared/battle/tactic'
import { parseFleet } from '@shared/fleet/fleet'
import { TRAITS } from '@shared/fleet/group'
import { vesselsOf, withVessels } from '@shared/fleet/vessels'
import { sumOf } from '@shared/lists'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { match, winBy } from '../../support/battles'
import { fleetOf, group, ship } from '../../support/cases'

const upTo = (min, max) => fc.integer({ min, max })
const bothSides = (arbitrary) => fc.record({ a: arbitrary, b: arbitrary })

const groups = fc.record({
  name: fc.constant('Group'),
  role: fc.constantFrom('handler', 'crew', 'marine'),
  count: upTo(0, 40),
  level: upTo(0, 12),
  officer: fc.boolean(),
  traits: fc.subarray([...TRAITS]),
})
const designs = {
  name: fc.constant('Unit'),
  count: upTo(1, 8),
  airSpeed: fc.constantFrom(120, 360),
  mf: fc.constantFrom('1/2', '3'),
  artillery: fc.constantFrom('none', 'mundane', 'magical'),
  aboard: fc.array(groups, { maxLength: 3 }),
}
const units = fc.oneof(
  fc.record({ ...designs, kind: fc.constant('ship'), hull: fc.constantFrom(1, 7, 90, 595) }),
  fc.record({ ...designs, kind: fc.constant('creature'), hd: fc.constantFrom('1/2', '3+1', '10**') }),
)
const canFight = (fleet) => strengthOf(fleet).fighters > 0
const bully = fleetOf([ship({ aboard: [group('crew', 10)] })])

/** Fresh fleets, and fleets that an earlier defeat has left damaged and short-handed. */
const fleets = fc
  .tuple(
    fc
      .array(units, { minLength: 1, maxLength: 4 })
      .map((list) => fleetOf(list))
      .filter(canFight),
    fc.constantFrom(0, 20, 60),
  )
  .map(([fleet, defeat]) => winBy(defeat, bully, fleet).after.b)
  .filter(canFight)

const conditions = fc.record({
  rules: fc.record(
    Object.fromEntries(
      Object.entries(HOUSE_RULES).map(([rule, { choices }]) => [rule, fc.constantFrom(...Object.keys(choices))]),
    ),
  ),
  tactics: fc.option(bothSides(fc.constantFrom(...TACTICS)), { nil: undefined }),
})
const battles = fc.record({ a: fleets, b: fleets, conditions, rolls: bothSides(upTo(1, 100)), mercy: fc.boolean() })
const fight = ({ a, b, conditions, rolls, mercy }) => resolveBattle(match(a, b, conditions), rolls, { mercy })
const forAllBattles = (check, numRuns = 200) => fc.assert(fc.property(battles, check), { numRuns })

test('hull and people are conserved, and never negative', () => {
  forAllBattles((battle) => {
    const { result, after } = fight(battle)
    for (const side of ['a', 'b']) {
      const [had, left, lost] = [strengthOf(battle[side]), strengthOf(parseFleet(after[side])), result[side]]
      expect(left.hull + lost.hullAssessed).toBe(had.hull)
      expect(left.people + sumOf(lost.units, (unit) => unit.lostAboard + unit.dead + unit.wounded)).toBe(had.people)
      expect(left.people + lost.peopleLost).toBe(had.people)
      expect(left.vessels + sumOf(lost.units, ({ destroyed }) => destroyed)).toBe(had.vessels)
      expect(lost.hitDiceFallen).toBeLessThanOrEqual(lost.extraHitDice)
    }
  })
})

test('swapping sides mirrors the result', () => {
  const swap = (pair) => pair && { ...pair, a: pair.b, b: pair.a }
  forAllBattles((battle) => {
    const { result, after } = fight(battle)
    const { rolls, conditions } = battle
    const mirrored = fight({
      ...swap(battle),
      rolls: swap(rolls),
      conditions: { ...conditions, tactics: swap(conditions.tactics) },
    })
    expect(mirrored.result).toEqual({ ...swap(result), outcome: { a: 'b', b: 'a' }[result.outcome] ?? result.outcome })
    expect(mirrored.after).toEqual(swap(after))
  })
})

test('listing ships one by one gives the same totals', () => {
  const oneByOne = (fleet) => ({
    ...fleet,
    units: fleet.units.flatMap((unit) =>
      vesselsOf(unit).flatMap((vessel) =>
        Array.from({ length: vessel.count }, () => withVessels(unit, [{ ...vessel, count: 1 }])),
      ),
    ),
  })
  const totals = ({ result, after }) =>
    ['a', 'b'].map((side) => {
      const { units, working, ...figures } = result[side]
      return { ...figures, ...strengthOf(after[side]), dead: sumOf(units, ({ dead }) => dead) }
    })
  forAllBattles((battle) => {
    expect(totals(fight({ ...battle, a: oneByOne(battle.a), b: oneByOne(battle.b) }))).toEqual(totals(fight(battle)))
  }, 500)
})

test('the odds equal a count of all 10,000 resolved battles', () => {
  forAllBattles(({ a, b, conditions }) => {
    const matchup = match(a, b, conditions)
    const results = Array.from(
      { length: 10_000 },
      (_, pair) => resolveBattle(matchup, { a: 1 + (pair % 100), b: 1 + Math.floor(pair / 100) }).result,
    )
    const count = (holds) => results.filter(holds).length
    const prospect = (side) => ({
      ...Object.fromEntries(
        ['hullLost', 'peopleLost', 'extraHitDice'].map((cost) => [
          cost,
          sumOf(results, (result) => result[side][cost]) / 10_000,
        ]),
      ),
      fates: Object.fromEntries(
        ['stays', 'retreats', 'surrenders', 'destroyed'].map((fate) => [
          fate,
          count((result) => result[side].fate === fate),
        ]),
      ),
    })
    expect(oddsOf(matchup)).toMatchObject({
      a: count(({ outcome }) => outcome === 'a'),
      b: count(({ outcome }) => outcome === 'b'),
      standoff: count(({ outcome }) => outcome === 'standoff'),
      noCombat: count(({ outcome }) => outcome === 'no-combat'),
      expected: { a: prospect('a'), b: prospect('b') },
    })
  }, 4)
})
