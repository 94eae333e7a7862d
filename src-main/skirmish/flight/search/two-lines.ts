// On squares, a flyer that may turn as it likes and stop when it likes gains nothing by a roundabout way. A shortest
// move turns at once to its first line, and by one facing to its second.
import type { Grid } from '@shared/skirmish/grid'
import type { Leg } from '@shared/skirmish/order'
import { minBy } from 'es-toolkit'
import type { Gait } from '../system'
import type { Tracer } from '../tracer'
import type { Board } from './board'
import { turnsOpenTo, type Search } from './search'

export const needsOnlyTwoLines = ({ shape }: Grid, { fewest, turning }: Gait): boolean =>
  shape === 'square' && fewest === 0 && turning.allowance === Infinity && turning.atOnce === 180 && turning.between <= 1

/** The last line of a move, along which it may stop anywhere. */
interface Line {
  /** The legs before it, and the turn on to it. */
  readonly legs: readonly Leg[]
  readonly turn: number
  /** What has been spent where it begins, the number of that cell, and what each step costs and adds to the number. */
  readonly spent: number
  readonly first: number
  readonly cost: number
  readonly shift: number
  readonly mostSteps: number
}

/** Far quicker than a flood over so many small cells, but exact only where `needsOnlyTwoLines`. */
export function twoLines(start: Tracer, { most, turning }: Gait, board: Board): Search {
  const lines: Line[] = []
  const oneFacing = [-start.grid.facing, start.grid.facing]

  /** Adds the lines that begin with these turns, and with `thenTurns`, the second lines that branch from them. */
  function addLines(from: Tracer, legs: readonly Leg[], turns: readonly number[], thenTurns: boolean): void {
    for (const turn of turns) {
      const tracer = from.copy()
      tracer.turn(turn, turning)
      const mostSteps = tracer.stepsWithin(most)
      if (mostSteps < 1) continue
      const [first, spent] = [board.numberOf(tracer), tracer.flown + tracer.paid]
      tracer.advance(1)
      const [shift, cost] = [board.numberOf(tracer) - first, tracer.flown + tracer.paid - spent]
      lines.push({ legs, turn, spent, first, cost, shift, mostSteps })

      for (let steps = 1; thenTurns && steps < mostSteps; steps++) {
        // One step and a sharp turn can be as short as two turns, and a flyer that has just turned has to begin so.
        const isSharp = steps === 1 && turn === 0
        const turns = isSharp ? turnsOpenTo(tracer, turning).slice(1) : oneFacing
        addLines(tracer, [...legs, { turn, steps }], turns, isSharp)
        tracer.advance(1)
      }
    }
  }
  addLines(start, [], turnsOpenTo(start, turning), true)

  return {
    markEnds(marks) {
      marks[board.start] = 1
      for (const { first, shift, mostSteps } of lines) {
        for (let steps = 1; steps <= mostSteps; steps++) marks[first + steps * shift] = 1
      }
    },

    legsTo(cell) {
      if (cell === board.start) return []
      const stepsAlong = ({ first, shift }: Line): number => (cell - first) / shift
      const arrivals = lines.filter((line) => {
        const steps = stepsAlong(line)
        return Number.isInteger(steps) && steps >= 1 && steps <= line.mostSteps
      })
      const shortest = minBy(arrivals, (line) => line.spent + line.cost * stepsAlong(line))
      return shortest && [...shortest.legs, { turn: shortest.turn, steps: stepsAlong(shortest) }]
    },
  }
}
