import { entryNamed } from '@main/catalogue/search'
import { previewOrder, reachableAt } from '@main/skirmish/advice'
import { Envelope } from '@main/skirmish/flight/envelope'
import { steer } from '@main/skirmish/flight/steer'
import { applyInput, pilotedRounds, startSkirmish } from '@main/skirmish/skirmish'
import { ahead } from '@shared/skirmish/geometry'
import { GRIDS } from '@shared/skirmish/grid'
import { STAY } from '@shared/skirmish/order'
import { setupSchema } from '@shared/skirmish/setup'
import { isTargetable } from '@shared/skirmish/state'
import { validate } from '@shared/validate'

/** A squadron of a catalogue entry. `at` is [x, y, z, heading], or a list of them; `stats` changes its skirmish statistics. */
export function squadron(side, name, { at, characters, stats, carrier, ...changes } = {}) {
  const { unit } = entryNamed(name)
  const places = at && (Array.isArray(at[0]) ? at : [at]).map(([x, y, z = 1000, heading = 0]) => ({ x, y, z, heading }))
  return {
    side,
    places,
    carrier,
    unit: {
      ...unit,
      count: places?.length ?? 1,
      skirmish: { ...unit.skirmish, ...stats },
      ...(characters && { vessels: [{ characters }] }),
      ...changes,
    },
  }
}

export const setupOf = (squadrons, settings = {}) => validate(setupSchema, { seed: 'test', squadrons, ...settings })
export const start = (squadrons, settings) => startSkirmish(setupOf(squadrons, settings))

/** One flyer at the origin heading right, with a foe too far off to matter. */
export const alone = (rules, name, options = {}, settings = {}) =>
  start([squadron('a', name, { at: [0, 0], ...options }), squadron('b', 'djinni', { at: [90_000, 0, 100] })], {
    rules,
    ...settings,
  })

/** One flyer a side on the open table, where nothing is moved to a cell. The first is at the origin unless placed. */
export const duel = ([name, options], [foeName, foeOptions]) =>
  start([squadron('a', name, { at: [0, 0], ...options }), squadron('b', foeName, foeOptions)], { rules: 'table' })

/** A move from its written form: "3 R60 2 L30" flies 3, turns right 60°, flies 2 and turns left 30°. */
export function move(written, climb = 0) {
  const legs = [...written.matchAll(/(?:([LR])(\d+) ?)?(\d+)?/g)]
    .filter(([whole]) => whole !== '')
    .map(([, side, degrees = 0, steps = 0]) => ({ turn: side === 'L' ? -degrees : +degrees, steps: +steps }))
  return { legs, climb }
}

/**
 * Plays a round in which each roll whose label matches a pattern has the total given ('most' for the highest),
 * as a DM would by typing them in.
 */
export function play(state, orders, totals = {}, actions = {}) {
  const rolls = {}
  for (;;) {
    const step = applyInput(state, { kind: 'round', orders, actions, rolls })
    const untyped = step.rolls.flatMap((roll) => {
      const total = Object.entries(totals).find(([pattern]) => new RegExp(pattern).test(roll.label))?.[1]
      if (total === undefined || roll.name in rolls) return []
      return [[roll.name, total === 'most' ? roll.count * roll.sides : total === 'least' ? roll.count : total]]
    })
    if (untyped.length === 0) return { ...step, of: (kind) => step.events.filter((event) => event.kind === kind) }
    Object.assign(rolls, Object.fromEntries(untyped.slice(0, 1)))
  }
}

/** Why the first flyer may not make a move, or null. */
export const refusalOf = (state, written, climb) => previewOrder(state, 0, { move: move(written, climb) }).refusal

/** The centre of each cell that the first flyer can reach at an altitude. */
export const placesAt = (state, altitude) =>
  reachableAt(state, 0, altitude).flatMap(({ x, y, cells }) =>
    Array.from({ length: cells }, (_, index) => ({ x: x + index * GRIDS[state.rules].cell, y })),
  )

export const override = (state, changes) => applyInput(state, { kind: 'override', ...changes }).state

/**
 * A legal order chosen by dice: any height, any speed, any direction, and any foe as its target. Dives outnumber
 * climbs, so it soon reaches the ground, unless it `keepsHeight` by going up as often as down.
 */
export function randomOrder(state, flyer, dice, { keepsHeight = false } = {}) {
  const pick = (least, most, what) => least + dice.roll(1, most - least + 1, [state.round, flyer.id, what]) - 1
  const envelope = new Envelope(state, flyer)
  const { rise, drop } = envelope.heights
  const lowest = keepsHeight ? Math.min(rise, drop) : drop
  const climb = pick(0, lowest + rise, 'climb') - lowest
  const { gaits } = envelope.speeds(climb)
  const steps = pick(gaits[0].fewest, gaits.at(-1).most, 'steps')
  const goal = ahead(flyer, pick(0, 359, 'heading'), 5000)
  const gait = gaits.find(({ most }) => steps <= most)
  const legs = steer(envelope, gait, { goal, steps, thenFace: gait.turning.onlyAtEnd ? goal : undefined })
  const foes = state.flyers.filter((other) => other.side !== flyer.side && isTargetable(other))
  const target = foes[pick(0, foes.length - 1, 'target')]?.id
  return { move: flyer.condition === 'landed' && climb === 0 ? STAY : { legs, climb }, target }
}

export const mirror = (rules, name, count) =>
  start([squadron('a', name, { count }), squadron('b', name, { count })], { rules })

export const playOut = (state) => [...pilotedRounds(state)]

/** A fight played from nothing, with none of the app's caching. */
export function replay(setup, inputs) {
  const start = startSkirmish(setup)
  const steps = []
  for (const input of inputs) steps.push(applyInput(steps.at(-1)?.state ?? start, input))
  return { start, steps }
}
