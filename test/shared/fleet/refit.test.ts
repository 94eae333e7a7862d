import { followingAttacks, refitted, withCount, withKind, withoutGroup } from '@shared/fleet/refit'
import { describe, expect, it } from 'vitest'
import { fleetOf, group, ship } from '../../support/cases'

const [unit] = fleetOf([
  ship({
    count: 6,
    aboard: [group('crew', 10), group('marine', 20)],
    vessels: [
      { count: 3, damage: 10 },
      { name: 'Rache', damage: 60, dead: [4, 5], wounded: [5, 6] },
    ],
  }),
]).units
const named = (changed) => changed.vessels.find(({ name }) => name === 'Rache')

describe('changing a unit with harmed vessels', () => {
  it('leaves a point of a smaller hull', () => expect(named(refitted({ ...unit, hull: 50 })).damage).toBe(49))

  it('fits the fallen into a smaller group, the dead first', () => {
    const aboard = unit.aboard.with(0, { ...unit.aboard[0], count: 6 })
    expect(named(refitted({ ...unit, aboard }))).toMatchObject({ dead: [4, 5], wounded: [2, 6] })
  })

  it("takes a removed group's fallen with it", () =>
    expect(named(withoutGroup(unit, 0))).toMatchObject({ dead: [5], wounded: [6] }))

  it.each([
    [9, [1, 3]],
    [4, [1, 3]],
    [2, [1, 1]],
    [1, [1]],
  ])('at a count of %i lists %j', (count, listed) => {
    const changed = withCount(unit, count)
    expect([changed.count, changed.vessels.map((vessel) => vessel.count)]).toEqual([count, listed])
  })

  it('never drops a named vessel', () => expect(() => withCount(unit, 0)).toThrow('must be at least 1'))
})

it('turns hull points into Hit Dice and back', () => {
  const beast = withKind(unit, 'creature')
  expect(fleetOf([beast]).units[0]).toMatchObject({ kind: 'creature', hd: '100' })
  expect(withKind(beast, 'ship')).toEqual(unit)
})

describe('routines follow their attacks', () => {
  const [claw, bite] = ['claw', 'bite'].map((name) => ({ name, damage: '1d6' }))
  const before = { attacks: [claw, bite], passes: [['claw'], ['claw', 'bite']], fullAttack: ['claw'] }

  it('through a change of name', () =>
    expect(followingAttacks({ ...before, attacks: [{ ...claw, name: 'talon' }, bite] }, before)).toMatchObject({
      passes: [['talon'], ['talon', 'bite']],
      fullAttack: ['talon'],
    }))

  it('through a removal', () =>
    expect(followingAttacks({ ...before, attacks: [bite] }, before)).toEqual({ attacks: [bite], passes: [['bite']] }))
})
