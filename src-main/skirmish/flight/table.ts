import { GRIDS } from '@shared/skirmish/grid'
import { adndSystem } from './adnd'

const REFACE = { atOnce: 180, between: 0, onlyAtEnd: true }

/** AD&D's simple method: fly straight, then reface. */
export const table = adndSystem(GRIDS.table, { moving: REFACE, onTheSpot: REFACE })
