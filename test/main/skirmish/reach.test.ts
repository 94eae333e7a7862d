import { catalogueEntries } from '@main/catalogue/entries'
import { moveRefusal } from '@main/skirmish/flight/check-move'
import { Envelope } from '@main/skirmish/flight/envelope'
import { legsEndingAt } from '@main/skirmish/flight/reach'
import { addLeg, Tracer } from '@main/skirmish/flight/tracer'
import { ahead } from '@shared/skirmish/geometry'
import { GRIDS, snap } from '@shared/skirmish/grid'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { alone, placesAt } from '../../support/skirmish'

const nameOf = ({ x, y }) => `${Math.round(x + 0.01)} ${Math.round(y + 0.01)}`

/**
 * Every place, with the least that a move to it spends: each turn is tried before each step, and the checker judges.
 * The one economy is that two moves which leave the counter in just the same state are followed as one.
 */
function enumerate(envelope, climb) {
  const { grid, flyer } = envelope
  const { most, turning } = envelope.speeds(climb).gaits.at(-1)
  const turns = Array.from({ length: 360 / grid.facing }, (_, facings) => facings * grid.facing - 180)
  const [places, seen, moves] = [new Map(), new Set(), [[]]]
  for (const legs of moves) {
    const end = new Tracer(grid, flyer).follow(legs, turning)
    const refusal = moveRefusal(envelope, { legs, climb })
    if (end.spent > most || (refusal && !refusal.includes('must fly at least'))) continue
    const turned = turning.allowance === Infinity ? 0 : end.turned
    const state = [
      nameOf(end),
      end.heading,
      end.weave,
      Math.min(end.sinceTurn, turning.between),
      turned,
      end.flown + end.paid,
    ]
    if (seen.has(`${state}`)) continue
    seen.add(`${state}`)
    if (!refusal) places.set(nameOf(end), Math.min(end.spent, places.get(nameOf(end)) ?? Infinity))
    for (const turn of turns) {
      const longer = [...legs]
      addLeg(longer, turn, 1)
      moves.push(longer)
    }
  }
  return places
}

/** Speeds at which plain enumeration is quick. */
const MOST_SPEED = { classes: 270, manoeuvres: 140, 'fly-skill': 50 }

describe.each(Object.keys(MOST_SPEED))('under %s', (rules) => {
  const grid = GRIDS[rules]
  const anyCase = fc
    .record({
      id: fc.constantFrom('pegasus', 'djinni', 'sky sloop', ...catalogueEntries().map(({ id }) => id)),
      airSpeed: fc.integer({ min: MOST_SPEED[rules] / 2, max: MOST_SPEED[rules] }),
      manoeuvreTrade: fc.integer({ min: -3, max: 3 }),
      heading: fc.nat(359),
      sinceTurn: fc.constantFrom(0, 1, 2, 100),
      weave: fc.constantFrom(-1, 1),
      wanted: fc.oneof(fc.constant(0), fc.integer({ min: -150, max: 60 })),
    })
    .map(({ id, airSpeed, manoeuvreTrade, heading, sinceTurn, weave, wanted }) => {
      const state = alone(rules, id, { at: [-310, 170, 200, heading] })
      const [flyer] = state.flyers
      const profile = { ...flyer.profile, speed: airSpeed, flySpeed: airSpeed / 2, manoeuvreTrade }
      Object.assign(flyer, { profile, speed: airSpeed, sinceTurn, weave })
      const envelope = new Envelope(state, flyer)
      return { state, envelope, climb: envelope.nearestClimb(wanted) }
    })

  test('the places and the shortest moves to them are those of plain enumeration', () => {
    let compared = 0
    const property = fc.property(anyCase, fc.nat(359), ({ state, envelope, climb }, bearing) => {
      const { flyer } = envelope
      const expected = enumerate(envelope, climb)
      const places = placesAt(state, flyer.z + climb)
      expect(places.map(nameOf).sort()).toEqual([...expected.keys()].sort())
      compared += places.length

      // A line of cells from the flyer outward has places that it can reach, and others.
      const { most, turning } = envelope.speeds(climb).gaits.at(-1)
      for (let steps = 0; steps <= 3 * most; steps++) {
        const goal = snap(grid, ahead(flyer, bearing, steps * grid.cell))
        const legs = legsEndingAt(envelope, climb, goal)
        expect(legs !== undefined).toBe(expected.has(nameOf(goal)))
        if (!legs) continue
        const end = new Tracer(grid, flyer).follow(legs, turning)
        expect([moveRefusal(envelope, { legs, climb }), nameOf(end), end.spent]).toEqual([
          undefined,
          nameOf(goal),
          expected.get(nameOf(goal)),
        ])
      }
    })
    fc.assert(property, { numRuns: 25, seed: 7 })
    expect(compared).toBeGreaterThan(1000)
  })
})
