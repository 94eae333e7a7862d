// Follows every move at once. What a flyer may do next depends on its stance and not on where it is, so all the cells
// that it can be in with one stance are the bits of one number, and a step from all of them is one shift.
import type { Leg } from '@shared/skirmish/order'
import { minBy } from 'es-toolkit'
import type { Gait } from '../system'
import { addLeg, type Tracer } from '../tracer'
import type { Turning } from '../turning'
import type { Board } from './board'
import { turnsOpenTo, type Search } from './search'

/** A heading, with the turning used and the distance since the last turn. */
interface Stance {
  readonly turned: number
  readonly stepsOut: Step[]
  /** Those that do not turn come first. */
  readonly stepsIn: Step[]
}

/** A turn, or none, and one step forward. */
interface Step {
  readonly turn: number
  readonly from: Stance
  readonly to: Stance
  /** What it adds to a cell's number. */
  readonly shift: bigint
  /** What it costs, in half steps. */
  readonly halves: number
}

/** The cells for each stance, after spending one amount. */
type Wave = Map<Stance, bigint>

/** A counter's stance, linked to all that can follow from it. */
function stanceOf(start: Tracer, turning: Turning, board: Board): Stance {
  const known = new Map<string, Stance>()
  function find(tracer: Tracer): Stance {
    const turned = turning.allowance === Infinity ? 0 : tracer.turned
    const wait = turned < turning.allowance ? Math.max(0, turning.between - tracer.sinceTurn) : 0
    const key = `${tracer.heading} ${tracer.weave} ${turned} ${wait}`
    const found = known.get(key)
    if (found) return found

    const from: Stance = { turned, stepsOut: [], stepsIn: [] }
    known.set(key, from)
    for (const turn of turnsOpenTo(tracer, turning)) {
      const after = tracer.copy()
      after.turn(turn, turning)
      after.advance(1)
      const shift = BigInt(board.numberOf(after) - board.numberOf(tracer))
      const halves = 2 * (after.flown + after.paid - tracer.flown - tracer.paid)
      const step = { turn, from, to: find(after), shift, halves }
      from.stepsOut.push(step)
      if (turn === 0) step.to.stepsIn.unshift(step)
      else step.to.stepsIn.push(step)
    }
    return from
  }
  return find(start)
}

const holds = (cells: bigint | undefined, cell: bigint): boolean => (((cells ?? 0n) >> cell) & 1n) === 1n

/** The legs that led to a stance and cell in the last of the waves. Its turns come as early as they can. */
function retrace(waves: readonly Wave[], lastStance: Stance, lastCell: bigint): Leg[] {
  const turns: number[] = []
  for (let spent = waves.length - 1, stance = lastStance, cell = lastCell; spent > 0;) {
    const step = stance.stepsIn.find(({ from, shift, halves }) => holds(waves[spent - halves]?.get(from), cell - shift))
    if (!step) throw new Error('A cell was reached from nowhere')
    turns.unshift(step.turn)
    spent -= step.halves
    stance = step.from
    cell -= step.shift
  }
  const legs: Leg[] = []
  for (const turn of turns) addLeg(legs, turn, 1)
  return legs
}

/** A search that is exact for any gait. */
export function flood(start: Tracer, { fewest, most, turning }: Gait, board: Board): Search {
  /** A wave for each half step, from none. A last half step is free. */
  function* waves(): Generator<{ wave: Wave; mayEnd: boolean }> {
    const coming = Array.from({ length: 2 * most + 2 }, (): Wave => new Map())
    coming[0]?.set(stanceOf(start, turning, board), 1n << BigInt(board.start))
    for (let spent = 0, wave = coming.shift(); wave; spent++, wave = coming.shift()) {
      yield { wave, mayEnd: spent >= 2 * fewest }
      wave.forEach((cells, { stepsOut }) => {
        for (const { to, shift, halves } of stepsOut) {
          const later = coming[halves - 1]
          const others = later?.get(to)
          later?.set(to, others ? others | (cells << shift) : cells << shift)
        }
      })
    }
  }

  return {
    markEnds(marks) {
      let ends = 0n
      for (const { wave, mayEnd } of waves()) if (mayEnd) wave.forEach((cells) => (ends |= cells))
      const digits = ends.toString(2)
      for (const { index, 0: ones } of digits.matchAll(/1+/g)) {
        marks.fill(1, digits.length - index - ones.length, digits.length - index)
      }
    },

    legsTo(number) {
      const [cell, bit] = [BigInt(number), 1n << BigInt(number)]
      const passed: Wave[] = []
      for (const { wave, mayEnd } of waves()) {
        passed.push(wave)
        const arrivals = mayEnd ? [...wave].filter(([, cells]) => cells & bit) : []
        const straightest = minBy(arrivals, ([{ turned }]) => turned)
        if (straightest) return retrace(passed, straightest[0], cell)
      }
      return undefined
    },
  }
}
