import { rateTroops } from '@main/war-machine/battle-rating'
import { troopsOf } from '@main/war-machine/force'
import { rateForce } from '@main/war-machine/force-rating'
import { troopClassOf } from '@main/war-machine/troop-class'
import { commandSchema } from '@shared/fleet/command'
import { groupSchema } from '@shared/fleet/group'
import { describe, expect, test } from 'vitest'
import { findTerm, rulesWith, termValue } from '../../support/battles'
import { group } from '../../support/cases'

const troops = (count, rest = {}) => troopsOf(groupSchema.parse(group('marine', count, rest)), count)
const bfr = (force, command = {}, rules = {}) => rateForce('BFR', force, commandSchema.parse(command), rulesWith(rules))
const factor = (name, ...given) => termValue(bfr(...given), name)

describe('leadership', () => {
  // prettier-ignore
  test.each([[3, -3], [4, -2], [5, -2], [6, -1], [8, -1], [9, 0], [12, 0], [13, 1], [15, 1], [16, 2], [17, 2], [18, 3]])(
    'an ability of %i adjusts by %i', (score, adjustment) => {
      for (const ability of ['int', 'wis', 'cha']) {
        expect(factor('Leadership', [troops(10)], { leader: { level: 7, [ability]: score } })).toBe(7 + adjustment)
      }
    },
  )

  test.each([
    [{ level: 8 }, 0],
    [{ level: 9 }, 8],
    [{ hd: '9' }, 0],
  ])('10 of 300 at %o add %i', (elite, added) => {
    expect(factor('Leadership', [troops(290), troops(10, elite)], { leader: { level: 0 } })).toBe(added)
  })
})

describe('experience', () => {
  test.each([
    [40, 3 * 5 + 2],
    [41, 2],
  ])('one level 5 officer over %i troops gives %i', (count, value) => {
    expect(factor('Experience', [troops(count), troops(1, { officer: true, level: 5 })])).toBe(value)
  })

  test('each level product is rounded up by itself', () => {
    // Officers 3 × 1.5 = 4.5, so 5; troops 2 × 1.25 = 2.5, so 3. Rounded together they would make 7.
    const force = [
      troops(1, { officer: true }),
      troops(1, { officer: true, level: 2 }),
      troops(3),
      troops(1, { level: 2 }),
    ]
    expect(factor('Experience', force)).toBe(8)
  })

  test('officers without troops count alone', () => {
    expect(factor('Experience', [troops(2, { officer: true, level: 4 })])).toBe(12)
  })

  test('monsters alone have officers of one more Hit Die, but not beside a man', () => {
    expect(factor('Experience', [troops(10, { hd: '3+2' })])).toBe(3 * 4 + 2 * 3)
    expect(factor('Experience', [troops(10, { hd: '1/2' })])).toBe(3 * 2 + 2 * 1)
    expect(factor('Experience', [troops(10, { hd: '3' }), troops(1, { level: 3 })])).toBe(6)
  })

  test.each([
    [{ victories: 10 }, 12],
    [{ victories: 11 }, 12],
    [{ routs: 10 }, -8],
    [{ routs: 11, victories: 3 }, -5],
  ])('a record of %o gives %i', (record, value) => expect(factor('Experience', [troops(10)], record)).toBe(value))
})

test.each([
  [{ trainingWeeks: 19, leaderWeeks: 19, monthsTogether: 11 }, 49],
  [{ trainingWeeks: 20, leaderWeeks: 20, monthsTogether: 12 }, 52],
  [{ trainingWeeks: 21, leaderWeeks: 21, monthsTogether: 13 }, 52],
])('training of %o gives %i', (command, value) => expect(factor('Training', [troops(1)], command)).toBe(value))

test.each([
  [[troops(1)], { weapons: 'average' }, 5],
  [[troops(1)], { weapons: 'good' }, 10],
  [[troops(1)], { weapons: 'excellent', secondWeapon: true }, 20],
  [[troops(100, { ac: 5 })], {}, 10],
  [[troops(99, { ac: 5 }), troops(1, { ac: 6 })], {}, 5],
])('equipment, case %#', (force, command, value) => expect(factor('Equipment', force, command)).toBe(value))

describe('special troops', () => {
  test('the published 290 ghouls and 10 spectres give 8', () => {
    expect(factor('Special', [troops(290, { hd: '2*' }), troops(10, { hd: '6**' })])).toBe(8)
  })

  test.each([
    [['elf', 'elf'], 15],
    [['dwarf', 'dwarf'], 15],
    [['elf', 'dwarf'], 0],
    [['elf', 'spells'], 0],
  ])('a force of %o gives %i', ([most, one], value) => {
    expect(factor('Special', [troops(99, { traits: [most] }), troops(1, { traits: [one] })])).toBe(value)
  })

  test.each([
    [20, 'uncapped', 40, undefined],
    [21, 'uncapped', 42, 'a house rule can cap this at 40'],
    [100, 'uncapped', 200, 'a house rule can cap this at 40'],
    [20, 'capped', 40, undefined],
    [21, 'capped', 40, 'capped from 42 by house rule'],
  ])('%i in 100, %s, give %i', (count, percentTerms, value, note) => {
    for (const [elite, words] of [
      [{ hd: '10**' }, 'asterisks'],
      [{ level: 9 }, 'level 9 or more'],
    ]) {
      const term = findTerm(bfr([troops(100 - count), troops(count, elite)], {}, { percentTerms }), words)
      expect([term.value, term.note]).toEqual([value, note])
    }
  })
})

test('a BFR is never below 0, and says that this is a ruling', () => {
  const rated = bfr([troops(10, { level: 0 })], { leader: { level: 0, int: 3, wis: 3, cha: 3 }, routs: 10 })
  expect(rated).toMatchObject({ value: 0, ruling: expect.stringContaining('never below 0') })
})

test.each([
  [0, 20, 'Untrained'],
  [21, 35, 'Poor'],
  [36, 55, 'Below Average'],
  [56, 70, 'Fair'],
  [71, 80, 'Average'],
  [81, 100, 'Good'],
  [101, 125, 'Excellent'],
  [126, 999, 'Elite'],
])('BFR %i to %i is %s', (low, high, name) => expect([troopClassOf(low), troopClassOf(high)]).toEqual([name, name]))

describe('battle rating', () => {
  const bonuses = (force, value = 96) => rateTroops('BR', force, { label: 'BFR', value }).value - value
  const slow = (count, traits = []) => troops(count, { traits, move: 90 })

  test('the published 500 elves, BFR 96, are Good with a bonus of 10', () => {
    expect(troopClassOf(96)).toBe('Good')
    expect(bonuses([troops(500, { traits: ['elf'] })])).toBe(10)
  })

  test.each([
    [100, 10],
    [101, 11],
  ])('a BFR of %i has a bonus of %i', (value, bonus) => expect(bonuses([troops(1)], value)).toBe(bonus))

  test.each([
    ['missiles', 200, 0, 1],
    ['longRange', 200, 0, 2],
    ['magical', 10, 0, 1],
    ['magical', 200, 1, 2],
    ['magical', 1000, 2, 3],
    ['spells', 50, 0, 1],
    ['spells', 300, 1, 2],
    ['flies', 10, 0, 1],
    ['flies', 200, 1, 2],
  ])('%s: at %i in 1,000 the statements go from %i to %i', (trait, count, below, reached) => {
    expect(bonuses([slow(count - 1, [trait]), slow(1001 - count)])).toBe(10 * below)
    expect(bonuses([slow(count, [trait]), slow(1000 - count)])).toBe(10 * reached)
  })

  test('a mean move of 100 counts, and 99.9 does not', () => {
    expect(bonuses([troops(10, { move: 100 })])).toBe(10)
    expect(bonuses([troops(9, { move: 100 }), troops(1, { move: 99 })])).toBe(0)
  })
})
