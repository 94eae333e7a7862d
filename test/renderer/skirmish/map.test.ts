import { GRIDS } from '@shared/skirmish/grid'
import { expect, it } from 'vitest'
import { labelsOf, nudgesOf } from '../../../src-renderer/skirmish/map/layout'
import { flownBy } from '../../../src-renderer/skirmish/map/motion'
import { regionPath } from '../../../src-renderer/skirmish/map/region'

const countOf = (letter, path) => path.split(letter).length - 1

it('outlines a ring of hexes with an outer and an inner edge', () => {
  const ring = [0, 1, 2, 3, 4, 5].map((sixth) => ({
    x: 30 * Math.cos((sixth * Math.PI) / 3),
    y: 30 * Math.sin((sixth * Math.PI) / 3),
  }))
  const path = regionPath(GRIDS.classes, ring)
  expect([countOf('M', path), countOf('L', path)]).toEqual([2, 18 + 6])
})

it('outlines two squares as one shape', () => {
  const path = regionPath(GRIDS['fly-skill'], [
    { x: 0, y: 0 },
    { x: 5, y: 0 },
  ])
  expect([countOf('M', path), countOf('L', path)]).toEqual([1, 6])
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
  const disc = { y: 0, radius: 10, prefers: 'right', wordings: [['Griffon']] }
  const labels = labelsOf([0, 40].map((x) => ({ ...disc, x })))
  expect(labels.map(({ anchor }) => anchor)).toEqual(['middle', 'start'])
})
