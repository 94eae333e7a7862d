import { groundDistance, type Spot } from '@shared/skirmish/geometry'
import { HEX_ROW, snap, type CellRun, type Grid } from '@shared/skirmish/grid'

/**
 * The hexes or squares within so many steps of a flyer, numbered row by row. A step in one direction adds the same to
 * the number of any cell. Each row ends with a spare number, so that a run of numbers never spans two rows.
 */
export class Board {
  readonly size: number
  /** The number of the flyer's own cell. */
  readonly start: number
  private readonly width: number
  private readonly rowFeet: number
  /** The cells by which each row is set to the right of the one above. */
  private readonly slant: number

  constructor(
    private readonly grid: Grid,
    private readonly centre: Spot,
    private readonly steps: number,
  ) {
    this.width = 2 * steps + 2
    this.size = (2 * steps + 1) * this.width
    this.start = steps * this.width + steps
    this.rowFeet = grid.shape === 'hex' ? grid.cell * HEX_ROW : grid.cell
    this.slant = grid.shape === 'hex' ? 0.5 : 0
  }

  /** For a spot on the board. */
  numberOf({ x, y }: Spot): number {
    const row = Math.round((y - this.centre.y) / this.rowFeet)
    return this.start + row * this.width + Math.round((x - this.centre.x) / this.grid.cell - row * this.slant)
  }

  /** The number of the cell that has a spot at its centre, if the board has one. */
  find(spot: Spot): number | undefined {
    const number = this.numberOf(spot)
    const isOnBoard = number >= 0 && number < this.size && groundDistance(this.spotOf(number), spot) < 1
    return isOnBoard ? number : undefined
  }

  /** The cells whose numbers are marked with a 1. */
  runsOf(marks: Uint8Array): CellRun[] {
    const runs: CellRun[] = []
    for (let first = marks.indexOf(1); first >= 0;) {
      const end = marks.indexOf(0, first)
      runs.push({ ...snap(this.grid, this.spotOf(first)), cells: end - first })
      first = marks.indexOf(1, end)
    }
    return runs
  }

  private spotOf(number: number): Spot {
    const row = Math.floor(number / this.width) - this.steps
    const column = (number % this.width) - this.steps
    return { x: this.centre.x + (column + row * this.slant) * this.grid.cell, y: this.centre.y + row * this.rowFeet }
  }
}
