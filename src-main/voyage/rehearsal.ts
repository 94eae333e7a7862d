import { planSchema } from '@shared/voyage/plan'
import { warMapSchema } from '@shared/war-map/war-map'
import { entryNamed } from '../catalogue/search'
import type { Rehearsal } from '../jobs/job'
import { BOOK_CLIMATE } from '../rules/climate'
import type { voyageArrivals } from './arrivals'
import { flyersOf } from './flyer'
import { straightWay } from './way'

const MILES = 2000

/** Ships and creatures in hard weather over land and sea, which takes a thread through all of a forecast's code. */
export function voyageRehearsal(): Rehearsal<{ voyageArrivals: typeof voyageArrivals }> {
  const plan = { ...planSchema.parse({ distance: MILES, shelter: 'never' }), climate: BOOK_CLIMATE }
  const units = ['man-of-war', 'griffon'].map((name) => ({ ...entryNamed(name).unit, count: 10 }))
  const map = warMapSchema.parse({ backdrop: { kind: 'sketch' }, climate: 'athas' })
  const request = {
    flyers: flyersOf(units, plan),
    plan,
    milesLeft: MILES,
    way: { ...straightWay(MILES), map },
    progress: { daysMending: 0, patched: {} },
    repairPercent: 1,
    isExact: false,
  }
  return { name: 'voyageArrivals', inputs: [request], threads: 1 }
}
