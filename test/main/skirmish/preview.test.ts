import { catalogueEntries, catalogueWeapons } from '@main/catalogue/entries'
import { seededDice } from '@main/dice/dice'
import { plotStep, previewOrder, steerTo } from '@main/skirmish/advice'
import { straightOn } from '@main/skirmish/flight/course'
import { copyOf } from '@main/skirmish/flyer'
import { playRound } from '@main/skirmish/round/play'
import { RoundInPlay } from '@main/skirmish/round/round'
import { GRIDS } from '@shared/skirmish/grid'
import { STAY } from '@shared/skirmish/order'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { move, override, randomOrder, squadron, start } from '../../support/skirmish'

const lineOf = (seat, weapon, target, targetSeat, count, needed) =>
  `${seat}: ${count} ${weapon} at ${target}/${targetSeat}, needing ${needed ?? 'no roll'}`

const foreseen = (state, order) => previewOrder(state, 0, order).prospects.filter(({ obstacle }) => obstacle === null)

/** The first flyer's attacks in a round where the rest fly straight on. Attacks miss and saves succeed, so none cuts another short. */
function attacksMade(state, order) {
  const dice = { roll: (count, sides, key) => (key[1] === 0 ? count : count * sides) }
  const round = new RoundInPlay(copyOf(state), dice, { logged: true })
  playRound(round, (flyer) => (flyer.id === 0 ? order : { move: straightOn(GRIDS[state.rules], flyer).move }))
  return round.log.happenings.filter(({ flyer, kind }) => flyer === 0 && (kind === 'attack' || kind === 'blast'))
}

describe('a dromon between two ships', () => {
  const ships = (...more) =>
    start(
      [
        squadron('a', 'sky dromon', { at: [0, 0] }),
        squadron('b', 'sky dromon', { at: [0, 100], airSpeed: 0 }),
        ...more.map((y) => squadron('b', 'sky dromon', { at: [0, y], airSpeed: 0 })),
      ],
      { rules: 'table' },
    )
  const gunsAt = (state, changes) => {
    const order = { move: STAY, target: 1, ...changes }
    const shown = foreseen(state, order).filter(({ seat }) => seat === 0)
    const made = attacksMade(state, order).filter(({ seat }) => seat === 0)
    const guns = shown.map(({ count, weapon, target }) => [count, weapon, target.id])
    expect(made.map(({ count, weapon, target }) => [count, weapon, target]).sort()).toEqual(guns.sort())
    return guns
  }
  // Three of its five guns bear on one target. At 100 feet the catapult is too close.
  const atTarget = [
    [1, 'Ballista', 1],
    [2, 'Fire projector', 1],
  ]

  test('shows each gun at the ship that it fires on', () => {
    expect(gunsAt(ships(-100), { secondTarget: 2 })).toEqual([...atTarget, [1, 'Ballista', 2]].sort())
  })

  test('fires its other guns at the foe that they would hurt most, not the nearest', () => {
    expect(gunsAt(ships(-100, -700))).toContainEqual([1, 'Heavy catapult', 3])
  })

  test('spares a second foe that is leaving, and holds its other guns when told to', () => {
    expect(gunsAt(override(ships(-100), { flyer: 2, withdrawing: true }))).toEqual(atTarget)
    expect(gunsAt(ships(-100), { secondTarget: null })).toEqual(atTarget)
  })
})

test('a rider who is to shoot makes no pass, even one that would come before the shot', () => {
  // Contact comes at 30 feet, and the weapon reaches 3.
  const weapons = [{ name: 'Dart', figures: { kind: 'thrown', damage: '1d4', ranges: [1, 1, 1] } }]
  const state = start(
    [
      squadron('a', 'griffon', { at: [0, 0], characters: [{ name: 'Ada', weapons }] }),
      squadron('b', 'levitation', { at: [200, 0] }),
    ],
    { rules: 'table' },
  )
  const made = attacksMade(state, { move: move('30'), target: 1, fire: [{ seat: 1, arm: 0 }] })
  expect(made.filter(({ seat }) => seat === 1).map(({ weapon }) => weapon)).toEqual(['Dart'])
})

test('the preview is what happens, for every weapon', () => {
  const entries = catalogueEntries()
  const idsOf = (kind) => fc.constantFrom(...entries.filter(({ unit }) => unit.kind === kind).map(({ id }) => id))
  const anyEntry = fc.oneof(idsOf('ship'), idsOf('creature'))
  const feet = fc.oneof(fc.integer({ min: -120, max: 120 }), fc.integer({ min: -700, max: 700 }))
  const foe = fc.record({ id: anyEntry, at: fc.tuple(feet, feet, fc.constantFrom(960, 1000), fc.nat(359)) })
  const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 })
  const fired = new Set()
  let atSecondTarget = 0

  const property = fc.property(
    fc.record({
      rules: fc.constantFrom('classes', 'table', 'manoeuvres'),
      id: anyEntry,
      carried: fc.constantFrom(...catalogueWeapons().map(({ name }) => name)),
      foes: fc.array(foe, { minLength: 1, maxLength: 3 }),
      seed: fc.nat(),
      choices: fc.record({
        secondTarget: maybe(fc.constantFrom(null, 1, 2)),
        pass: maybe(fc.constantFrom(null, 0)),
        fire: maybe(fc.array(fc.record({ seat: fc.nat(1), arm: fc.constantFrom(null, 0, 0) }), { maxLength: 1 })),
        action: fc.constantFrom(undefined, undefined, undefined, undefined, 'ram', 'withdraw'),
      }),
    }),
    ({ rules, id, carried, foes, seed, choices }) => {
      const characters = [{ name: 'Ada', level: 5, hp: 500, weapons: [{ name: carried }] }]
      const sturdy = (entry) => (entries.find((each) => each.id === entry).unit.kind === 'ship' ? {} : { hd: '40' })
      const state = start(
        [
          squadron('a', id, { at: [0, 0], characters }),
          ...foes.map((each) => squadron('b', each.id, { at: each.at, ...sturdy(each.id) })),
        ],
        { rules },
      )
      const order = { ...randomOrder(state, state.flyers[0], seededDice(`${seed}`), { keepsHeight: true }), ...choices }
      order.move = { ...order.move, climb: Math.abs(order.move.climb) > 60 ? 0 : order.move.climb }
      fc.pre(previewOrder(state, 0, order).refusal === null)

      const shown = foreseen(state, order)
      const made = attacksMade(state, order)
      expect(
        made
          .map(({ seat, weapon, target, targetSeat, count, needed }) =>
            lineOf(seat, weapon.replace(' head-on', ''), target, targetSeat, count, needed),
          )
          .sort(),
      ).toEqual(
        shown
          .map(({ seat, weapon, target, count, aim }) =>
            lineOf(seat, weapon, target.id, target.seat, aim ? count : undefined, aim?.needed),
          )
          .sort(),
      )
      for (const { weapon } of shown) fired.add(weapon)
      if (shown.some(({ target }) => target.id !== order.target)) atSecondTarget++
    },
  )
  fc.assert(property, { seed: 10, numRuns: 400 })
  expect(catalogueWeapons().filter(({ name }) => !fired.has(name))).toEqual([])
  expect(atSecondTarget).toBeGreaterThan(20)
})

describe('grappling and boarding', () => {
  const sloops = (x) =>
    start([squadron('a', 'sky sloop', { at: [0, 0] }), squadron('b', 'sky sloop', { at: [x, 0], airSpeed: 0 })], {
      rules: 'table',
    })
  const attempts = (state, action) => previewOrder(state, 0, { move: STAY, target: 1, action }).attempts

  test('grapnels hold two times in six, and like crews win 4,950 of the 10,000 pairs of d100', () => {
    expect(attempts(sloops(40), 'board')).toMatchObject([
      { label: 'Grapple', chance: 1 / 3 },
      { detail: 'd100 at 0, after 3 rounds', chance: 0.495 },
    ])
    expect([attempts(sloops(40), 'grapple').length, attempts(sloops(40), undefined)]).toEqual([1, []])
  })

  test('an edge of 10 loses or ties only a triangle of 90', () => {
    const state = copyOf(sloops(40))
    const [own] = state.flyers
    own.profile = { ...own.profile, boardingRating: own.profile.boardingRating + 10 }
    expect(attempts(state, 'board')[1].chance).toBe((10_000 - (90 * 91) / 2) / 10_000)
  })

  test('out of reach there is no chance to grapple', () =>
    expect(attempts(sloops(400), 'grapple')).toEqual([
      { label: 'Grapple', detail: 'it would not come within 50 feet' },
    ]))

  test('once grappled, it counts down to the roll, or tries to break free', () => {
    const state = copyOf(sloops(40))
    state.flyers[0].grapple = { with: 1, holder: false, boardingRounds: 0 }
    state.flyers[1].grapple = { with: 0, holder: true, boardingRounds: 2 }
    expect(attempts(state, 'board')).toMatchObject([{ detail: 'd100 at 0, after 1 round' }])
    expect(attempts(state, 'breakFree')).toMatchObject([{ chance: 1 / 3 }])
  })
})

describe('a griffon', () => {
  const state = start([squadron('a', 'griffon'), squadron('b', 'wyvern')])

  test('that climbs at the end of its whole move is given a shorter, legal one', () => {
    const level = steerTo(state, 0, { x: 9000, y: 0, z: 1000 })
    const refusalOf = (one) => previewOrder(state, 0, { move: one }).refusal
    const higher = [1, 2, 3, 4].reduce((one) => plotStep(state, 0, one, 'up'), level)
    expect(refusalOf({ ...level, climb: 40 })).not.toBeNull()
    expect([higher.climb, refusalOf(higher)]).toEqual([40, null])
  })

  test.each([
    [{ condition: 'flying' }, 100],
    [{ condition: 'gliding' }, 100],
    [{ condition: 'flying', place: { x: 0, y: 0, z: 0, heading: 0 } }, 100],
    [{ condition: 'flying', place: { x: 0, y: 0, z: 30, heading: 0 } }, 30],
    [{ condition: 'landed' }, 0],
  ])('that is grounded and then ruled %j is %i feet up', (ruling, feet) => {
    const grounded = override(state, { flyer: 0, condition: 'grounded' })
    expect(override(grounded, { flyer: 0, ...ruling }).flyers[0].z).toBe(feet)
  })
})
