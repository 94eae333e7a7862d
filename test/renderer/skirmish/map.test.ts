import { GRIDS } from '@shared/skirmish/grid'
import { extent } from 'd3'
import { expect, it } from 'vitest'
import { labelsOf, nudgesOf, slidesOf } from '../../../src-renderer/skirmish/map/layout'
import { flownBy } from '../../../src-renderer/skirmish/map/motion'
import { outlineOf } from '../../../src-renderer/skirmish/map/zone-outline'
import { regionPath } from '../../../src-renderer/skirmish/map/region'

const countOf = (letter, path) => path.split(letter).length - 1

it('outlines a ring of hexes with an outer and an inner edge', () => {
  const ring = [0, 1, 2, 3, 4, 5].map((sixth) => ({
    x: 30 * Math.cos((sixth * Math.PI) / 3),
    y: 30 * Math.sin((sixth * Math.PI) / 3),
    cells: 1,
  }))
  const path = regionPath(GRIDS.classes, ring)
  expect([countOf('M', path), countOf('L', path)]).toEqual([2, 18 + 6])
})

it('outlines runs of squares as one shape', () => {
  // A U: two single squares on the ends of a row of four.
  const path = regionPath(GRIDS['fly-skill'], [
    { x: 15, y: 0, cells: 1 },
    { x: 0, y: 0, cells: 1 },
    { x: 0, y: 5, cells: 4 },
  ])
  expect([countOf('M', path), countOf('L', path)]).toEqual([1, 14])
})

it('keeps apart places on the open table that do not line up', () => {
  const path = regionPath(GRIDS.table, [
    { x: 0, y: 0, cells: 1 },
    { x: 0.87, y: 10, cells: 1 },
  ])
  expect([countOf('M', path), countOf('L', path)]).toEqual([2, 8])
})

it('flies a path at a steady speed', () => {
  const path = [
    { x: 0, y: 0, z: 0 },
    { x: 30, y: 0, z: 0 },
    { x: 30, y: 90, z: 0 },
  ]
  expect(flownBy(path, 0.5).at(-1)).toEqual({ x: 30, y: 30, z: 0 })
})

it('parts counters that share a cell, and leaves a lone one be', () => {
  const [one, other, lone] = nudgesOf([0, 0, 500].map((x) => ({ x, y: 0, radius: 10 })))
  expect(Math.hypot(one.x - other.x, one.y - other.y)).toBeGreaterThanOrEqual(20)
  expect(lone).toEqual({ x: 0, y: 0 })
})

it('moves a label off a neighbouring counter', () => {
  const disc = { y: 0, radius: 10, prefers: 'right', captions: [[{ text: 'Griffon' }]] }
  const labels = labelsOf([0, 40].map((x) => ({ ...disc, x })))
  expect(labels.map(({ anchor }) => anchor)).toEqual(['middle', 'start'])
})

it('keeps a label inside the view', () => {
  const view = { left: -200, top: -15, width: 215, height: 30 }
  const [label] = labelsOf([{ x: 0, y: 0, radius: 10, prefers: 'right', captions: [[{ text: 'Griffon' }]], view }])
  expect(label.anchor).toBe('end')
})

it('labels a key counter in the thick of a crowd, and no other', () => {
  const crowd = Array.from({ length: 441 }, (_, place) => ({
    x: 20 * (place % 21),
    y: 20 * Math.floor(place / 21),
    radius: 10,
    prefers: 'below',
    captions: [[{ text: 'Harpy' }]],
    isKey: place === 220,
  }))
  expect(labelsOf(crowd).slice(219, 222).map(Boolean)).toEqual([false, true, false])
})

it('keeps the bars and full captions of four counters in one place apart', () => {
  const RADIUS = 18
  const places = nudgesOf([0, 0, 0, 3].map((x) => ({ x, y: 0, radius: RADIUS })))
  // A bar ends 23.5 units below the centre of a counter whose radius is 16.
  for (const [index, one] of places.entries()) {
    for (const other of places.slice(0, index))
      expect(Math.hypot(one.x - other.x, one.y - other.y)).toBeGreaterThan((2 * RADIUS * 23.5) / 16)
  }
  const caption = [{ text: 'Large red dragon 1', change: '−12' }, { text: '1,000 ft · grappled' }, { text: 'Haste' }]
  const labels = labelsOf(places.map((place) => ({ ...place, radius: RADIUS, prefers: 'below', captions: [caption] })))
  expect(labels.map((label) => label?.lines)).toEqual([caption, caption, caption, caption])
})

const ABOVE = ({ x, y }) => ({ x, y })
const SIDE = ({ x, z }) => ({ x, y: z })
const [EAST, DOWN] = [
  { x: 10, y: 0, z: 1000 },
  { x: 0, y: 0, z: 0 },
]

it.each([
  ['a ball from above', { shape: 'ball', length: 40 }, EAST, ABOVE, [-20, 20, -20, 20]],
  ['a ball from the side', { shape: 'ball', length: 40 }, EAST, SIDE, [-20, 20, 980, 1020]],
  ['a level cone', { shape: 'cone', length: 90, width: 30 }, EAST, ABOVE, [0, 90, -15, 15]],
  ['a cone aimed straight down', { shape: 'cone', length: 90, width: 30 }, DOWN, ABOVE, [-15, 15, -15, 15]],
  ['a flat cloud', { shape: 'cloud', length: 50, width: 40, height: 20 }, EAST, SIDE, [0, 50, 990, 1010]],
])('outlines %s', (_, area, toward, project, bounds) => {
  const outline = outlineOf({ area, origin: { x: 0, y: 0, z: 1000 }, toward }, project)
  const drawn = [...extent(outline, ({ x }) => x), ...extent(outline, ({ y }) => y)]
  expect(drawn.map((feet) => Math.round(feet) + 0)).toEqual(bounds)
})

it('keeps a counter on its own side of two that share a spot', () => {
  const xs = [0, 0, -13]
  const [one, other, west] = nudgesOf(xs.map((x) => ({ x, y: 0, radius: 18 }))).map(({ x }, index) => x + xs[index])
  expect(west).toBeLessThan(Math.min(one, other))
})

it('markers of the side view slide apart only where they would overlap', () => {
  const spots = [0, 0, 0, 50].map((y) => ({ x: 100, y }))
  expect(slidesOf(spots, 12)).toEqual([0, 12, -12, 0])
})
