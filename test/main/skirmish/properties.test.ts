import { catalogueEntries } from '@main/catalogue/entries'
import { seededDice } from '@main/dice/dice'
import { optionsFor, previewOrder, steerTo } from '@main/skirmish/advice'
import { pilotOrders } from '@main/skirmish/pilot/pilot'
import { applyInput, startSkirmish } from '@main/skirmish/skirmish'
import { fightToEnd, runTrials } from '@main/skirmish/trials'
import { sumOf } from '@shared/lists'
import { GRIDS } from '@shared/skirmish/grid'
import { inputSchema } from '@shared/skirmish/input'
import { RULES } from '@shared/skirmish/rules'
import { takesOrders } from '@shared/skirmish/state'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { alone, mirror, placesAt, playOut, randomOrder, replay, setupOf, squadron, start } from '../../support/skirmish'

const anyEntry = fc.constantFrom(...catalogueEntries().map(({ id }) => id))
const allIds = ({ flyers }) => flyers.map(({ id }) => id)

/** The books' limits for three flyers, written out apart from the engine. */
const FLYERS = {
  griffon: { speed: 360, degrees: 90, atHalfSpeed: 120, turns: 4, apart: 4 },
  wyvern: { speed: 240, degrees: 30, atHalfSpeed: 60, turns: 4, apart: 4 },
  pteranodon: { speed: 240, degrees: 90, atHalfSpeed: 120, turns: 2, apart: 6 },
}

function keepsAdndLimits({ speed, degrees, atHalfSpeed }, { run, climb, turns }) {
  const isDive = -3 * climb >= run
  const most = climb > 0 ? speed / 2 : isDive ? 2 * speed : speed
  const turned = sumOf(turns, ({ degrees }) => degrees)
  return (
    run >= speed / 2 &&
    run <= most &&
    3 * climb <= run &&
    -climb <= run &&
    turned <= (run > speed / 2 ? degrees : atHalfSpeed)
  )
}

const KEEPS_LIMITS = {
  classes: (book, path) =>
    keepsAdndLimits(book, path) && path.turns.every(({ degrees, since }) => degrees <= 60 && since >= 1),
  table: (book, path) => keepsAdndLimits(book, path) && path.turns.every(({ feetFlown }) => feetFlown === path.run),
  manoeuvres({ speed, turns: most, apart }, { run, climb, turns }) {
    if (-climb > speed / 2) return -climb <= 1.5 * speed && Math.abs(run + climb / 10) <= 5 && turns.length === 0
    const turnsKept = turns.length <= most && turns.every(({ degrees, since }) => degrees === 60 && since >= apart)
    return turnsKept && run >= speed / 2 && run + Math.max(0, climb) <= speed && climb <= (speed - 10 * apart) / 2
  },
  // None of the three can make DC 30 or 40, so the fastest move is a triple one, plummeting.
  'fly-skill': ({ speed }, { run, climb, turns }) =>
    -climb > speed
      ? -climb <= 1.5 * speed && run <= -climb / 6
      : run + 5 * turns.length + Math.max(0, climb) <= speed && 2 * climb <= speed,
}

function measure({ cell }, { legs, climb }) {
  const turns = []
  let [run, since] = [0, Infinity]
  for (const { turn, steps } of legs) {
    if (turn !== 0) turns.push({ degrees: Math.abs(turn), since, feetFlown: run })
    since = (turn === 0 ? since : 0) + steps
    run += steps * cell
  }
  return { run, climb, turns }
}

describe.each(RULES)('under %s', (rules) => {
  const grid = GRIDS[rules]

  test('no accepted path breaks a turn, climb, speed or ceiling limit', () => {
    const unit = rules === 'table' ? 15 : grid.facing
    const leg = fc.record({
      turn: fc.constantFrom(-2, -1, 0, 0, 0, 1, 2, 3).map((facings) => facings * unit),
      steps: fc.nat(240 / grid.cell),
    })
    const climb = fc.oneof(fc.constant(0), fc.integer({ min: -120, max: 120 }), fc.integer({ min: -800, max: 300 }))
    const states = Object.keys(FLYERS).flatMap((name) =>
      [40, 1000, 4970].map((z) => [name, z, alone(rules, name, { at: [0, 0, z] })]),
    )
    let accepted = 0
    const property = fc.property(
      fc.constantFrom(...states),
      fc.record({ legs: fc.array(leg, { maxLength: 4 }), climb }),
      ([name, z, state], move) => {
        if (previewOrder(state, 0, { move }).refusal !== null) return true
        accepted++
        return z + move.climb >= 0 && z + move.climb <= 5000 && KEEPS_LIMITS[rules](FLYERS[name], measure(grid, move))
      },
    )
    fc.assert(property, { numRuns: 4000 })
    expect(accepted).toBeGreaterThan(50)
  })

  test('steering anywhere gives a legal move', () => {
    const feet = fc.integer({ min: -900, max: 900 })
    const property = fc.property(anyEntry, fc.nat(359), feet, feet, feet, (id, heading, x, y, up) => {
      const state = alone(rules, id, { at: [0, 0, 900, heading] })
      expect(previewOrder(state, 0, { move: steerTo(state, 0, { x, y, z: 900 + up }) }).refusal).toBeNull()
    })
    fc.assert(property, { numRuns: 40 })
  })

  test('every place shown as reachable can be steered to exactly', () => {
    const names = fc.constantFrom('gargoyle', 'sprite', 'chimera', 'man-of-war')
    const property = fc.property(names, fc.nat(359), fc.nat(), fc.nat(), (name, heading, height, index) => {
      const state = alone(rules, name, { at: [0, 0, 900, heading] })
      const { lowest, highest } = optionsFor(state, 0)
      const z = lowest + (height % (highest - lowest + 1))
      const places = placesAt(state, z)
      const { x, y } = places[index % places.length]
      const { refusal, path } = previewOrder(state, 0, { move: steerTo(state, 0, { x, y, z }) })
      expect([refusal, path.at(-1)]).toEqual([null, { x: expect.closeTo(x), y: expect.closeTo(y), z }])
    })
    fc.assert(property, { numRuns: 25 })
  })

  test('every catalogue entry fights to an end, on orders that a person could have given', () => {
    const entries = catalogueEntries()
    for (let first = 0; first < entries.length; first += 4) {
      const squadrons = entries.slice(first, first + 4).map(({ id }, index) => squadron(index % 2 ? 'a' : 'b', id))
      let state = start([...squadrons, squadron('a', 'harpy'), squadron('b', 'harpy')], { rules })
      const unattended = fightToEnd(state, seededDice(state.seed))
      while (!state.outcome) {
        state = applyInput(state, { kind: 'round', orders: pilotOrders(state, allIds(state)) }).state
        // A person's order to grapple or land stands, and the pilot's own does not.
        for (const flyer of state.flyers) delete flyer.standing
      }
      expect(JSON.stringify(state)).toBe(JSON.stringify(unattended))
    }
  })

  test('a stored fight replays identically, and no input changes the state before it', () => {
    const property = fc.property(anyEntry, anyEntry, fc.string(), (one, other, seed) => {
      const setup = setupOf([squadron('a', one, { count: 2 }), squadron('b', other, { count: 2 })], {
        rules,
        seed,
        separation: 300,
        rolledHitPoints: true,
      })
      let state = startSkirmish(setup)
      const [inputs, steps] = [[], []]
      while (!state.outcome && state.round < 6) {
        const byHand = state.flyers.filter((flyer) => flyer.side === 'a' && takesOrders(flyer))
        inputs.push({
          kind: 'round',
          orders: Object.fromEntries(byHand.map((flyer) => [flyer.id, randomOrder(state, flyer, seededDice(seed))])),
        })
        const before = JSON.stringify(state)
        steps.push(applyInput(state, inputs.at(-1)))
        expect(JSON.stringify(state)).toBe(before)
        state = steps.at(-1).state
      }
      const stored = JSON.parse(JSON.stringify({ setup, inputs }))
      expect(JSON.stringify(replay(stored.setup, inputSchema.array().parse(stored.inputs)).steps)).toBe(
        JSON.stringify(steps),
      )
    })
    fc.assert(property, { numRuns: 15 })
  })

  test('mirrored sides win equally often', () => {
    const { a, b } = runTrials({ state: mirror(rules, 'griffon', 2), firstRun: 0, runs: 500 }).wins
    // Three standard deviations of a fair coin.
    expect(Math.abs(a - b)).toBeLessThan(3 * Math.sqrt(a + b))
    expect(a + b).toBeGreaterThan(400)
  })

  test('another seed gives another fight', () => {
    const log = (seed) => playOut({ ...mirror(rules, 'griffon', 2), seed }).flatMap(({ events }) => events)
    expect(log('one')).not.toEqual(log('two'))
  })
})
