// The automatic pilot. It sees what a player sees, never the other side's orders, and makes the same legal moves.
import { itemAt } from '@shared/lists'
import { distance } from '@shared/skirmish/geometry'
import { GRIDS } from '@shared/skirmish/grid'
import type { Orders } from '@shared/skirmish/input'
import { STAY, type Move, type Order } from '@shared/skirmish/order'
import { bodyOf, isFighting, isFit, isTargetable, takesOrders, type Flyer, type Skirmish } from '@shared/skirmish/state'
import { boardingEdge } from '../combat/boarding'
import { MUTUAL_REACH, REACH } from '../combat/contact'
import { GRAPPLING_FEET, grappleObstacle, partnerOf } from '../combat/grapple'
import { Course, straightOn } from '../flight/course'
import { Envelope } from '../flight/envelope'
import { damageOf, flyerWithId, hasQuirk, isShip, speedOf } from '../flyer'
import { Radar } from '../radar'
import { wingLimits } from '../round/falling'
import { ESCAPE_FEET } from '../round/play'
import { canHover, closeWith, flee, intercept, loiter, standOff } from './flying'
import { bestRange, canBoard, canHarm, canMelee, heaviestPass, usableArms } from './threat'

/** It keeps its target until another is this much nearer. */
const LOYALTY = 1.5
/** The lead in a boarding action at which a ship seeks one, or shuns one. */
const BOARDING_EDGE = 15
/** A demon drags down only prey that is within three rounds of the ground. */
const DRAGGING_HEIGHT = 900

const hasRider = (flyer: Flyer, test: (figures: Flyer['fighters'][number]['figures']) => boolean): boolean =>
  !isShip(flyer) && flyer.fighters.some((rider) => rider.seat > 0 && isFit(rider) && test(rider.figures))

/** A wounded mount carries a named rider away if one more pass could drop them both from the sky. */
function mustSaveRider(flyer: Flyer, foe: Flyer): boolean {
  const body = bodyOf(flyer)
  if (damageOf(body) === 0 || !hasRider(flyer, ({ kind }) => kind === 'character')) return false
  return damageOf(body) + heaviestPass(foe) > Math.min(body.fullHp - 1, wingLimits(flyer).glides)
}

/** Those who shoot better than they bite keep their distance, as does a mount whose rider would fall in a melee. */
function prefersRange(flyer: Flyer, foe: Flyer): boolean {
  const arms = usableArms(flyer, foe)
  if (arms.length === 0) return false
  if (!canMelee(flyer, foe) || hasRider(flyer, ({ unstrapped }) => unstrapped)) return true
  return arms.some(({ fighter, arm }) => fighter.seat === 0 && arm.weapon.kind !== 'breath')
}

/** Gives orders for one round. Each depends only on the state, and not on which other flyers it is asked about. */
export class Pilot {
  private readonly radar: Radar
  private readonly targets: (Flyer | null | undefined)[]
  private readonly expected: (Course | undefined)[]

  constructor(private readonly skirmish: Skirmish) {
    this.radar = new Radar(skirmish)
    this.targets = Array<undefined>(skirmish.flyers.length)
    this.expected = Array<undefined>(skirmish.flyers.length)
  }

  /** Sends a flyer after a foe that it might not have chosen. */
  assign(flyer: Flyer, foe: Flyer): void {
    this.targets[flyer.id] = foe
  }

  orderFor(flyer: Flyer): Order {
    const partner = partnerOf(this.skirmish, flyer)
    if (partner) return grappledOrder(flyer, partner)
    if (flyer.condition === 'aboard') return flyer.withdrawing ? { move: STAY } : { move: STAY, action: 'launch' }

    const envelope = new Envelope(this.skirmish, flyer, true)
    const foe = this.targetOf(flyer)
    if (!foe || flyer.withdrawing) return this.retreat(envelope)
    if (mustSaveRider(flyer, foe)) return { move: flee(envelope, foe), action: 'withdraw' }

    const course = this.expectedCourse(foe)
    if (isShip(flyer)) return this.shipOrder(envelope, foe, course)
    const order: Order = { move: this.creatureMove(envelope, foe, course), target: foe.id }
    if (hasQuirk(flyer, 'dragsDown') && flyer.z <= DRAGGING_HEIGHT && !grappleObstacle(flyer, foe))
      order.action = 'grapple'
    return order
  }

  private targetOf(flyer: Flyer): Flyer | null {
    let target = this.targets[flyer.id]
    if (target !== undefined) return target
    target = this.radar.nearestFoe(flyer, (foe) => canHarm(flyer, foe)) ?? null
    const last = flyer.target === null ? undefined : itemAt(this.skirmish.flyers, flyer.target)
    if (target && last && last !== target && last.condition === 'flying' && isFighting(last) && canHarm(flyer, last)) {
      if (distance(flyer, last) <= LOYALTY * distance(flyer, target) + MUTUAL_REACH) target = last
    }
    return (this.targets[flyer.id] = target)
  }

  private reachAgainst(flyer: Flyer, foe: Flyer): number {
    return this.targetOf(foe) === flyer ? MUTUAL_REACH : REACH
  }

  /** Its guess at a foe's move: that the foe goes for its own target as if that would fly straight on. */
  private expectedCourse(foe: Flyer): Course {
    return (this.expected[foe.id] ??= this.guessCourse(foe))
  }

  private guessCourse(foe: Flyer): Course {
    const grid = GRIDS[this.skirmish.rules]
    const prey = isShip(foe) ? null : this.targetOf(foe)
    if (!prey) return straightOn(grid, foe)
    return new Course(
      grid,
      foe,
      this.creatureMove(new Envelope(this.skirmish, foe, true), prey, straightOn(grid, prey)),
    )
  }

  private creatureMove(envelope: Envelope, foe: Flyer, course: Course): Move {
    const { flyer } = envelope
    const range = prefersRange(flyer, foe) ? bestRange(flyer, foe) : undefined
    if (range !== undefined) return standOff(envelope, course, range)
    const reach = this.reachAgainst(flyer, foe)
    const canTradeBlows = foe.speed === 0 && distance(flyer, foe) <= reach && canHover(envelope)
    return canTradeBlows ? loiter(envelope, foe) : (intercept(envelope, course, reach) ?? closeWith(envelope, course))
  }

  private shipOrder(envelope: Envelope, foe: Flyer, course: Course): Order {
    const { flyer } = envelope
    const second = this.radar.nearestFoe(flyer, (other) => other !== foe)
    const targets = { target: foe.id, ...(second && { secondTarget: second.id }) }
    const range = bestRange(flyer, foe)

    const seeksBoarding = canBoard(flyer, foe) && (range === undefined || boardingEdge(flyer, foe) >= BOARDING_EDGE)
    const seeksRam = flyer.profile.ram !== null && speedOf(flyer) > 0 && (isShip(foe) || range === undefined)
    if (
      seeksBoarding &&
      !grappleObstacle(flyer, foe) &&
      (!seeksRam || (flyer.target === foe.id && damageOf(bodyOf(foe)) > 0))
    ) {
      return {
        move: intercept(envelope, course, GRAPPLING_FEET) ?? closeWith(envelope, course),
        ...targets,
        action: 'board',
      }
    }
    if (!seeksRam) return { move: standOff(envelope, course, range ?? GRAPPLING_FEET), ...targets }
    const move = intercept(envelope, course, this.reachAgainst(flyer, foe)) ?? closeWith(envelope, course)
    return { move, ...targets, ...(move.legs.some(({ steps }) => steps > 0) && { action: 'ram' }) }
  }

  /** With nobody that it can hurt it runs, and gives up the fight once it is clear. */
  private retreat(envelope: Envelope): Order {
    const { flyer } = envelope
    const threat = this.radar.nearestFoe(flyer)
    if (!threat) return { move: loiter(envelope, flyer) }
    const isClear = !flyer.withdrawing && distance(flyer, threat) >= ESCAPE_FEET
    return { move: flee(envelope, threat), ...(isClear && { action: 'withdraw' }) }
  }
}

function grappledOrder(flyer: Flyer, partner: Flyer): Order {
  const order = { move: STAY, target: partner.id }
  if (isShip(flyer)) {
    const boards = canBoard(flyer, partner) && boardingEdge(flyer, partner) > -BOARDING_EDGE
    return { ...order, action: boards ? 'board' : 'breakFree' }
  }
  const survivesTheFall =
    hasQuirk(flyer, 'dragsDown') || bodyOf(flyer).figures.fullAttack.some(({ effect }) => effect === 'constrict')
  return flyer.grapple?.holder && survivesTheFall ? order : { ...order, action: 'breakFree' }
}

/** The pilot's orders for those of these flyers that take any. Given a target, all who are its foes go for it. */
export function pilotOrders(state: Skirmish, ids: readonly number[], target?: number): Orders {
  const pilot = new Pilot(state)
  const flyers = ids.map((id) => flyerWithId(state, id)).filter(takesOrders)
  const foe = target === undefined ? undefined : flyerWithId(state, target)
  for (const flyer of flyers) if (foe && foe.side !== flyer.side && isTargetable(foe)) pilot.assign(flyer, foe)
  return Object.fromEntries(flyers.map((flyer) => [flyer.id, pilot.orderFor(flyer)]))
}
