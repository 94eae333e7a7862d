import { voyageCharts } from '@shared/charts/voyage-charts'
import { expect, test } from 'vitest'
import { creature } from '../support/cases'
import { underWay } from '../support/voyages'

test('every hazard is marked with the shape that the legend gives', () => {
  const { voyage } = underWay([creature({ airSpeed: 360 })], { water: 0 })
    .fly()
    .fly()
    .fly()
  const [{ marks, legend }] = voyageCharts(voyage)
  const { d } = legend.find(({ label }) => label === 'Hazard').swatch[0].attributes
  const hazards = marks.filter(({ tip }) => tip?.includes('without enough water'))
  expect(hazards.map(({ attributes }) => attributes.d)).toEqual([d, d, d])
})
