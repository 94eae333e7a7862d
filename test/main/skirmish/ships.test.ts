import { previewOrder } from '@main/skirmish/advice'
import { speedTenthsLeft } from '@main/skirmish/combat/hull'
import { RULES } from '@shared/skirmish/rules'
import { describe, expect, test } from 'vitest'
import { alone, duel, move, override, play, refusalOf, squadron, start } from '../../support/skirmish'

const order = (written, rest = {}) => ({ move: move(written), ...rest })
const HITS = { 'to hit': 20, morale: 2 }
const hulk = (at, options) => ['sky merchantman', { at, aboard: [], ...options }]
const gunboat = (name, count = 1, options = {}) => hulk([0, 0], { weapons: [{ name, count }], ...options })
const group = (role, count, rest) => ({ name: role, role, count, ...rest })
const fire = (state, totals = HITS, rest) => play(state, { 0: order('', { target: 1, ...rest }), 1: order('') }, totals)
const hullLost = ({ state }) => 120 - state.flyers[1].fighters[0].hp

describe.each(RULES)('a ship under %s', (rules) => {
  const turn = rules === 'fly-skill' ? 45 : 60
  const after = (state, written) => play(state, { 0: order(written) }).state

  test('may hover, and climbs or sinks 60 feet', () => {
    const ship = alone(rules, 'Adler')
    expect([refusalOf(ship, ''), refusalOf(ship, '', 60), refusalOf(ship, '', -60)]).toEqual([null, null, null])
    expect(refusalOf(ship, '', 61)).toMatch('a ship climbs or sinks 60 feet a round')
  })

  test('changes heading as often as its MF', () => {
    expect(refusalOf(alone(rules, 'sky dromon'), `2 R${2 * turn}`)).toMatch('its MF allows one change of heading')
    expect(refusalOf(alone(rules, 'sky dromon', { mf: '2' }), `2 R${2 * turn}`)).toBeNull()

    const turned = after(alone(rules, 'Adler'), `2 R${turn}`)
    expect(refusalOf(turned, `2 R${turn}`)).toBe('its MF allows no change of heading this round')
    expect(refusalOf(after(turned, '2'), `2 R${turn}`)).toBeNull()
    expect(refusalOf(after(after(after(turned, '2'), '2'), '2'), `2 R${2 * turn}`)).toMatch('one change')
  })
})

describe('damage to a hull', () => {
  test('costs 10% of speed for each 10%', () => {
    expect([0, 9, 10, 59].map((damage) => speedTenthsLeft(damage, 100))).toEqual([10, 10, 9, 5])
    expect(refusalOf(override(alone('table', 'Adler'), { flyer: 0, hp: 45 }), '19')).toBe(
      'it can fly at most 18″: damage has slowed it',
    )
  })

  test('sets a ship adrift at 75%, and brings it down with all aboard at 100%', () => {
    const ship = alone('table', 'sky merchantman', { at: [0, 0, 500], characters: [{ name: 'Captain' }] })
    expect(refusalOf(override(ship, { flyer: 0, hp: 31 }), '1')).toBeNull()
    expect(refusalOf(override(ship, { flyer: 0, hp: 30 }), '1')).toMatch('adrift')
    const { state } = play(override(ship, { flyer: 0, hp: 0 }))
    expect(state.flyers[0]).toMatchObject({ condition: 'dead', fighters: Array(5).fill({ hp: 0 }) })
  })

  test('is in full from a catapult, a belcher or a projector', () => {
    expect(hullLost(fire(duel(gunboat('Light catapult'), hulk([500, 0])), { ...HITS, damage: 3 }))).toBe(11)
    expect(hullLost(fire(duel(gunboat('Light blight belcher'), hulk([360, 0])), { damage: 30, save: 1 }))).toBe(30)
    expect(hullLost(fire(duel(gunboat('Fire projector'), hulk([60, 0])), { ...HITS, damage: 9 }))).toBe(9)
  })

  test('is 1 in 5 from a ballista, adding up before it is rounded', () => {
    const first = fire(duel(gunboat('Ballista', 2), hulk([200, 0])), { ...HITS, damage: 2 })
    expect([hullLost(first), hullLost(fire(first.state, { ...HITS, damage: 1 }))]).toEqual([1, 3])
  })

  test('is 1 in 5 from a creature, and nothing from a bow', () => {
    const bite = play(
      duel(['griffon'], hulk([100, 0])),
      { 0: order('18', { target: 1 }), 1: order('') },
      { ...HITS, damage: 15 },
    )
    expect(hullLost(bite)).toBe(3)
    expect(
      previewOrder(duel(['levitation'], hulk([100, 0])), 0, order('', { target: 1 })).prospects.at(-1).obstacle,
    ).toBe('it cannot harm a hull')
  })

  test('is checked against morale 9 at half', () => {
    const state = override(duel(hulk([0, 0]), hulk([900, 0])), { flyer: 1, hp: 60 })
    expect([9, 10].map((morale) => fire(state, { morale }).state.flyers[1].withdrawing)).toEqual([false, true])
  })
})

describe('guns', () => {
  const roundsFired = (first, rounds) => {
    let state = first
    return Array.from({ length: rounds }, (_, index) => index + 1).filter(() => {
      const step = fire(state, { 'to hit': 1, damage: 'least', morale: 2 })
      state = step.state
      return step.events.some(({ kind }) => kind === 'attack' || kind === 'blast')
    })
  }

  test('attack as fighters of their crew, with no shift for moving', () => {
    const state = duel(gunboat('Heavy catapult'), hulk([1200, 0]))
    const [{ aim }] = previewOrder(state, 0, order('1', { target: 1 })).prospects
    expect(aim).toEqual({ thac0: 15, ac: 8, modifiers: [{ label: 'long range', amount: -5 }], needed: 12 })
  })

  test('a catapult does not aim at a character, whatever their level', () => {
    const mage = ['levitation', { at: [600, 0], characters: [{ name: 'Mage', level: 12 }] }]
    expect(fire(duel(gunboat('Light catapult'), mage)).of('attack')).toEqual([])
  })

  test('a catapult has a minimum range, and aims at no creature under 12 HD', () => {
    const obstacle = (foe) =>
      previewOrder(duel(gunboat('Light catapult'), foe), 0, order('', { target: 1 })).prospects[0].obstacle
    const roc = (name) => [name, { at: [500, 0], airSpeed: 0 }]
    expect(obstacle(hulk([440, 0], { airSpeed: 0 }))).toBe('it is too close')
    expect([obstacle(roc('small roc')), obstacle(roc('large roc'))]).toEqual([expect.stringContaining('12 HD'), null])
  })

  test.each([
    [4, [1, 3, 5, 7, 9]],
    [2, [1, 5, 9]],
    [1, [1, 9]],
  ])('a ballista with %i hands fires in rounds %j', (hands, rounds) => {
    expect(roundsFired(duel(gunboat('Ballista', 1, { aboard: [group('crew', hands)] }), hulk([200, 0])), 9)).toEqual(
      rounds,
    )
  })

  test('half of them, rounded up, bear on one target', () => {
    const state = start([
      squadron('a', ...gunboat('Ballista', 5)),
      squadron(
        'b',
        ...hulk([
          [200, 0],
          [-200, 0],
        ]),
      ),
    ])
    const step = play(state, { 0: order('', { target: 1, secondTarget: 2 }) })
    expect(step.of('attack').map(({ target, count }) => [target, count])).toEqual([
      [1, 3],
      [2, 2],
    ])
  })

  test('belchers fire one at a time, and recharge together', () => {
    expect(roundsFired(duel(gunboat('Light blight belcher', 4), hulk([200, 0])), 7)).toEqual([1, 6])
  })

  test.each([
    ['small', 'sky merchantman', 50],
    ['large', 'sky merchantman', 60],
    ['small', 'giant roc', 3],
    ['large', 'giant roc', 6],
  ])('a %s ram on a %s does at least %i', (ram, name, damage) => {
    const state = duel(hulk([0, 0], { stats: { ram } }), [name, { at: [100, 0], airSpeed: 0 }])
    const step = play(
      state,
      { 0: order('18', { target: 1, action: 'ram' }), 1: order('') },
      { ...HITS, damage: 'least' },
    )
    expect([step.of('attack')[0].thac0, step.of('wound')[0].damage]).toEqual([19, damage])
  })
})

describe('those aboard', () => {
  test('have cover, and characters strike back at a pass', () => {
    const state = duel(['griffon'], hulk([100, 0], { characters: [{ name: 'Captain', ac: 4 }] }))
    const step = play(state, { 0: order('18', { target: 1, targetSeat: 1 }), 1: order('') }, { 'to hit': 1 })
    expect(step.of('attack')).toMatchObject([
      { targetSeat: 1, needed: 11 },
      { flyer: 1, seat: 1, style: 'strikeBack' },
    ])
  })

  test('shoot as a volley of half the group, and a blow fells one at most', () => {
    const archers = hulk([0, 0], { aboard: [group('marine', 30, { traits: ['longRange'] })] })
    const step = fire(duel(archers, hulk([100, 0], { aboard: [group('crew', 40)] })), { ...HITS, damage: 'most' })
    expect([step.of('attack')[0].count, step.of('wound')[0].headsLost]).toEqual([15, 15])
  })

  test('an unstrapped rider is not unseated while the mount stands on deck', () => {
    const state = start(
      [
        squadron('a', ...hulk([0, 0])),
        squadron('a', 'griffon', { carrier: 0, characters: [{ name: 'Rider', unstrapped: true }] }),
        squadron('b', 'wyvern', { at: [-100, 0] }),
      ],
      { rules: 'table' },
    )
    const step = play(state, { 0: order(''), 1: order(''), 2: order('18', { target: 1 }) }, { 'to hit': 1, save: 1 })
    expect(step.of('attack')).toHaveLength(3)
    expect(step.state.flyers[1].fighters[1].fallen).toBe(false)
  })

  test('a ship that has lost them all before the fight starts on the ground', () => {
    const conditionWith = (dead) =>
      duel(hulk([0, 0], { aboard: [group('crew', 4)], vessels: [{ dead: [dead] }] }), hulk([900, 0])).flyers[0]
        .condition
    expect([conditionWith(3), conditionWith(4)]).toEqual(['flying', 'grounded'])
  })

  test('launching takes a round, and so does landing', () => {
    const state = start([
      squadron('a', ...hulk([0, 0])),
      squadron('a', 'griffon', { carrier: 0 }),
      squadron('b', 'wyvern', { at: [9000, 0] }),
    ])
    const launched = play(state, { 0: order('2'), 1: order('', { action: 'launch' }) }).state
    expect(launched.flyers[1]).toMatchObject({ condition: 'flying', x: 60, speed: 180 })
    const landed = play(launched, { 0: order('6'), 1: order('6', { action: 'land', target: 0 }) }).state
    expect(play(landed, { 0: order('1'), 1: order('') }).state.flyers[1]).toMatchObject({ condition: 'aboard', x: 270 })
  })
})

describe('grappling and boarding', () => {
  const ships = (x) =>
    duel(
      hulk([0, 0], { aboard: [group('marine', 40)], characters: [{ name: 'Captain' }] }),
      hulk([x, 0], { aboard: [group('marine', 20)] }),
    )
  const board = (state, theirs, totals) =>
    play(state, { 0: order('', { target: 1, action: 'board' }), 1: order('', theirs) }, totals)
  const isHeld = ({ state }) => state.flyers[0].grapple !== null

  test('a grapple within 50 feet holds on 1 or 2, or at once if both want it', () => {
    expect(
      [
        [50, 2],
        [50, 3],
        [51, 1],
      ].map(([x, roll]) => isHeld(board(ships(x), {}, { 'to grapple': roll }))),
    ).toEqual([true, false, false])
    expect(isHeld(board(ships(50), { target: 0, action: 'grapple' }, { 'to grapple': 6 }))).toBe(true)
  })

  const grappled = board(ships(50), {}, { 'to grapple': 1 }).state

  test('a ship grappled early in its move does not make its later turn', () => {
    const orders = { 0: order('18 R60', { target: 1, action: 'grapple' }), 1: order('') }
    const { state } = play(duel(hulk([0, 0]), hulk([100, 0])), orders, { 'to grapple': 1 })
    expect(state.flyers[0]).toMatchObject({ x: 54, heading: 0 })
  })

  test('grappled ships stop, and cut free on 1 or 2', () => {
    expect(refusalOf(grappled, '1')).toMatch('it is grappled')
    expect([2, 3].map((roll) => isHeld(board(grappled, { action: 'breakFree' }, { 'break free': roll })))).toEqual([
      false,
      true,
    ])
  })

  // Like troops have like ratings, and 41 against 20 is over 2 to 1: +45.
  test.each([
    [10, 55, [40, 20], 'flying'],
    [10, 10, [36, 14], 'flying'],
    [20, 10, [36, 13], 'surrendered'],
  ])('on the third round, rolls of %i and %i leave %j, and the loser %s', (own, theirs, heads, condition) => {
    const second = board(grappled)
    expect(second.of('boarding')).toEqual([])
    const { state } = board(second.state, {}, { '1: boarding': own, '2: boarding': theirs })
    expect(state.flyers.map(({ fighters }) => fighters.at(-1).hp / 4)).toEqual(heads)
    expect([state.flyers[0].fighters[1].hp, state.flyers[1].condition]).toEqual([4, condition])
  })
})
