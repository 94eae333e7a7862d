// What a player needs in order to give an order: where a flyer can go, and how to get there.
import { itemAt } from '@shared/lists'
import { distance, groundDistance, type Point } from '@shared/skirmish/geometry'
import { formatSteps, GRIDS, snap, type CellRun } from '@shared/skirmish/grid'
import { STAY, type Leg, type Move, type PlotStep } from '@shared/skirmish/order'
import type { Options } from '@shared/skirmish/preview'
import { takesOrders, type Skirmish } from '@shared/skirmish/state'
import { capitalise } from '@shared/wording'
import { moveRefusal } from './flight/check-move'
import { Course } from './flight/course'
import { Envelope } from './flight/envelope'
import { legsEndingAt, reachable } from './flight/reach'
import { steer } from './flight/steer'
import { addLeg } from './flight/tracer'
import { flyerWithId } from './flyer'
import { actionsOpenTo } from './round/check-order'

export { previewOrder } from './preview'

/** On the open table a key press turns this far, though a move may turn by less. */
const OPEN_TABLE_TURN = 15

export function optionsFor(state: Skirmish, id: number): Options {
  const flyer = flyerWithId(state, id)
  const envelope = new Envelope(state, flyer)
  const { gaits } = envelope.speeds(0)
  const [slowest, fastest] = [itemAt(gaits, 0), itemAt(gaits, gaits.length - 1)]
  const { rule, between } = fastest.turning
  const range = `${slowest.fewest} to ${formatSteps(envelope.grid, fastest.most)} on the level`
  const spacing = between > 1 ? `, ${formatSteps(envelope.grid, between)} apart` : ''
  return {
    summary: fastest.most === 0 ? capitalise(rule) : `${range}; ${rule}${spacing}`,
    lowest: flyer.z - envelope.heights.drop,
    highest: flyer.z + envelope.heights.rise,
    actions: actionsOpenTo(flyer),
  }
}

/** Every cell in which it can end the round at that altitude. */
export function reachableAt(state: Skirmish, id: number, altitude: number): CellRun[] {
  const flyer = flyerWithId(state, id)
  const envelope = new Envelope(state, flyer)
  const climb = altitude - flyer.z
  if (!takesOrders(flyer) || envelope.nearestClimb(climb) !== climb) return []
  return flyer.condition === 'landed' && climb === 0
    ? [{ x: flyer.x, y: flyer.y, cells: 1 }]
    : reachable(envelope, climb)
}

/** A legal move that ends at a point, or else near it. Of two that arrive, it gives one that risks no Fly check. */
export function steerTo(state: Skirmish, id: number, destination: Point): Move {
  const flyer = flyerWithId(state, id)
  const legal = new Envelope(state, flyer)
  const { grid } = legal
  const climb = legal.nearestClimb(destination.z - flyer.z)
  if (flyer.condition === 'landed' && climb === 0) return STAY
  const goal = snap(grid, destination)
  const miss = ({ end }: Course): number => groundDistance(end, goal)

  const steered = (envelope: Envelope): Course[] =>
    envelope.nearestClimb(climb) !== climb
      ? []
      : envelope.speeds(climb).gaits.map((gait) => {
          const legs = steer(envelope, gait, { goal })
          const arrives = miss(new Course(grid, flyer, { legs, climb })) < grid.cell
          return new Course(grid, flyer, {
            legs: arrives ? legs : steer(envelope, gait, { goal, thenFace: goal }),
            climb,
          })
        })
  const [safe, risky] = [steered(new Envelope(state, flyer, true)), steered(legal)]
  const exact = [...safe, ...risky].find((course) => miss(course) < 1)
  if (exact) return exact.move

  const legs = grid.shape === 'open' ? undefined : legsEndingAt(legal, climb, goal)
  if (legs) return { legs, climb }
  // A destination out of reach is only a direction, and not worth a risk.
  const target = { ...goal, z: flyer.z + climb }
  const choices = safe.length > 0 ? safe : risky
  return itemAt(
    choices.toSorted((one, other) => distance(one.finish, target) - distance(other.finish, target)),
    0,
  ).move
}

function turned(legs: readonly Leg[], degrees: number): Leg[] {
  const last = legs.at(-1)
  if (last?.steps !== 0) return [...legs, { turn: degrees, steps: 0 }]
  const turn = last.turn + degrees
  if (Math.abs(turn) > 180) return [...legs]
  return turn === 0 ? legs.slice(0, -1) : legs.with(-1, { turn, steps: 0 })
}

/** Climbing costs distance, so a path that was legal and would no longer be is plotted again towards its end. */
function climbed(state: Skirmish, id: number, move: Move, feet: number): Move {
  const flyer = flyerWithId(state, id)
  const envelope = new Envelope(state, flyer)
  const changed = { legs: move.legs, climb: envelope.nearestClimb(move.climb + feet) }
  if (move.legs.length === 0 || moveRefusal(envelope, move) || !moveRefusal(envelope, changed)) return changed
  const { x, y } = new Course(envelope.grid, flyer, move).end
  return steerTo(state, id, { x, y, z: flyer.z + changed.climb })
}

/** A move with one more key press added. It may be illegal, or not yet legal: `previewOrder` says. */
export function plotStep(state: Skirmish, id: number, { legs, climb }: Move, step: PlotStep): Move {
  const { shape, facing, rise } = GRIDS[state.rules]
  const degrees = shape === 'open' ? OPEN_TABLE_TURN : facing
  const last = legs.at(-1)
  switch (step) {
    case 'forward': {
      const longer = [...legs]
      addLeg(longer, 0, 1)
      return { legs: longer, climb }
    }
    case 'left':
    case 'right':
      return { legs: turned(legs, step === 'left' ? -degrees : degrees), climb }
    case 'up':
    case 'down':
      return climbed(state, id, { legs, climb }, step === 'up' ? rise : -rise)
    case 'back': {
      const shorter = legs.slice(0, -1)
      if (last && last.steps > 0) addLeg(shorter, last.turn, last.steps - 1)
      return { legs: shorter, climb }
    }
  }
}
