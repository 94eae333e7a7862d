import { seededDice } from '@main/dice/dice'
import { previewOrder } from '@main/skirmish/advice'
import { pilotOrders } from '@main/skirmish/pilot/pilot'
import { readyScenarios } from '@main/skirmish/setup/scenarios'
import { advanceToContact, applyInput, startSkirmish } from '@main/skirmish/skirmish'
import { fightToEnd } from '@main/skirmish/trials'
import { RULES } from '@shared/skirmish/rules'
import { describe, expect, test } from 'vitest'
import { move, override, play, playOut, squadron, start } from '../../support/skirmish'

const eventsOf = (state) => playOut(state).flatMap(({ events }) => events)

describe.each(RULES)('under %s the pilot', (rules) => {
  test('ends at least 95% of ready-scenario fights with a side beaten', () => {
    const ends = readyScenarios().flatMap(({ setup }) => {
      const state = startSkirmish({ ...setup, rules })
      return Array.from({ length: 8 }, (_, run) => fightToEnd(state, seededDice(`run ${run}`)).outcome.reason)
    })
    const lapsed = ends.filter((reason) => reason === 'lull' || reason === 'roundLimit')
    expect(lapsed.length / ends.length).toBeLessThanOrEqual(0.05)
  })

  test('climbs as it closes, and then dives on its foe', () => {
    const events = eventsOf(
      start([squadron('a', 'griffon'), squadron('b', 'sky merchantman', { airSpeed: 0, ac: 20 })], {
        rules,
        separation: 900,
      }),
    )
    expect(Math.max(...events.filter(({ kind }) => kind === 'move').map(({ altitude }) => altitude))).toBeGreaterThan(
      1000,
    )
    expect(events.find(({ kind }) => kind === 'attack').doubled).toBe(true)
  })

  test('does not fly into the ground', () => {
    const events = eventsOf(
      start([squadron('a', 'pegasus', { count: 3 }), squadron('b', 'giant eagle', { count: 3 })], {
        rules,
        altitude: 60,
      }),
    )
    const gliding = new Set(events.filter(({ change }) => change === 'glides').map(({ flyer }) => flyer))
    const flown = events.filter(({ kind, flyer }) => kind === 'move' && !gliding.has(flyer))
    expect(Math.min(...flown.map(({ altitude }) => altitude))).toBeGreaterThan(0)
  })

  test('never breathes on a friend', () => {
    const state = start([squadron('a', 'small green dragon', { count: 8 }), squadron('b', 'gargoyle', { count: 24 })], {
      rules,
    })
    const caught = eventsOf(state).filter(({ against }) => against === 'Gas breath')
    expect(new Set(caught.map(({ flyer }) => state.flyers[flyer].side))).toEqual(new Set(['b']))
  })
})

test('it leads a target that crosses its front', () => {
  const state = start([
    squadron('a', 'griffon', { at: [0, 0] }),
    squadron('b', 'large roc', { at: [270, 0, 1000, 90] }),
  ])
  // The roc is dead ahead, so only leading it takes the griffon to the right.
  expect(previewOrder(state, 0, pilotOrders(state, [0])[0]).path.at(-1).y).toBeGreaterThan(50)
})

test('it keeps a shooter, or an unstrapped archer, out of melee', () => {
  const archer = { name: 'Archer', unstrapped: true, weapons: [{ name: 'Long bow' }] }
  for (const shooter of [squadron('a', 'carpet of flying'), squadron('a', 'griffon', { characters: [archer] })]) {
    const foe = squadron('b', 'harpy', { airSpeed: 0, hd: '6' })
    const styles = eventsOf(start([shooter, foe], { separation: 600 })).flatMap(({ style }) => style ?? [])
    expect(new Set(styles)).toEqual(new Set(['shot']))
  }
})

test('it carries a named rider away before the mount is killed under them', () => {
  const action = (characters) =>
    pilotOrders(
      override(start([squadron('a', 'griffon', { characters }), squadron('b', 'griffon')]), { flyer: 0, hp: 9 }),
      [0],
    )[0].action
  expect([action([{ name: 'Rider' }]), action([])]).toEqual(['withdraw', undefined])
})

test('it runs from a foe that it cannot harm, and once its morale has failed', () => {
  const outmatched = start([squadron('a', 'hippogriff'), squadron('b', 'gargoyle')])
  expect(playOut(outmatched).at(-1).state.flyers[0].condition).toBe('escaped')
  const broken = override(start([squadron('a', 'griffon', { count: 2 }), squadron('b', 'levitation')]), {
    flyer: 0,
    withdrawing: true,
  })
  expect(pilotOrders(broken, [0])[0].target).toBeUndefined()
  expect(playOut(broken).at(-1).state.flyers[0].x).toBeLessThan(-600)
})

test('a pack closes up against a foe flown by hand, unless that foe could breathe on them all', () => {
  function widthOfPackAgainst(foe) {
    let state = start([squadron('a', 'griffon', { count: 4 }), squadron('b', foe)], { separation: 3000 })
    for (let round = 0; round < 4; round++) state = play(state, { 4: { move: move('4') } }).state
    const across = state.flyers.slice(0, 4).map(({ y }) => y)
    return Math.max(...across) - Math.min(...across)
  }
  // They start in a line 180 feet wide.
  expect(widthOfPackAgainst('wyvern')).toBeLessThan(90)
  expect(widthOfPackAgainst('small red dragon')).toBeGreaterThan(90)
})

test('a shooter leaves its pack’s target for one much nearer', () => {
  const at = (x) => [0, 600].map((y) => [x, y])
  const targetsOf = (name) =>
    Object.values(
      pilotOrders(start([squadron('a', name, { at: at(0) }), squadron('b', 'wyvern', { at: at(400) })]), [0, 1]),
    ).map(({ target }) => target)
  expect([targetsOf('griffon'), targetsOf('manticore')]).toEqual([
    [2, 2],
    [2, 3],
  ])
})

test('it can be sent after a chosen foe', () => {
  const state = start([
    squadron('a', 'griffon', { count: 2 }),
    squadron('b', 'wyvern', {
      at: [
        [0, 0],
        [4000, 0],
      ],
    }),
  ])
  expect(Object.values(pilotOrders(state, [0, 1], 3)).map(({ target }) => target)).toEqual([3, 3])
})

test('it cannot see the orders that it flies against', () => {
  const state = start([squadron('a', 'griffon'), squadron('b', 'griffon')], { separation: 400 })
  const theirMove = (written) => play(state, { 0: { move: move(written) } }).of('move')[1].move
  expect(theirMove('R60 6')).toEqual(theirMove('L60 12'))
})

test('advancing to contact stops just before the first attack', () => {
  const steps = advanceToContact(start([squadron('a', 'griffon'), squadron('b', 'wyvern')], { separation: 5000 }))
  const attacks = ({ events }) => events.some(({ kind }) => kind === 'attack')
  expect(steps.length).toBeGreaterThanOrEqual(8)
  expect([steps.some(attacks), attacks(applyInput(steps.at(-1).state, { kind: 'round' }))]).toEqual([false, true])
})
