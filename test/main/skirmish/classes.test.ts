import { optionsFor, plotStep, previewOrder, steerTo } from '@main/skirmish/advice'
import { moveRefusal } from '@main/skirmish/flight/check-move'
import { Envelope } from '@main/skirmish/flight/envelope'
import { applyInput } from '@main/skirmish/skirmish'
import { STAY } from '@shared/skirmish/order'
import { describe, expect, test } from 'vitest'
import { alone, move, override, play, refusalOf, placesAt } from '../../support/skirmish'

const flyer = (name, options, settings) => alone('classes', name, options, settings)
const ofClass = (flightClass, airSpeed = 360) => flyer('AD&D gargoyle', { airSpeed, stats: { class: flightClass } })
const after = (state, written, climb) => play(state, { 0: { move: move(written, climb) } }).state
const atRest = (state) => ({ ...state, flyers: state.flyers.with(0, { ...state.flyers[0], speed: 0 }) })

describe('the source’s worked figures', () => {
  test.each([
    ['AD&D gargoyle', 5],
    ['AD&D griffon', 10],
  ])('%s flies %i hexes', (name, hexes) => {
    expect(refusalOf(flyer(name), `${hexes}`)).toBeNull()
    expect(refusalOf(flyer(name), `${hexes + 1}`)).toBe(`it can fly at most ${hexes} hexes: that is its full speed`)
  })

  test('class B: straight 1, right 60°, straight 3, right 60°, straight 1', () => {
    const state = ofClass('B', 150)
    const { refusal, words, path, heading } = previewOrder(state, 0, { move: move('1 R60 3 R60 1') })
    expect([refusal, heading]).toEqual([null, 120])
    expect(words).toBe('straight 1, right 60°, straight 3, right 60°, straight 1')
    // 30 + 3 × 15 − 15 along, and four rows of hexes across.
    expect(path.at(-1)).toEqual({ x: expect.closeTo(60), y: expect.closeTo(4 * 15 * Math.sqrt(3)), z: 1000 })
    expect(refusalOf(state, '1 R60 3 R60 1 R30')).toBe('class B turns 120° a round')
  })
})

describe('turning', () => {
  // Counted apart from the engine, in axial hex coordinates: every way to spend each class's turning, 60° at most
  // in a hex, over level moves of up to 5 hexes.
  test.each([
    ['A', 8002, 68],
    ['B', 2421, 57],
    ['C', 843, 43],
    ['D', 267, 33],
    ['E', 65, 18],
  ])('class %s at 15″ has %i level moves, which reach %i hexes', (flightClass, moves, hexes) => {
    const state = ofClass(flightClass, 150)
    const envelope = new Envelope(state, state.flyers[0])
    const turns = [-180, -150, -120, -90, -60, -30, 0, 30, 60, 90, 120, 150, 180]
    const countFrom = (legs, degreesLeft) =>
      turns
        .filter((turn) => Math.abs(turn) <= degreesLeft)
        .reduce((count, turn) => {
          const isLegal = !moveRefusal(envelope, { legs: [...legs, { turn, steps: 0 }], climb: 0 })
          const longer = legs.length < 5 ? countFrom([...legs, { turn, steps: 1 }], degreesLeft - Math.abs(turn)) : 0
          return count + Number(isLegal) + longer
        }, 0)
    expect(countFrom([], 210)).toBe(moves)
    expect(placesAt(state, 1000)).toHaveLength(hexes)
  })

  test('an illegal order is refused with its reason, and the flyer’s name', () => {
    const orders = { 0: { move: move('4 R60 4') } }
    expect(() => applyInput(flyer('wyvern'), { kind: 'round', orders })).toThrow('Wyvern: class E turns 30° a round')
  })

  test('at half speed it turns as one class better', () => {
    expect(refusalOf(flyer('wyvern'), '2 R60 2')).toBeNull()
    expect(refusalOf(flyer('wyvern'), '2 R60 2 R30')).toBe('class E turns 60° a round at half speed')
  })

  test('a mount is one class worse, unless it is class E', () => {
    const ridden = (name) => flyer(name, { characters: [{ name: 'Rider' }] })
    expect(refusalOf(flyer('griffon'), '4 R60 4 R30 4')).toBeNull()
    expect(refusalOf(ridden('griffon'), '4 R60 4 R30 4')).toBe('class D turns 60° a round')
    expect(refusalOf(ridden('pteranodon'), '4 R60 2 R30 2')).toBe('class D turns 60° a round')
    expect(refusalOf(ridden('wyvern'), '4 R30 4')).toBeNull()
  })

  test('a turn takes several hexes, except for creatures of air', () => {
    expect(refusalOf(flyer('couatl'), '2 R180 2')).toBe('it turns at most 60° in one place')
    expect(refusalOf(flyer('couatl'), '2 R60 R60 2')).toBe('it must fly 1 hex between turns')
    expect(refusalOf(flyer('djinni'), '2 R180 2')).toBeNull()
  })

  test('facing a corner it steps left and right by turns, across rounds too', () => {
    const state = flyer('gargoyle', { at: [0, 0, 1000, 90] })
    expect(previewOrder(state, 0, { move: move('3') }).cells.map(({ x }) => Math.round(x))).toEqual([15, 0, 15])
    expect(after(after(state, '3'), '3').flyers[0].x).toBe(0)
  })
})

describe('speed and height', () => {
  test.each([
    ['6', 60, null],
    ['7', 60, 'it can fly at most 6 hexes: a climb is at half speed'],
    ['6', 70, 'it can climb at most 60 feet: a climb is 1 in 3, at half speed'],
    ['5', 0, 'it must fly at least 6 hexes: it must keep to half speed or more to stay aloft'],
    ['24', -240, null],
    ['24', -230, 'it can fly at most 23 hexes: to go faster it must dive at least 1 in 3'],
    ['25', -720, 'it can fly at most 24 hexes: a dive is at double speed'],
    ['10', -300, null],
    ['10', -310, 'it must fly at least 11 hexes: a dive is at most 45°'],
    ['24', -730, 'it can drop at most 720 feet: a dive is at most 45°, at double speed'],
  ])('a griffon flying %s hexes and climbing %i feet: %s', (hexes, climb, refusal) => {
    expect(refusalOf(flyer('griffon'), hexes, climb)).toBe(refusal)
  })

  test('a dive loses at least 1 foot in 3', () => {
    const dives = (climb) => previewOrder(flyer('griffon'), 0, { move: move('12', climb) }).diving
    expect([dives(-120), dives(-110)]).toEqual([true, false])
  })

  test('class A flies its speed in any direction', () => {
    expect(refusalOf(flyer('djinni'), '', 240)).toBeNull()
    // 3, 4, 5.
    expect(refusalOf(ofClass('A', 150), '4', 90)).toBeNull()
    expect(refusalOf(ofClass('A', 150), '5', 90)).toMatch('at most 4 hexes')
  })

  test('nothing climbs through the ceiling, or dives through the ground', () => {
    expect(refusalOf(flyer('griffon', { at: [0, 0, 4980] }), '6', 30)).toMatch('20 feet: the ceiling is 5000 feet')
    expect(refusalOf(flyer('griffon', { at: [0, 0, 4980] }, { ceiling: 6000 }), '6', 30)).toBeNull()
    expect(refusalOf(flyer('griffon', { at: [0, 0, 50] }), '6', -60)).toMatch('50 feet: that is the ground')
  })

  test.each([
    ['A', 12],
    ['B', 9],
    ['C', 6],
    ['D', 6],
    ['E', 3],
  ])('from rest, class %s covers %i of its 12 hexes', (flightClass, hexes) => {
    expect(refusalOf(atRest(ofClass(flightClass)), `${hexes}`)).toBeNull()
    expect(refusalOf(atRest(ofClass(flightClass)), `${hexes + 1}`)).toMatch(`at most ${hexes} hexes`)
  })

  test('class E gains a quarter of its speed a round', () => {
    expect(refusalOf(after(ofClass('E'), '6'), '10')).toBe(
      'it can fly at most 9 hexes: it needs time to reach full speed',
    )
  })

  test('class B takes five segments to stop, and then may hover; a carpet stops at once', () => {
    expect(refusalOf(ofClass('B'), '2')).toBe('it must fly at least 3 hexes: it needs time to stop')
    expect(refusalOf(after(ofClass('B'), '3'), 'R120')).toBeNull()
    expect(refusalOf(flyer('carpet of flying'), '')).toBeNull()
    expect(refusalOf(flyer('broom of flying'), '')).toMatch('half speed or more')
  })

  test('eagles, harpies, rocs and whole wings of flying can plummet', () => {
    for (const name of ['giant eagle', 'harpy', 'large roc', 'wings of flying']) {
      expect(refusalOf(flyer(name), '', -300), name).toBeNull()
    }
    expect(refusalOf(override(flyer('wings of flying'), { flyer: 0, hp: 12 }), '', -300)).toMatch('45°')
  })

  test('a cockatrice stays below 300 feet until provoked', () => {
    const state = flyer('cockatrice', { at: [0, 0, 300] })
    expect(refusalOf(state, '3', 10)).toMatch('until it is provoked')
    state.flyers[0].provoked = true
    expect(refusalOf(state, '3', 10)).toBeNull()
  })

  test('levitation moves only up and down', () => {
    expect(refusalOf(flyer('levitation'), '', 20)).toBeNull()
    expect(refusalOf(flyer('levitation'), '1')).toMatch('only up or down')
  })

  test.each([
    ['broom of flying', 2, 180],
    ['carpet of flying', 1, 300],
    ['carpet of flying', 2, 240],
    ['carpet of flying', 3, 180],
  ])('a %s with %i on it flies %i feet', (name, load, speed) => {
    const characters = Array.from({ length: load }, (_, index) => ({ name: `Rider ${index}` }))
    expect(flyer(name, { characters }).flyers[0].profile.speed).toBe(speed)
  })

  test('it may land, and must climb to take off again', () => {
    const landed = after(flyer('griffon', { at: [0, 0, 60] }), '6', -60)
    expect(landed.flyers[0]).toMatchObject({ condition: 'landed', speed: 0 })
    expect(landed.outcome).toEqual({ winner: 'b', reason: 'beaten' })
    expect(refusalOf(flyer('griffon', { at: [0, 0, 0] }), '6')).toBe('it must climb to take off')
    expect(after(flyer('griffon', { at: [0, 0, 0] }), '6', 60).flyers[0].condition).toBe('flying')
  })
})

describe('the table', () => {
  const wyvern = alone('table', 'wyvern')

  test('a flyer goes straight for so many inches, then refaces', () => {
    const { refusal, words, path, heading } = previewOrder(wyvern, 0, { move: move('24 L25') })
    expect([refusal, words, path.at(-1).x, heading]).toEqual([null, 'straight 24″, left 25°', 240, 335])
    expect(refusalOf(wyvern, '12 R30 12')).toBe('it flies straight, and turns only at the end of its move')
    expect(refusalOf(wyvern, '24 R35')).toBe('class E turns 30° a round')
    expect(refusalOf(wyvern, '25')).toMatch('at most 24″')
  })

  test('it can reach each inch from half speed to full', () => {
    expect(placesAt(wyvern, 1000).map(({ x }) => x)).toEqual(Array.from({ length: 13 }, (_, inch) => 120 + 10 * inch))
  })

  test('steered to one side, it draws level and turns toward the spot', () => {
    expect(steerTo(wyvern, 0, { x: 200, y: 100, z: 1000 })).toEqual(move('20 R30'))
  })
})

describe('giving an order', () => {
  test('the options give its limits', () => {
    expect(optionsFor(flyer('griffon'), 0)).toEqual({
      summary: '6 to 12 hexes on the level; class C turns 90° a round',
      lowest: 280,
      highest: 1060,
      actions: ['withdraw', 'grapple', 'land', 'surrender'],
    })
  })

  test('keys plot a move, and take it back', () => {
    const plot = (keys) => keys.split(' ').reduce((plotted, key) => plotStep(flyer('griffon'), 0, plotted, key), STAY)
    expect(plot('forward forward right right forward left up')).toEqual(move('2 R60 1 L30', 10))
    expect(plot('forward right left forward')).toEqual(move('2'))
    expect(plot('forward right forward back')).toEqual(move('1 R30'))
    expect(plot('forward right forward back back back back')).toEqual(STAY)
  })
})
