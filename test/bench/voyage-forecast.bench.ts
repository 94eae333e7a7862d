// Forecasts of voyages, from the usual to the worst that can be asked for.
import { BOOK_CLIMATE as climate } from '@main/rules/climate'
import { flyersOf } from '@main/voyage/flyer'
import { forecastVoyage } from '@main/voyage/forecast'
import { wholeMilesOf } from '@main/voyage/way'
import { runHere } from '@main/workers/tasks'
import { planSchema } from '@shared/voyage/plan'
import { warMapSchema } from '@shared/war-map/war-map'
import { caseFleet, creature, fleetOf, ship } from '../support/cases'
import { medianMs, report } from './measure'

const hundredOf = (unitAt) => fleetOf(Array.from({ length: 100 }, (_, index) => unitAt(index)))
const beast = (index) => creature({ count: 500, hd: String(2 + (index % 30)), airSpeed: 360 + index })
const FLEETS = {
  'the Heldannic wing': caseFleet('heldannic-wing'),
  '100,000 creatures': fleetOf([creature({ count: 100_000, hd: '8', airSpeed: 360 })]),
  '100,000 ships': fleetOf([ship({ count: 100_000, hull: 5000, airSpeed: 360 })]),
  '100 kinds of creature': hundredOf(beast),
  '100 designs, mixed': hundredOf((index) =>
    index % 2 ? ship({ count: 90, hull: 3000 + index, airSpeed: 360 + index }) : beast(index),
  ),
}

const acrossTheSketch = {
  map: warMapSchema.parse({ backdrop: { kind: 'sketch' } }),
  route: [
    { east: 0, north: 0 },
    { east: 2000, north: 1450 },
  ],
}
const athas = { climateId: 'athas', overSea: true }
const VOYAGES = [
  [{ distance: 700, overSea: true }],
  [{ distance: 2000, base: 10 }],
  [{ distance: 15_000, ...athas }],
  [{ distance: 15_000, ...athas, inStorms: 'run' }],
  [{ distance: 20_000, ...athas, inStorms: 'press-on', feet: 10 }],
  [{ distance: 20_000, climateId: 'athas', shelter: 'never' }],
  [{ distance: wholeMilesOf(acrossTheSketch.route) }, acrossTheSketch],
]

for (const [name, { units }] of Object.entries(FLEETS)) {
  const times = []
  for (const [orders, way] of VOYAGES) {
    const plan = { ...planSchema.parse(orders), climate }
    const progress = { daysMending: 0, patched: {} }
    const flyers = flyersOf(units, plan)
    const request = { flyers, plan, way, milesLeft: plan.distance, progress, repairPercent: 2, mouths: 1 }
    times.push(await medianMs(() => forecastVoyage(request, runHere), { runs: 3, warmUps: 0 }))
  }
  report(`${name}: the slowest of ${VOYAGES.length} voyages’ forecasts`, Math.max(...times), 'ms', { atMost: 500 })
}
