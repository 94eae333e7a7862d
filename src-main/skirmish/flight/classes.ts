import { GRIDS } from '@shared/skirmish/grid'
import { adndSystem } from './adnd'

/** AD&D's hex method: a turn is an arc through several hexes, anywhere along the move. */
export const classes = adndSystem(GRIDS.classes, {
  moving: { atOnce: 60, between: 1, onlyAtEnd: false },
  onTheSpot: { atOnce: 180, between: 0, onlyAtEnd: false },
})
