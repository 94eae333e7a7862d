import { SEGMENTS } from '@shared/skirmish/rules'
import { bodyOf, isTargetable, takesOrders, type Flyer } from '@shared/skirmish/state'
import { contactSegment, MUTUAL_REACH, REACH } from '../combat/contact'
import { GRAPPLING_FEET, throwGrapnels, wantsGrapple } from '../combat/grapple'
import { fight, ram } from '../combat/melee'
import { plannedShots, shoot } from '../combat/shooting'
import type { Shot } from '../combat/shots'
import { landHits } from '../combat/wounds'
import { isShip } from '../flyer'
import type { Round, Sortie } from './round'

interface Pass {
  readonly own: Sortie
  readonly foe: Sortie
}

interface Timetable {
  readonly shots: Shot[]
  readonly passes: Pass[]
}

const canAct = (flyer: Flyer): boolean => takesOrders(flyer) && bodyOf(flyer).hp > 0

/** Launching and landing take the whole round. */
export const isAttacking = ({ order }: Sortie): boolean =>
  order.target !== undefined && order.action !== 'land' && order.action !== 'launch'

/** The segment in which a creature makes its pass, or a ship its attempt to ram or grapple. */
export function passSegment(own: Sortie, foe: Sortie): number | undefined {
  const { flyer, order, course } = own
  const reach = foe.order.target === flyer.id ? MUTUAL_REACH : REACH
  if (order.pass === null && !isShip(flyer)) return undefined
  if (!isShip(flyer)) return contactSegment(course, foe.course, reach, own.passesOnlyAtEnd ? SEGMENTS : 1)
  if (wantsGrapple(order)) return contactSegment(course, foe.course, GRAPPLING_FEET)
  return order.action === 'ram' ? contactSegment(course, foe.course, reach) : undefined
}

/** By segment. Most segments have nothing in them. */
function timetableOf(round: Round): (Timetable | undefined)[] {
  const timetable: (Timetable | undefined)[] = []
  const at = (segment: number): Timetable => (timetable[segment] ??= { shots: [], passes: [] })
  for (const own of round.sorties) {
    if (own.order.target === undefined || !isAttacking(own)) continue
    const foe = round.sortieOf(own.order.target)
    const segment = passSegment(own, foe)
    if (segment !== undefined) at(segment).passes.push({ own, foe })
    const willPass = segment !== undefined && !isShip(own.flyer)
    for (const shot of plannedShots(round.number, own, round.airspace, willPass))
      at(shot.moment.segment).shots.push(shot)
  }
  return timetable
}

function fightSegment(round: Round, { shots, passes }: Timetable): void {
  for (const shot of shots) if (canAct(shot.flyer)) shoot(round, shot)

  const made: Pass[] = []
  for (const pass of passes) {
    const { own, foe } = pass
    if (!canAct(own.flyer) || !isTargetable(foe.flyer)) continue
    if (!isShip(own.flyer)) {
      if (fight(round, own, foe, 'pass')) made.push(pass)
    } else if (own.order.action === 'ram') ram(round, own, foe)
    else throwGrapnels(round, own, foe)
  }
  for (const { own, foe } of made) if (canAct(foe.flyer)) fight(round, foe, own, 'strikeBack')
  landHits(round)
}

/** Every attack of the round, in order of time. */
export function fightSegments(round: Round): void {
  timetableOf(round).forEach((attacks, segment) => {
    round.segment = segment
    if (attacks) fightSegment(round, attacks)
  })
}
