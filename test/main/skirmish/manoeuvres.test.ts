import { manoeuvresOf } from '@main/skirmish/flight/manoeuvres'
import { expect, test } from 'vitest'
import { alone, move, play, refusalOf } from '../../support/skirmish'

const flyer = (name, options) => alone('manoeuvres', name, options)

test.each([
  [['sprite', 'giant eagle', 'giant wasp'], 5, 1],
  [['fly spell', 'broom of flying'], 4, 2],
  [['cockatrice', 'gargoyle'], 3, 3],
  [['pegasus', 'hippogriff', 'air elemental'], 6, 3],
  [['carpet of flying', 'manticore', 'wyvern', 'griffon'], 4, 4],
  [['chimera', 'small red dragon', 'large roc'], 3, 5],
  [['pteranodon'], 2, 6],
])('%j make %i turns, %i hexes apart', (names, turns, hexes) => {
  for (const name of names) {
    const state = flyer(name, { airSpeed: 400 })
    const turning = (count, apart) => `${`R60 ${apart} `.repeat(count)} R0 ${Math.max(0, 20 - count * apart)}`
    expect(refusalOf(state, turning(turns, hexes)), name).toBeNull()
    expect(refusalOf(state, turning(turns + 1, hexes)), name).toBe(`it turns ${turns} times a round`)
    expect(refusalOf(state, turning(2, hexes - 1)), name).toMatch(`it must fly ${hexes} hex`)
  }
})

test.each([
  ['man', 1, 5, 1],
  ['man', -2, 2, 4],
  ['manticore', 2, 6, 2],
  ['pegasus', 1, 7, 2],
  ['man', 6, 5, 1],
])('the %s row trading %i has %i turns and a response of %i', (manoeuvreRow, manoeuvreTrade, turns, response) => {
  expect(manoeuvresOf({ manoeuvreRow, manoeuvreTrade })).toEqual({ turns, response })
})

test('six turns bring a pegasus back to where it started', () => {
  const { state } = play(flyer('pegasus'), { 0: { move: move('4 R60 '.repeat(6)) } })
  expect(state.flyers[0]).toMatchObject({ x: 0, y: 0, heading: 0 })
})

test('the response distance carries over from one round to the next', () => {
  const { state } = play(flyer('griffon'), { 0: { move: move('19 R60 1') } })
  expect(refusalOf(state, '2 R60 18')).toBe('it must fly 4 hexes between turns')
  expect(refusalOf(state, '3 R60 18')).toBeNull()
})

test.each([
  ['17', 0, 'it must fly at least 18 hexes: it must keep to half speed or more'],
  ['37', 0, 'it can fly at most 36 hexes: that is its full speed'],
  ['18 R30', 0, 'a turn is made in steps of 60°'],
  ['18 R120', 0, 'it turns at most 60° in one place'],
  // Descend: half its speed, with turns.
  ['18 R60 18', -180, null],
  // Sharp dive: half as fast again, a tenth as far forward, no turns.
  ['5', -540, null],
  ['5', -550, expect.stringContaining('it can drop at most 540 feet')],
  [
    '18',
    -190,
    expect.stringContaining('it can fly at most 2 hexes: a drop of more than half its speed is a sharp dive'),
  ],
  ['2 R60 1', -300, 'no turn is possible in a sharp dive'],
  // Climb: (36 − 4) / 2 hexes.
  ['20', 160, null],
  ['20', 170, expect.stringContaining('it can climb at most 160 feet')],
  ['21', 160, 'it can fly at most 20 hexes: the climb takes the rest of its speed'],
])('a griffon flying %s and climbing %i feet', (written, climb, refusal) => {
  expect(refusalOf(flyer('griffon'), written, climb)).toEqual(refusal)
})

test('nothing but a ship hovers', () => {
  for (const name of ['djinni', 'carpet of flying']) expect(refusalOf(flyer(name), '')).toMatch('half speed')
  expect(refusalOf(flyer('sky sloop'), '')).toBeNull()
})
