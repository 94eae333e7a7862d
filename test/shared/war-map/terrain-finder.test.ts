import { terrainAt, terrainFinder } from '@shared/war-map/terrain'
import { warMapSchema } from '@shared/war-map/war-map'
import fc from 'fast-check'
import { expect, test } from 'vitest'

test('finding the terrain of many points gives what each gives alone', () => {
  // Whole miles on a small map, so that points often lie level with corners and on the edges of bands.
  const miles = fc.integer({ min: -24, max: 24 })
  const point = fc.record({ east: miles, north: miles })
  const region = fc.record({
    outline: fc.array(point, { minLength: 3, maxLength: 12 }),
    surface: fc.constantFrom('land', 'sea'),
    climate: fc.constantFrom('temperate', 'athas'),
  })
  const seen = new Set()
  const property = fc.property(
    fc.array(region, { maxLength: 4 }),
    fc.array(point, { minLength: 40 }),
    (drawn, points) => {
      const regions = drawn.map((one, index) => ({ ...one, id: `region-${index}` }))
      const map = warMapSchema.parse({ backdrop: { kind: 'sketch' }, regions })
      const expected = points.map((one) => terrainAt(map, one))
      expect(points.map(terrainFinder(map))).toEqual(expected)
      for (const { surface, climate } of expected) seen.add(`${surface} ${climate}`)
    },
  )
  fc.assert(property, { numRuns: 100, seed: 3 })
  expect(seen.size).toBe(4)
})
