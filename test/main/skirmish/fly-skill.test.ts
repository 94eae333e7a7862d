import { previewOrder } from '@main/skirmish/advice'
import { tallyOf } from '@main/skirmish/results'
import { describe, expect, test } from 'vitest'
import { alone, move, override, play, refusalOf, squadron, start } from '../../support/skirmish'

/** A winged flyer with a move action of 100 feet: 20 squares. */
const flyer = (flyBonus = 25, z = 3000) =>
  alone('fly-skill', 'wyvern', { at: [0, 0, z], stats: { flyBonus, flySpeed: 100 } })
const checks = (state, written, climb) => previewOrder(state, 0, { move: move(written, climb) }).flyChecks
const dcs = (state, written, climb) => checks(state, written, climb).map(({ dc }) => dc)
const fly = (state, written, climb, roll = 20) =>
  play(state, { 0: { move: move(written, climb) } }, { 'Fly check': roll })
const placeOf = ({ state }) => (({ x, y, z, condition }) => ({ x, y, z, condition }))(state.flyers[0])

describe('DCs', () => {
  test.each([
    ['half speed', '10', 0, []],
    ['a double move', '40', 0, []],
    ['less than half speed', '9', 0, [10]],
    ['hovering', '', 0, [15]],
    ['a turn of 45°', '10 R45 10', 0, []],
    ['a turn of 90°', '10 R90 10', 0, [15]],
    ['a turn of 135°', '10 L135 10', 0, [15]],
    ['a turn of 180°', '10 R180 10', 0, [20]],
    ['climbing at 45°', '20', 100, []],
    ['climbing more steeply', '19', 100, [20]],
    ['a descent with free movement', '40', -200, []],
    ['a triple move plummeting', '10', -300, [20]],
    ['a quadruple move plummeting', '', -400, [30]],
    ['a triple move descending', '11', -300, [30]],
    ['a triple move on the level', '60', 0, [40]],
    ['a triple move at just 45°', '60', -300, [40]],
    ['a quadruple move descending', '79', -400, [40]],
  ])('%s', (_, written, climb, expected) => {
    expect(refusalOf(flyer(), written, climb)).toBeNull()
    expect(dcs(flyer(), written, climb)).toEqual(expected)
  })

  test.each([
    ['descending', '19', 0, [10]],
    ['descending', '9', 0, [20]],
    ['descending', '', 0, [30]],
    ['descending', '20', 0, []],
    ['plummeting', '', -195, [10]],
    ['plummeting', '', -95, [20]],
    ['plummeting', '', -45, [30]],
    ['plummeting', '', -200, []],
    // Ten more when the move is not a descent.
    ['plummeting', '39', 0, [20]],
    ['plummeting', '19', 0, [30]],
    ['plummeting', '9', 0, [40]],
    ['plummeting', '', 0, [50]],
  ])('after %s, flying %j and climbing %i is DC %j', (before, written, climb, expected) => {
    const { state } = fly(flyer(), before === 'descending' ? '20' : '', -200)
    expect(dcs(state, written, climb)).toEqual(expected)
  })

  test('turns cost movement, and every second diagonal counts double', () => {
    const state = flyer(0)
    expect([refusalOf(state, '1 R90 38'), refusalOf(state, '1 R180 37'), refusalOf(state, 'R45 26')]).toEqual([
      null,
      null,
      null,
    ])
    for (const written of ['1 R90 39', '1 R180 38', 'R45 27'])
      expect(refusalOf(state, written)).toMatch('at most 40 squares')
  })

  test('there is no quadruple move on the level, and no fast climb', () => {
    expect(refusalOf(flyer(), '61')).toMatch('at most 60 squares')
    expect(refusalOf(flyer(), '21', 100)).toMatch('at most 20 squares')
    expect(refusalOf(flyer(), '20', 105)).toMatch('at most 100 feet')
  })
})

describe('the bonus', () => {
  const hovering = (name, wind, options) => checks(alone('fly-skill', name, options, { wind }), '')[0]

  test('is ranks, manoeuvrability and size', () => {
    expect(hovering('wyvern', 0).modifiers).toEqual([
      { label: 'ranks', amount: 7 },
      { label: 'clumsy', amount: -8 },
      { label: 'huge', amount: -4 },
    ])
    // A griffon's +5 needs 10; with a rider it is poor, and needs 14.
    expect(hovering('griffon', 0).chance).toBe(0.55)
    expect(hovering('griffon', 0, { characters: [{ name: 'Rider' }] }).chance).toBe(0.35)
  })

  test.each([
    [20, 0.55],
    [21, 0.45],
    [31, 0.35],
    [51, 0.15],
    [75, 0],
  ])('in a wind of %i mph a griffon hovers with chance %d', (wind, chance) => {
    expect(hovering('griffon', wind).chance).toBe(chance)
  })
})

test('the white dragon plummets 600 feet at DC 20, then stops on the ground at DC 10', () => {
  const dragon = alone('fly-skill', 'AD&D white dragon', { at: [0, 0, 800], stats: { flyBonus: 12, flySpeed: 200 } })
  expect(checks(dragon, '', -600)).toMatchObject([{ dc: 20, chance: 0.65 }])
  const { state } = fly(dragon, '', -600, 8)
  expect(state.flyers[0].z).toBe(200)
  expect(checks(state, '', -200)).toMatchObject([{ dc: 10, chance: 1 }])
  expect(placeOf(fly(state, '', -200, 1))).toMatchObject({ z: 0, condition: 'landed' })
})

describe('failing', () => {
  test('by less than 5 loses only the manoeuvre', () => {
    expect(placeOf(fly(flyer(0), '', 0, 11))).toEqual({ x: 50, y: 0, z: 3000, condition: 'flying' })
    expect(fly(flyer(0), '10 R90 10', 0, 11).state.flyers[0].heading).toBe(45)
  })

  test.each([
    ['', { x: 100, y: 0, z: 3100 }],
    ['4', { x: 100, y: 0, z: 3100 }],
    // The turn costs 5 feet of the double move, and 13 diagonals are 95 feet.
    ['R45', { x: 65, y: 65, z: 3095 }],
  ])('a steep climb flying %j by less than 5 goes 5 feet along for each 5 up', (written, place) => {
    expect(placeOf(fly(flyer(0), written, 100, 16))).toMatchObject(place)
  })

  test('a turn or a hover leaves it the same movement, though it ends up on a diagonal', () => {
    const turned = fly(flyer(0), '10 R90 29', 0, 11)
    expect(turned.of('move')[0].move).toEqual(move('10 R45 19'))
    expect(turned.state.flyers[0].momentum.headlong).toBe(false)
    expect(placeOf(fly(flyer(0), 'R45', 0, 11))).toMatchObject({ x: 30, y: 30 })
  })

  test('by 5 or more drops a winged flyer, which recovers at DC 10 as if it had plummeted', () => {
    const stalled = fly(flyer(0), '', 0, 10)
    expect(placeOf(stalled)).toMatchObject({ z: 2400, condition: 'falling' })
    expect(placeOf(fly(stalled.state, '', 0, 9))).toMatchObject({ z: 400, condition: 'falling' })
    const recovered = fly(stalled.state, '', 0, 10)
    expect(placeOf(recovered)).toMatchObject({ z: 2400, condition: 'flying' })
    expect(dcs(recovered.state, '39')).toEqual([20])
  })

  test('does not drop a flyer with no wings', () => {
    const state = alone('fly-skill', 'fly spell', { stats: { flyBonus: 0 } })
    expect(placeOf(fly(state, '', 0, 1)).condition).toBe('flying')
  })

  test('a steep climb by 5 falls 600 feet in the first move action, and 300 in the second', () => {
    expect(placeOf(fly(flyer(0), '9', 100, 15)).z).toBe(2400)
    expect(placeOf(fly(flyer(0), '10', 100, 15)).z).toBe(2700)
  })

  test('a fast move goes as fast as the check allowed', () => {
    expect([20, 19, 9].map((roll) => placeOf(fly(flyer(10), '', -400, roll)).z)).toEqual([2600, 2700, 2800])
  })

  test('to pull out of a triple move hits the ground, with no check to break the fall', () => {
    const { state } = fly(flyer(0, 450), '', -300)
    const crashed = fly(state, '39', 0, 1)
    expect(crashed.of('flyCheck')).toHaveLength(1)
    expect(crashed.of('crash')).toMatchObject([{ feet: 150, dice: 15 }])
  })

  test('to pull out of a double move leaves a DC 10 check to break the fall', () => {
    const { state } = fly(flyer(0, 350), '', -200)
    const saved = fly(state, '39', 0, 10)
    expect(saved.of('flyCheck')).toMatchObject([
      { dc: 20, passed: false },
      { dc: 10, passed: true },
    ])
    expect(saved.of('crash')).toEqual([])
  })
})

test('a level triple move rises by 5 each round running, and a failure then fatigues', () => {
  expect(fly(flyer(30), '60', 0, 1).state.flyers[0].fatigued).toBe(false)
  const once = fly(flyer(30), '60').state
  const twice = fly(once, '60').state
  expect([dcs(once, '60'), dcs(twice, '60'), dcs(fly(twice, '40').state, '60')]).toEqual([[45], [50], [40]])

  const tired = fly(once, '60', 0, 14).state
  expect(tallyOf(tired).a.fatigued).toBe(1)
  expect(refusalOf(tired, '41')).toMatch('at most 40 squares')
})

test('a flyer that hovers may turn in each round', () => {
  expect(refusalOf(fly(flyer(), 'R45').state, 'R45')).toBeNull()
})

describe('with a wingman to keep the fight going', () => {
  const pair = (at) =>
    start(
      [
        squadron('a', 'wyvern', { at: [at, [0, 900]], stats: { flyBonus: 0, flySpeed: 100 } }),
        squadron('b', 'djinni', { at: [90_000, 0] }),
      ],
      { rules: 'fly-skill' },
    )

  test('one that has landed owes nothing for its plummet', () => {
    const { state } = fly(pair([0, 0, 200]), '', -200)
    expect(dcs(state, '10', 50)).toEqual([])
    expect(placeOf(fly(state, '10', 50, 1))).toMatchObject({ z: 50, condition: 'flying' })
  })

  test('a glider on a diagonal keeps to half speed, and sinks 1 in 3', () => {
    const { state } = play(override(pair([0, 0, 1000, 45]), { flyer: 0, hp: 10 }))
    expect(state.flyers[0]).toMatchObject({ x: 80, y: 80, z: 960, speed: 120 })
  })
})

describe('in a fight', () => {
  const against = (name, x, flyBonus = 40) =>
    start(
      [
        squadron('a', 'griffon', { at: [0, 0], stats: { flyBonus, flySpeed: 100 } }),
        squadron('b', name, { at: [x, 0] }),
      ],
      { rules: 'fly-skill' },
    )
  const charge = (state, squares, totals) =>
    play(state, { 0: { move: move(squares), target: 1 }, 1: { move: move('') } }, totals)

  test('there is no flyby at triple speed, but there is a charge', () => {
    const passes = (x, squares) =>
      charge(against('levitation', x), squares)
        .of('attack')
        .filter(({ flyer }) => flyer === 0)
    expect([passes(100, '40'), passes(100, '60'), passes(310, '60')].map(({ length }) => length)).toEqual([1, 0, 1])
  })

  test('a wound costs 10 feet unless it makes DC 10', () => {
    const height = (roll) =>
      placeOf(charge(against('levitation', 100, 0), '40', { 'Levitation: to hit': 20, 'when damaged': roll })).z
    expect([height(10), height(9)]).toEqual([1000, 990])
  })

  test('colliding with something as large is DC 25 or a fall', () => {
    const after = (name, roll) =>
      placeOf(charge(against(name, 100, 10), '20', { 'to hit': 1, collision: roll })).condition
    expect([after('sky merchantman', 15), after('sky merchantman', 14), after('levitation', 14)]).toEqual([
      'flying',
      'falling',
      'flying',
    ])
  })
})
