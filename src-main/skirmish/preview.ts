import { itemAt } from '@shared/lists'
import { foeOf } from '@shared/side'
import type { CharacterActions } from '@shared/skirmish/character-action'
import { distance, type Spot } from '@shared/skirmish/geometry'
import { GRIDS, type Grid } from '@shared/skirmish/grid'
import type { Orders } from '@shared/skirmish/input'
import type { Move, Order } from '@shared/skirmish/order'
import type { Preview } from '@shared/skirmish/preview'
import type { Flyer, Skirmish } from '@shared/skirmish/state'
import { attemptsOf } from './attempts'
import { settleActions } from './characters/declared'
import { dives } from './combat/melee'
import { sightingOf } from './combat/shooting'
import { Course } from './flight/course'
import { hazardsFor } from './flight/envelope'
import { Tracer } from './flight/tracer'
import { flyerWithId } from './flyer'
import { describeMove } from './narration'
import { prospectsOf } from './prospects'
import { Airspace } from './round/airspace'
import { attackPlansOf } from './round/attack-plan'
import { orderRefusal } from './round/check-order'
import { foreseenSorties } from './round/foresee'
import { isCornered } from './round/morale'

/** Far more than any flyer's move, so that a mistyped order cannot flood the map. */
const MOST_CELLS_SHOWN = 2000

function cellsOf(grid: Grid, flyer: Flyer, { legs }: Move): Spot[] {
  const tracer = new Tracer(grid, flyer)
  const cells: Spot[] = []
  for (const { turn, steps } of legs) {
    tracer.turn(turn)
    for (let step = 0; step < steps && cells.length < MOST_CELLS_SHOWN; step++) {
      tracer.advance(1)
      cells.push({ x: tracer.x, y: tracer.y })
    }
  }
  return cells
}

/** What an order would lead to, if its own side kept to any orders `written` for it and everyone else flew straight on. */
export function previewOrder(
  state: Skirmish,
  id: number,
  order: Order,
  written: Orders = {},
  actions: CharacterActions = {},
): Preview {
  const grid = GRIDS[state.rules]
  const round = state.round + 1
  const flyer = flyerWithId(state, id)
  const course = new Course(grid, flyer, order.move)
  const airspace = new Airspace(
    foreseenSorties(
      state,
      (other) => (other === flyer ? order : other.side === flyer.side ? written[other.id] : undefined),
      settleActions(state, actions),
    ),
  )
  const own = itemAt(airspace.sorties, id)
  const hazards = flyer.condition === 'flying' || order.move.climb > 0 ? hazardsFor(state, flyer) : undefined
  own.passesOnlyAtEnd = hazards?.allowsPassOnlyAtEnd(flyer, order.move) ?? false

  const foe = order.target === undefined ? undefined : airspace.sorties[order.target]
  const sighting = foe && sightingOf(round, own, foe, airspace)
  const surrenders = order.action === 'surrender' || (order.action === 'withdraw' && isCornered(flyer))
  const isAimedAmiss = order.target !== undefined && order.action !== 'land' && foe?.flyer.side !== foeOf(flyer.side)
  const plans = surrenders || isAimedAmiss ? [] : attackPlansOf(state, round, own, airspace)
  return {
    refusal: orderRefusal(state, flyer, order) ?? null,
    words: describeMove(state.rules, order.move),
    path: course.path,
    cells: cellsOf(grid, flyer, order.move),
    heading: course.end.heading,
    diving: dives(own),
    flyChecks: hazards?.checksFor(state, flyer, order.move) ?? [],
    range: sighting
      ? {
          now: Math.round(distance(flyer, foe.flyer)),
          closest: Math.round(Math.min(...sighting.approaches.map(({ feet }) => feet))),
        }
      : null,
    attempts: attemptsOf(state, own, plans),
    prospects: prospectsOf(round, airspace, own, plans),
  }
}
