import { frameOf } from '@main/skirmish/map/frame'
import { applyInput, startSkirmish } from '@main/skirmish/skirmish'
import { factOf, recordOfFight } from '@main/skirmish/stored/record'
import { entryOfFight } from '@main/skirmish/sight/seen-record'
import { STAY } from '@shared/skirmish/order'
import { skirmishRecordSchema } from '@shared/skirmish/record'
import { NO_VEIL } from '@shared/skirmish/veil'
import { describe, expect, test } from 'vitest'
import { move, setupOf, squadron } from '../../../support/skirmish'

const zandra = { name: 'Zandra', level: 12, hp: 30, player: true, items: [{ name: 'Ring of flying' }] }
const SETUP = setupOf(
  [squadron('a', 'sky sloop', { at: [0, 0], characters: [zandra] }), squadron('b', 'djinni', { at: [90_000, 0] })],
  { rules: 'table' },
)
const opening = () => startSkirmish(SETUP)

function played(first, ...inputs) {
  const steps = []
  for (const input of inputs) {
    const orders = { 0: { move: STAY }, ...input.orders }
    steps.push(applyInput(steps.at(-1)?.state ?? first, { kind: 'round', ...input, orders }))
  }
  return { start: first, opening: first, earlier: undefined, steps }
}

const FLY_OFF = { actions: { 0: { kind: 'flyOff' } } }
const COME_BACK = {
  orders: { 0: { move: move('12') }, 2: { move: move('12') } },
  actions: { 0: { kind: 'station', station: 'deck', flyer: 0 } },
}

describe('a character who flies off', () => {
  test('sets out on the map from her ship', () => {
    const { pieces } = frameOf(played(opening(), FLY_OFF), 0)
    expect(pieces[2]).toMatchObject({ name: 'Zandra', vacated: false, was: { x: 0, y: 0, z: 1000, hp: 30 } })
    expect(pieces[0].riders).toBe(0)
  })

  test('leaves no counter behind when she comes back, and is recorded once', () => {
    const fight = played(opening(), FLY_OFF, COME_BACK)
    expect(frameOf(fight, 0).pieces.map(({ vacated }) => vacated)).toEqual([false, false, true])

    const record = skirmishRecordSchema.parse(recordOfFight(fight))
    expect(record.characters).toMatchObject([{ name: 'Zandra', hp: 30, dead: false }])
    expect(record.flyers[2]).toMatchObject({ fate: 'back aboard', lost: false })
    const { state } = fight.steps[1]
    expect(factOf({ name: 'Test', sideNames: state.sideNames }, state, record).flyers.a).toEqual({ all: 1, lost: 0 })
  })

  test('has no path and no story for the enemy if she is invisible', () => {
    const first = opening()
    first.flyers[0].fighters.find(({ character }) => character).effects = [
      { name: 'Invisibility', lastRound: null, invisible: true },
    ]
    const fight = played(first, FLY_OFF, { orders: { 2: { move: move('12') } } })
    const { seenBy } = entryOfFight(SETUP, { ...fight, setup: SETUP, veil: NO_VEIL, entryIds: [1, 2, 3] }).detail
    const flyersSeenBy = (side) => seenBy[side].flyers.map(({ name }) => name)
    expect(flyersSeenBy('a')).toContain('Zandra')
    expect(JSON.stringify(seenBy.b)).not.toContain('Zandra')
  })
})
