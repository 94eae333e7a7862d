import { timeOfContact } from '@main/war/meetings'
import { boxAround, forEachOverlap } from '@main/war/near-pairs'
import { pointAt } from '@main/voyage/track'
import { FIRST_DAY } from '@shared/calendar'
import { milesBetween } from '@shared/war-map/point'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { at, sloop, theatreOf } from '../../support/theatre'

const red = (point, rest) => ({ name: 'Red', point, ...rest })
const blue = (point, rest) => ({ name: 'Blue', side: 'blue', point, ...rest })
const met = (war) =>
  war.entries('contact').map(({ date, forces }) => [date - FIRST_DAY, ...forces.map(({ name }) => name)])
const points = (miles) =>
  fc.record({ east: fc.integer({ min: -miles, max: miles }), north: fc.integer({ min: -miles, max: miles }) })

describe('two hostile forces', () => {
  const headOn = (north = 0, side = 'blue') =>
    theatreOf([red(at(100)), blue(at(184, north), { side })])
      .send(1, at(600))
      .send(2, at(-600, north))

  test('cannot pass through each other, and each remembers the other', () => {
    // They close 84 miles to 12 at 144 a day, which takes half of it.
    const war = headOn().pass(5, 'contacts')
    expect([met(war), war.pointOf(1), war.pointOf(2)]).toEqual([[[1, 'Red', 'Blue']], [136, 0], [148, 0]])
    expect(war.notices).toEqual(['Red has made contact with Blue 142 miles east of Redport.'])
    expect(war.campaign.war.lastSeen).toEqual(war.entries('contact')[0].fact.seen)
    expect(war.campaign.war.lastSeen).toMatchObject([
      { seenBy: 'red', name: 'Blue', point: { east: expect.closeTo(148) }, date: FIRST_DAY + 1, size: 'lone' },
      { seenBy: 'blue', name: 'Red' },
    ])
  })

  test('meet once, and then fly on', () => {
    const war = headOn().pass(2)
    expect([met(war).length, war.pointOf(1), war.campaign.war.contacts]).toEqual([1, [208, 0], []])
    expect(war.notices).toEqual(['2 Nuwmont AC 1000: Red has made contact with Blue 142 miles east of Redport.'])
  })

  test.each([
    [11, 'blue', 1],
    [13, 'blue', 0],
    [0, 'green', 0],
  ])('passing %i miles apart, of red and %s, make %i contacts', (north, side, count) => {
    expect(met(headOn(north, side).pass(1))).toHaveLength(count)
  })

  test('whose tracks cross at different hours do not meet', () => {
    const war = theatreOf([red(at(100)), blue(at(170, -5))])
      .send(1, at(600))
      .send(2, at(170, 600))
    expect(met(war.pass(1))).toEqual([])
  })
})

test('a later contact is judged with the earlier one’s forces stopped', () => {
  // Red stops at 118, short of Far, and in the way of Late, who would otherwise have crossed 42 miles astern of it.
  const war = theatreOf([
    red(at(100)),
    blue(at(130)),
    blue(at(170), { name: 'Far' }),
    blue(at(118, 54), { name: 'Late' }),
  ])
  war.send(1, at(600)).send(4, at(118, -600)).pass(1)
  expect(met(war)).toEqual([
    [1, 'Red', 'Blue'],
    [1, 'Red', 'Late'],
  ])
  expect([war.pointOf(1), war.pointOf(4)]).toEqual([
    [118, 0],
    [118, 12],
  ])
})

test('a patrol meets all within its radius, and is the seeker', () => {
  const war = theatreOf([red(at(100)), blue(at(200))]).order(2, { kind: 'patrol', route: [at(200)], radius: 40 })
  expect([met(war.send(1, at(600)).pass(1)), war.pointOf(1)]).toEqual([[[1, 'Blue', 'Red']], [160, 0]])
})

test('a blockade stops a force that later tries to leave the port', () => {
  const war = theatreOf([red(at(0)), blue(at(60))])
    .order(2, { kind: 'blockade', placeId: 'Redport' })
    .pass(5)
  expect([met(war), war.pointOf(2), war.number(2).position.at]).toEqual([[[1, 'Blue', 'Red']], [0, 0], 'voyage'])
  expect(met(war.send(1, at(0, 500)).pass(3)).slice(1)).toEqual([[6, 'Blue', 'Red']])
})

describe('a pursuer', () => {
  const chase = (from, airSpeed) =>
    theatreOf([red(from, { units: [sloop({ airSpeed })] }), blue(at(0, 2000))])
      .send(2, at(9000, 2000))
      .order(1, { kind: 'pursue', targetId: 'fleet-2' })

  test('cuts the corner', () => {
    // At 90 miles a day to 72, from 216 miles abeam: a 3-4-5 triangle of four days. A stern chase would take 6⅔.
    expect(met(chase(at(0, 1784), 450).pass(30, 'contacts'))).toEqual([[4, 'Red', 'Blue']])
  })

  test('that is faster catches its quarry from any quarter, no later than a stern chase would', () => {
    fc.assert(
      fc.property(points(400), ({ east, north }) => {
        const [[day]] = met(chase(at(east, 2000 + north), 720).pass(30, 'contacts'))
        expect(day).toBeLessThanOrEqual(Math.max(1, Math.ceil(Math.hypot(east, north) / 72)))
      }),
      { numRuns: 15 },
    )
  })

  test('that is slower never does', () => {
    expect(met(chase(at(-50, 2000), 300).pass(30))).toEqual([])
  })

  test('that has met its quarry lets it fly a day, and meets it again at dusk', () => {
    const war = chase(at(-5, 2000), 400).pass(2)
    expect([met(war).map(([day]) => day), war.pointOf(2)]).toEqual([
      [1, 2],
      [72, 2000],
    ])
  })

  test('and one that pursues it meet between', () => {
    const war = chase(at(300, 2000), 360).order(2, { kind: 'pursue', targetId: 'fleet-1' }).pass(9, 'contacts')
    expect([war.pointOf(1), war.pointOf(2)]).toEqual([
      [156, 2000],
      [144, 2000],
    ])
  })
})

test('the moment of contact is the first at which a fine search finds the two in range', () => {
  const tracks = fc
    .array(points(60), { minLength: 1, maxLength: 4 })
    .map((track) => ({ track, times: track.map((_, index) => index / 3) }))
  fc.assert(
    fc.property(tracks, tracks, (one, other) => {
      const gapAt = (time) => milesBetween(pointAt(one, time), pointAt(other, time))
      const time = timeOfContact(one, other, 12)
      if (time !== undefined) expect(gapAt(time)).toBeLessThan(12.001)
      const earlier = Array.from({ length: 300 }, (_, step) => step / 300).filter((moment) => moment < (time ?? 1))
      expect(Math.min(...earlier.map(gapAt))).toBeGreaterThan(11.999)
    }),
  )
})

test('the grid finds each pair of overlapping boxes once', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(points(600), points(600)), { maxLength: 12 }), (tracks) => {
      const boxes = tracks.map((track) => boxAround(track, 12))
      const overlap = (a, b) => a.west <= b.east && b.west <= a.east && a.south <= b.north && b.south <= a.north
      const expected = boxes.flatMap((a, i) => boxes.flatMap((b, j) => (i < j && overlap(a, b) ? `${i} ${j}` : [])))
      const found = []
      forEachOverlap(boxes, (i, j) => found.push(`${i} ${j}`))
      expect(found.sort()).toEqual(expected.sort())
    }),
  )
})
