import { catalogueEntries } from '@main/catalogue/entries'
import { seededDice } from '@main/dice/dice'
import { addEffect } from '@main/skirmish/magic/effects'
import { Pilot, pilotOrders } from '@main/skirmish/pilot/pilot'
import { orderRefusal } from '@main/skirmish/round/check-order'
import { Lookout, NOW } from '@main/skirmish/sight/lookout'
import { applyInput, startSkirmish } from '@main/skirmish/skirmish'
import { orderSchema } from '@shared/skirmish/order'
import { RULES } from '@shared/skirmish/rules'
import { NO_VEIL } from '@shared/skirmish/veil'
import { describe, expect, test } from 'vitest'
import { IT, marked } from '../../support/goals'
import { move, override, play, setupOf, squadron, start } from '../../support/skirmish'

const idsOf = (state, side) => state.flyers.filter((flyer) => flyer.side === side).map(({ id }) => id)
const flownBy = (state, skill) => ({ ...state, pilots: { a: skill, b: 'regular' } })
const ordersBy = (state, skill) => Object.values(pilotOrders(flownBy(state, skill), idsOf(state, 'a')))
const targetsBy = (state, skill) => ordersBy(state, skill).map(({ target }) => target)
const roundBy = (state, skill) => play(flownBy(state, skill), {})

/** It has no air speed, so there is no guessing where it will be. */
const sitting = (name, at, more) => squadron('b', name, { at, airSpeed: 0, ...more })

describe('an ace’s side', () => {
  test('goes for a wounded foe, though a fresh one is nearer', () => {
    const both = [-20, 20].map((y) => [0, y])
    const fresh = start([
      squadron('a', 'griffon', { at: both }),
      sitting('wyvern', [150, 0]),
      sitting('wyvern', [240, 0]),
    ])
    const state = override(fresh, { flyer: 3, hpChange: -14 })
    expect([targetsBy(state, 'regular'), targetsBy(state, 'ace')]).toEqual([
      [2, 2],
      [3, 3],
    ])
  })

  test('turns the guns of two ships on one hull, and keeps its spare guns for it', () => {
    const abreast = (x, heading) => [-120, 120].map((y) => [x, y, 1000, heading])
    const state = start([
      squadron('a', 'sky sloop', { at: abreast(0, 0) }),
      squadron('b', 'sky sloop', { at: abreast(600, 180) }),
    ])
    const shotAt = (skill) =>
      new Set(
        roundBy(state, skill)
          .of('attack')
          .flatMap(({ flyer, target }) => (flyer < 2 ? target : [])),
      ).size
    expect([shotAt('regular'), shotAt('ace')]).toEqual([2, 1])
  })

  test.each(RULES)('keeps out of a dragon’s breath under %s', (rules) => {
    const state = start([squadron('a', 'griffon', { count: 3 }), squadron('b', 'large red dragon')], {
      rules,
      separation: 480,
    })
    const caught = (skill) => roundBy(state, skill).of('save').length
    expect(caught('regular')).toBeGreaterThan(0)
    expect(caught('ace')).toBe(0)
    if (rules === 'manoeuvres') expect(ordersBy(state, 'ace').map(({ reason }) => reason)).toContain('avoidBlast')
  })

  test('slips a foe’s dive, and does not meet it from below', () => {
    const state = start([
      squadron('a', 'griffon', { at: [0, 0, 1000, 0] }),
      squadron('b', 'griffon', { at: [450, 0, 1120, 180] }),
    ])
    const divedOn = (skill) =>
      roundBy(state, skill)
        .of('attack')
        .some(({ flyer, doubled }) => flyer === 1 && doubled)
    expect([divedOn('novice'), divedOn('ace')]).toEqual([true, false])
  })

  test.each(RULES)('spends its height on a dive under %s', (rules) => {
    const state = start([squadron('a', 'griffon', { at: [0, 0, 1080] }), sitting('hippogriff', [180, 0])], { rules })
    expect(ordersBy(state, 'ace')[0].reason).toBe('dive')
    expect(roundBy(state, 'ace').of('attack')[0]).toMatchObject({ flyer: 0, doubled: true })
  })

  test('guards what the goal needs, before an easier kill', () => {
    const squadrons = [
      squadron('a', 'griffon', { at: [0, 0] }),
      marked('a', 'sky merchantman', { at: [330, 120], airSpeed: 0 }),
      sitting('hippogriff', [210, 60], { stats: { attacks: [] } }),
      sitting('manticore', [210, -60]),
    ]
    const state = override(start(squadrons, { goal: { side: 'a', kind: 'protect', subject: IT, rounds: 6 } }), {
      flyer: 2,
      hpChange: -3,
    })
    expect(ordersBy(state, 'regular')[0].target).toBe(2)
    expect(ordersBy(state, 'ace')[0]).toMatchObject({ target: 3, reason: 'guard' })
  })

  test('does not call it guarding when the hunted flyer fights for itself', () => {
    const squadrons = [marked('a', 'griffon', { at: [0, 0] }), sitting('hippogriff', [180, 0])]
    const state = start(squadrons, { goal: { side: 'b', kind: 'destroy', subject: IT } })
    expect(ordersBy(state, 'ace')[0].reason).not.toBe('guard')
  })

  describe('when one of it is hunted', () => {
    const hunt = (rules, name, escorts) =>
      start(
        [
          marked('a', name, { at: [0, 0] }),
          squadron('a', 'griffon', { at: escorts.map((y) => [0, y]) }),
          squadron('b', 'griffon', { at: [-60, 60].map((y) => [900, y, 1000, 180]) }),
        ],
        { rules, goal: { side: 'b', kind: 'destroy', subject: IT } },
      )

    // On the open table nobody can turn until the first move is over.
    test.each(RULES.filter((rules) => rules !== 'table'))('keeps it behind its escort under %s', (rules) => {
      const lag = (skill) => {
        const [mark, ...escort] = roundBy(hunt(rules, 'hippogriff', [-60, 60]), skill).state.flyers.slice(0, 3)
        return Math.min(...escort.map(({ x }) => x)) - mark.x
      }
      expect(lag('regular')).toBeLessThan(60)
      expect(lag('ace')).toBeGreaterThan(60)
      expect(ordersBy(hunt(rules, 'hippogriff', [-60, 60]), 'ace')[0].reason).toBe('shelter')
    })

    test('does not hide it behind an escort that is weaker than itself', () =>
      expect(ordersBy(hunt('classes', 'large roc', [60]), 'ace')[0].reason).not.toBe('shelter'))
  })

  describe('against foes that it cannot read', () => {
    const unread = (squadrons) => {
      const state = start(squadrons)
      for (const flyer of state.flyers) flyer.unpredictable = flyer.side === 'b'
      return state
    }
    const four = squadron('a', 'griffon', { at: [0, 30, 60, 90].map((x) => [x, 0]) })

    test('hunts in pairs', () => {
      const orders = ordersBy(unread([four, squadron('b', 'griffon', { at: [450, 0, 1000, 180] })]), 'ace')
      expect(orders.map(({ reason }) => reason === 'formation')).toEqual([false, true, false, true])
    })

    test('sends one hunter after a stray, though another foe is at hand', () => {
      const foes = squadron('b', 'griffon', { at: [450, 3000].map((x) => [x, 0, 1000, 180]) })
      expect(targetsBy(unread([four, foes]), 'ace')).toEqual([4, 5, 4, 4])
    })
  })

  test('fires both belchers of a ship that has two, since they reload together', () => {
    const state = start([
      squadron('a', 'Eagle', { at: [0, 0] }),
      squadron('b', 'sky merchantman', { at: [-90, 90].map((y) => [210, y]), airSpeed: 0 }),
    ])
    expect(roundBy(state, 'ace').of('blast')).toHaveLength(2)
  })

  test('keeps to a target that it is given', () => {
    const state = start([
      squadron('a', 'griffon', { at: [0, 0] }),
      sitting('harpy', [150, 0]),
      sitting('wyvern', [0, 600]),
    ])
    expect(pilotOrders(flownBy(state, 'ace'), [0], 2)[0].target).toBe(2)
  })
})

describe('an ace’s orders do not depend on', () => {
  const mage = { name: 'Mage', class: 'magic-user', level: 7, player: true, weapons: [{ name: 'Sling' }] }
  const state = flownBy(
    start([squadron('a', 'griffon', { count: 3 }), squadron('b', 'griffon', { count: 3, characters: [mage] })], {
      separation: 420,
    }),
    'ace',
  )
  const ordersWith = (from, dice, actions) => {
    const pilot = new Pilot(from, dice, actions)
    return from.flyers.slice(0, 3).map((flyer) => pilot.planFor(flyer).order)
  }
  const usual = ordersWith(state, seededDice('test'))

  test('the dice', () => {
    const untouchable = { roll: () => expect.unreachable('It rolled the fight’s dice') }
    expect(ordersWith({ ...state, seed: 'other' }, untouchable)).toEqual(usual)
  })

  test('the orders written against it', () => {
    const flown = (written) =>
      play(state, { 3: { move: move(written) } })
        .of('move')
        .slice(0, 3)
    expect(flown('R60 6')).toEqual(flown('L60 12'))
  })

  test('what a foe has declared', () => {
    const caster = flownBy(
      start([squadron('a', 'griffon', { count: 3 }), squadron('b', 'fly spell', { characters: [mage] })], {
        separation: 420,
      }),
      'ace',
    )
    const cast = { 0: { kind: 'cast', spell: 'Magic missile', target: { flyer: 0 } } }
    expect(ordersWith(caster, seededDice('test'), cast)).toEqual(ordersWith(caster, seededDice('test')))
  })

  test('where an invisible foe is', () => {
    const withLurkerAt = (at) => {
      const from = start(
        [
          squadron('a', 'griffon', { count: 3 }),
          squadron('b', 'griffon', { count: 3 }),
          squadron('b', 'large red dragon', { at }),
        ],
        { separation: 420 },
      )
      addEffect(from.flyers[6].fighters[0], { name: 'Invisibility', lastRound: null, invisible: true })
      return ordersBy(from, 'ace')
    }
    expect(withLurkerAt([-30, 0, 1000, 180])).toEqual(withLurkerAt([9000, 0]))
  })

  test('which of its side it is asked about', () =>
    expect([2, 1, 0].map((id) => pilotOrders(state, [id])[id]).toReversed()).toEqual(usual))
})

test('an ace’s reasons are told to the DM, and never to the players', () => {
  const setup = setupOf([squadron('a', 'griffon', { at: [0, 0, 1080] }), sitting('hippogriff', [180, 0])], {
    pilots: { a: 'ace', b: 'regular' },
  })
  const before = startSkirmish(setup)
  const step = applyInput(before, { kind: 'round' })
  const seen = new Lookout('b', NO_VEIL, setup, step.state).step(step, before, NOW)
  const moveIn = ({ events }) => events.find(({ kind, flyer }) => kind === 'move' && flyer === 0)
  expect(moveIn(step).text).toMatch(/, to strike from above\.$/)
  expect(moveIn(seen).text).toMatch(/ending at [\d,]+ feet\.$/)
  expect(moveIn(seen)).not.toHaveProperty('reason')
})

test.each(RULES)('under %s an ace and a novice give legal orders to whatever they fly', (rules) => {
  // Each system takes a different quarter of the catalogue.
  const entries = catalogueEntries().filter((_, index) => index % RULES.length === RULES.indexOf(rules))
  for (let first = 0; first < entries.length; first += 4) {
    const squadrons = entries.slice(first, first + 4).map(({ id }, index) => squadron(index % 2 ? 'a' : 'b', id))
    let state = start([...squadrons, squadron('a', 'harpy'), squadron('b', 'harpy')], {
      rules,
      separation: 500,
      altitude: 120,
      pilots: { a: 'ace', b: first % 8 ? 'ace' : 'novice' },
    })
    while (!state.outcome && state.round < 6) {
      const orders = pilotOrders(state, [...idsOf(state, 'a'), ...idsOf(state, 'b')])
      for (const [id, order] of Object.entries(orders))
        expect(orderRefusal(state, state.flyers[id], orderSchema.parse(order))).toBeUndefined()
      state = applyInput(state, { kind: 'round', orders }).state
    }
  }
})
