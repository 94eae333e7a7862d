import { rateFleet } from '@main/air-machine/fleet-rating'
import { describe, expect, test } from 'vitest'
import { match, rulesWith, termValue } from '../../support/battles'
import { creature, fleetOf, group, ship } from '../../support/cases'

const rate = (units, rest) => rateFleet(fleetOf(units, rest), rulesWith())
const crewed = (rest) => ship({ aboard: [group('crew', 10)], ...rest })
const statements = (units) =>
  rate(units)
    .working.terms[0].terms.flatMap(({ label }) => /^\((.)\)/.exec(label)?.[1] ?? [])
    .join('')

describe('statements a to i', () => {
  test.each([
    [{ artillery: 'mundane' }, 200, '', 'a'],
    [{ artillery: 'mundane' }, 500, 'a', 'ac'],
    [{ artillery: 'magical' }, 200, '', 'ab'],
    [{ artillery: 'magical' }, 500, 'ab', 'abcd'],
    [{ magicalDefences: true }, 200, '', 'e'],
    [{ magicalDefences: true }, 500, 'e', 'ef'],
    [{ specialMovement: true }, 10, '', 'g'],
    [{ specialMovement: true }, 200, 'g', 'gh'],
    [{ specialMovement: true }, 1000, 'gh', 'ghi'],
  ])('%o on %i of 1,000 hull turns "%s" into "%s"', (power, hull, below, reached) => {
    const fleet = (share) => [crewed({ ...power, hull: share }), ship({ hull: 1, count: 1000 - share })]
    expect([statements(fleet(hull - 1)), statements(fleet(hull))]).toEqual([below, reached])
  })

  test('they are judged on current hull', () => {
    const gunboat = (damage) => crewed({ artillery: 'mundane', vessels: [{ damage }] })
    expect([statements([gunboat(0), ship()]), statements([gunboat(1), ship()])]).toEqual(['ac', 'a'])
  })

  test('artillery follows from the weapons listed', () => {
    expect(statements([crewed({ weapons: [{ name: 'Belcher', artillery: 'magical' }] })])).toBe('abcd')
  })
})

describe('who fights', () => {
  test('handlers, the wounded and ridden mounts do not', () => {
    const units = [
      ship({ count: 2, aboard: [group('handler', 7), group('crew', 10)], vessels: [{ wounded: [0, 3] }] }),
      creature({ count: 4, aboard: [group('crew', 1)] }),
      creature({ count: 5, aboard: [group('crew', 1)], fights: true }),
      creature({ count: 6 }),
      creature({ count: 9, fights: false }),
    ]
    expect(rate(units).fighters).toBe(17 + 4 + 10 + 6)
  })

  test('a mount that loses its rider does not start to fight', () => {
    expect(() => rate([creature({ aboard: [group('crew', 1)], vessels: [{ dead: [1] }] })])).toThrow('nobody fights')
  })

  test('a damaged creature keeps its level', () => {
    const [whole, hurt] = [0, 6].map((damage) => rate([creature({ hd: '7', vessels: [{ damage }] })]))
    expect([hurt.hull, hurt.crew.bfr]).toEqual([1, whole.crew.bfr])
  })
})

describe('modifiers worked out from the fleets', () => {
  const bonuses = (words, a, b, rules) => {
    const matchup = match(fleetOf(a), fleetOf(b), { rules })
    return [matchup.a, matchup.b].map(({ modifiedBr }) => termValue(modifiedBr, words))
  }

  test('means are compared exactly', () => {
    // (1/10 + 1/5) / 2 is 3/20, though not in floating point.
    expect(bonuses('mean MF', [crewed({ mf: '1/10' }), crewed({ mf: '1/5' })], [crewed({ mf: '3/20' })])).toEqual([
      0, 0,
    ])
    expect(bonuses('mean MF', [crewed({ mf: '1/2' })], [crewed({ mf: '1/3' })])).toEqual([20, 0])
    expect(
      bonuses('quality', [crewed({ quality: 0.1 }), crewed({ quality: 0.2 })], [crewed({ quality: 0.15 })]),
    ).toEqual([0, 0])
  })

  test('means are per vessel, or by hull', () => {
    // Per vessel (100 + 300) / 2 = 200; by hull (90 × 100 + 10 × 300) / 100 = 120.
    const fleets = [
      [crewed({ hull: 90, airSpeed: 100 }), crewed({ hull: 10, airSpeed: 300 })],
      [crewed({ airSpeed: 150 })],
    ]
    expect(bonuses('air speed', ...fleets)).toEqual([20, 0])
    expect(bonuses('air speed', ...fleets, { means: 'by-hull' })).toEqual([0, 20])
  })

  test('quality needs both fleets, and averages the units that have it', () => {
    expect(bonuses('quality', [crewed({ quality: 5 })], [crewed()])).toEqual([0, 0])
    expect(bonuses('quality', [crewed({ quality: 5 }), crewed()], [crewed({ quality: 4 })])).toEqual([20, 0])
  })

  test('the troop ratio counts fighters, or hull', () => {
    const fleets = [[crewed({ count: 2, hull: 50 })], [crewed({ hull: 300 })]]
    expect(bonuses('Troop ratio', ...fleets)).toEqual([30, 0])
    expect(bonuses('Troop ratio', ...fleets, { troopRatio: 'hull' })).toEqual([0, 45])
  })

  test.each([
    [35, 0],
    [36, 10],
  ])('a BFR of %i against Untrained gains %i', (bfr, bonus) => {
    // Level 1 troops with average weapons have 7 besides their leader's level.
    const led = fleetOf([crewed()], { crew: { leader: { level: bfr - 7 } } })
    expect(termValue(match(led, fleetOf([crewed()])).a.modifiedBr, 'troop class')).toBe(bonus)
  })

  test('a fleet’s class is that of the mean of its two BFRs, rounded up', () => {
    const units = [ship({ aboard: [group('crew', 10), group('marine', 10)] })]
    expect(rate(units, { marines: { leader: { level: 25 } } }).troopClass).toBe('Untrained') // 8 and 32
    expect(rate(units, { marines: { leader: { level: 26 } } }).troopClass).toBe('Poor') // 8 and 33
  })

  test.each([
    ['none', 8],
    ['moderate', -2],
    ['serious', -22],
  ])('with %s fatigue a BR of 8 becomes %i', (fatigue, value) => {
    expect(match(fleetOf([crewed()], { fatigue }), fleetOf([crewed()])).a.modifiedBr.value).toBe(value)
  })
})
