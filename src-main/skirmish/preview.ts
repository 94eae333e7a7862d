import { distance, type Spot } from '@shared/skirmish/geometry'
import { GRIDS, type Grid } from '@shared/skirmish/grid'
import { STAY, type Move, type Order } from '@shared/skirmish/order'
import type { Preview, Prospect } from '@shared/skirmish/preview'
import { isFit, type Fighter, type Flyer, type Skirmish } from '@shared/skirmish/state'
import { dives, meleeObstacle, meleeOf, ramOf } from './combat/melee'
import { chanceOfShot, orderedArms, plannedShots, sightingOf } from './combat/shooting'
import { shotWith, type Shot, type Sighting } from './combat/shots'
import type { Strike } from './combat/strike'
import { chanceOfRolling } from './combat/tables'
import { Course, straightOn } from './flight/course'
import { hazardsFor } from './flight/envelope'
import { Tracer } from './flight/tracer'
import { flyerWithId, isShip, nameOf } from './flyer'
import { describeMove } from './narration'
import { Airspace } from './round/airspace'
import { orderRefusal } from './round/check-order'
import { sortieOf } from './round/round'
import { isAttacking, passSegment } from './round/segments'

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

function prospectsOf(sighting: Sighting): Prospect[] {
  const { round, own, foe, airspace } = sighting
  const { flyer, order } = own
  const meets = passSegment(own, foe) !== undefined
  const planned = plannedShots(round, own, airspace, meets && !isShip(flyer))
  const who = (fighter: Fighter): Pick<Prospect, 'seat' | 'attacker'> => ({
    seat: fighter.seat,
    attacker: nameOf(flyer, fighter),
  })
  const refused = (fighter: Fighter, weapon: string, obstacle: string): Prospect => ({
    ...who(fighter),
    weapon,
    aim: null,
    chance: 0,
    obstacle,
  })
  const ofStrike = ({ fighter, harm, aim }: Strike): Prospect => {
    const shoots = planned.some((shot) => shot.fighter === fighter && shot.arm.weapon.kind !== 'breath')
    const unmet = order.pass === null ? 'it is ordered to make no pass' : 'it would not come within reach'
    const obstacle = !meets ? unmet : shoots && !isShip(flyer) ? 'it would shoot instead' : null
    return { ...who(fighter), weapon: harm.name, aim, chance: chanceOfRolling(aim.needed), obstacle }
  }
  const ofShot = (shot: Shot): Prospect => {
    const obstacle = planned.some(({ arm }) => arm === shot.arm) ? null : 'it is held back for another attack'
    return { ...who(shot.fighter), weapon: shot.arm.weapon.name, aim: shot.aim, chance: chanceOfShot(shot), obstacle }
  }

  function meleeProspects(fighter: Fighter): Prospect[] {
    const blow = fighter.figures.passes[0]?.[0]
    if (isShip(flyer) || !blow) return []
    const strikes = meleeOf(own, fighter, foe, { round, style: 'pass' })
    if (strikes.length > 0) return strikes.map(ofStrike)
    return [refused(fighter, blow.name, meleeObstacle(flyer, fighter) ?? 'it cannot hurt that target')]
  }

  const ram = order.action === 'ram' ? ramOf(own, foe.flyer) : undefined
  const attacks = flyer.fighters.filter(isFit).flatMap((fighter) => [
    ...meleeProspects(fighter),
    ...fighter.arms.map((arm) => {
      const shot = shotWith(sighting, fighter, arm, { despiteFriends: orderedArms(own, fighter) !== undefined })
      return typeof shot === 'string' ? refused(fighter, arm.weapon.name, shot) : ofShot(shot)
    }),
  ])
  return ram ? [ofStrike(ram), ...attacks] : attacks
}

/** What an order would lead to, if everyone else flew straight on and kept their targets. */
export function previewOrder(state: Skirmish, id: number, order: Order): Preview {
  const grid = GRIDS[state.rules]
  const flyer = flyerWithId(state, id)
  const course = new Course(grid, flyer, order.move)
  const onward = (other: Flyer): Course => straightOn(grid, flyerWithId(state, other.carrier ?? other.id))
  const own = sortieOf(flyer, order, flyer.carrier === null ? course : onward(flyer))
  const hazards = flyer.condition === 'flying' || order.move.climb > 0 ? hazardsFor(state, flyer) : undefined
  own.passesOnlyAtEnd = hazards?.allowsPassOnlyAtEnd(flyer, order.move) ?? false

  const all = state.flyers.map((other) =>
    other === flyer ? own : sortieOf(other, { move: STAY, target: other.target ?? undefined }, onward(other)),
  )
  const foe = order.target === undefined ? undefined : all[order.target]
  const sighting = foe && sightingOf(state.round + 1, own, foe, new Airspace(all))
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
    prospects: sighting && isAttacking(own) && foe.flyer.side !== flyer.side ? prospectsOf(sighting) : [],
  }
}
