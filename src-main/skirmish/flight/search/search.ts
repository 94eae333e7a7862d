import type { Leg } from '@shared/skirmish/order'
import type { Tracer } from '../tracer'
import type { Turning } from '../turning'

/** The moves of one gait, over the numbered cells of a board. */
export interface Search {
  /** Puts a 1 at the number of every cell where a move can end. */
  markEnds(marks: Uint8Array): void
  /** A shortest move that ends on a cell, if there is one. */
  legsTo(cell: number): Leg[] | undefined
}

/** The turns that a counter may make before its next step, gentlest first. The first is none at all. */
export function turnsOpenTo(tracer: Tracer, turning: Turning): number[] {
  const { facing } = tracer.grid
  const sharpest = turning.onlyAtEnd ? 0 : tracer.sharpestTurn(turning)
  const turns = [0]
  for (let turn = facing; turn <= sharpest; turn += facing) turns.push(...(turn < 180 ? [-turn, turn] : [-turn]))
  return turns
}
