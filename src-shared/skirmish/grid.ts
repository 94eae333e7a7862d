import { countOf, formatNumber } from '../wording'
import { ahead, wrapHeading, type Spot } from './geometry'
import type { Rules } from './rules'

/** The board of a flight system. A cell is centred on the origin, and hexes have a corner at the top. */
export interface Grid {
  readonly shape: 'hex' | 'square' | 'open'
  /** Feet in one step: between the centres of neighbouring cells, or in an inch of open table. */
  readonly cell: number
  /** Degrees between one facing and the next. */
  readonly facing: number
  /** Feet in one step up or down. */
  readonly rise: number
}

/** Neighbouring cells in one row, by the centre of the leftmost. */
export interface CellRun extends Spot {
  readonly cells: number
}

export const GRIDS: Record<Rules, Grid> = {
  classes: { shape: 'hex', cell: 30, facing: 30, rise: 10 },
  table: { shape: 'open', cell: 10, facing: 5, rise: 10 },
  manoeuvres: { shape: 'hex', cell: 10, facing: 60, rise: 10 },
  'fly-skill': { shape: 'square', cell: 5, facing: 45, rise: 5 },
}

/** The distance between rows of hexes, as a share of `cell`. */
export const HEX_ROW = Math.sqrt(3) / 2

// Halves round away from the origin, so that neither side of the map is favoured. Adding 0 turns −0 into 0.
const nearest = (value: number): number => Math.sign(value) * Math.round(Math.abs(value)) + 0

function nearestHex({ x, y }: Spot, cell: number): Spot {
  const row = y / (cell * HEX_ROW)
  const column = x / cell - row / 2
  const third = -row - column
  let wholeRow = nearest(row)
  let wholeColumn = nearest(column)
  const wholeThird = nearest(third)
  const rowError = Math.abs(wholeRow - row)
  const columnError = Math.abs(wholeColumn - column)
  const thirdError = Math.abs(wholeThird - third)
  if (columnError > rowError && columnError > thirdError) wholeColumn = 0 - wholeRow - wholeThird
  else if (rowError > thirdError) wholeRow = 0 - wholeColumn - wholeThird
  return { x: (wholeColumn + wholeRow / 2) * cell, y: wholeRow * cell * HEX_ROW }
}

/** The centre of the cell that holds a spot. */
export function snap({ shape, cell }: Grid, spot: Spot): Spot {
  if (shape === 'hex') return nearestHex(spot, cell)
  if (shape === 'square') return { x: nearest(spot.x / cell) * cell, y: nearest(spot.y / cell) * cell }
  return { x: spot.x, y: spot.y }
}

export const snapHeading = ({ facing }: Grid, heading: number): number =>
  wrapHeading(Math.round(heading / facing) * facing)

/** The outline of the cell at a centre. On the open table it is a square inch. */
export function cornersOf({ shape, cell }: Grid, centre: Spot): Spot[] {
  return shape === 'hex'
    ? [30, 90, 150, 210, 270, 330].map((heading) => ahead(centre, heading, cell / Math.sqrt(3)))
    : [45, 135, 225, 315].map((heading) => ahead(centre, heading, cell / Math.SQRT2))
}

/** A number of steps as the players at that board would say it. */
export function formatSteps({ shape }: Grid, steps: number): string {
  if (shape === 'open') return `${formatNumber(steps)}″`
  return shape === 'hex' ? countOf(steps, 'hex', 'hexes') : countOf(steps, 'square')
}
