// Exactly where a flyer can go at one height, and how.
import { ahead, type Spot } from '@shared/skirmish/geometry'
import type { CellRun } from '@shared/skirmish/grid'
import type { Leg } from '@shared/skirmish/order'
import { range } from 'es-toolkit'
import type { Envelope } from './envelope'
import { Board } from './search/board'
import { flood } from './search/flood'
import type { Search } from './search/search'
import { needsOnlyTwoLines, twoLines } from './search/two-lines'
import type { Gait } from './system'
import { Tracer } from './tracer'

const boardFor = ({ grid, flyer }: Envelope, gaits: readonly Gait[]): Board =>
  new Board(grid, flyer, Math.max(...gaits.map(({ most }) => most)))

const searchOf = ({ grid, flyer }: Envelope, gait: Gait, board: Board): Search =>
  (needsOnlyTwoLines(grid, gait) ? twoLines : flood)(new Tracer(grid, flyer), gait, board)

/** Every cell where a legal move with this climb can end. */
export function reachable(envelope: Envelope, climb: number): CellRun[] {
  const { grid, flyer } = envelope
  const { gaits } = envelope.speeds(climb)
  if (grid.shape === 'open') {
    // On the open table everything flies straight.
    const distances = gaits.flatMap(({ fewest, most }) => range(fewest, most + 1))
    return distances.map((steps) => ({ ...ahead(flyer, flyer.heading, steps * grid.cell), cells: 1 }))
  }
  const board = boardFor(envelope, gaits)
  const marks = new Uint8Array(board.size)
  for (const gait of gaits) searchOf(envelope, gait, board).markEnds(marks)
  return board.runsOf(marks)
}

/** The shortest legal legs that end exactly on a hex or square, if there are any. */
export function legsEndingAt(envelope: Envelope, climb: number, spot: Spot): Leg[] | undefined {
  const { gaits } = envelope.speeds(climb)
  const board = boardFor(envelope, gaits)
  const cell = board.find(spot)
  if (cell === undefined) return undefined
  for (const gait of gaits) {
    const legs = searchOf(envelope, gait, board).legsTo(cell)
    if (legs) return legs
  }
  return undefined
}
