// The attacks that an order leads to. A round carries this plan out, and a preview shows it.
import { itemAt } from '@shared/lists'
import { SEGMENTS } from '@shared/skirmish/rules'
import type { Skirmish } from '@shared/skirmish/state'
import { bombingSegment } from '../combat/bombing'
import { contactSegment, MUTUAL_REACH, REACH } from '../combat/contact'
import { GRAPPLING_FEET, wantsGrapple } from '../combat/grapple'
import { plannedShots } from '../combat/shooting'
import { isShip } from '../flyer'
import type { Airspace } from './airspace'
import type { Sortie, AttackPlan } from './sortie'
import { blowSegment, declaredAttacks } from '../characters/attacks'
import { partition } from 'es-toolkit'

/** The segment in which a creature makes its pass, a ship its attempt to ram or grapple, or either drops its bombs. */
export function passSegment(own: Sortie, foe: Sortie, earliest = 1): number | undefined {
  const { flyer, order, course } = own
  if (order.action === 'bomb') return bombingSegment(course, foe.course, earliest)
  const reach = foe.order.target === flyer.id ? MUTUAL_REACH : REACH
  if (order.pass === null && !isShip(flyer)) return undefined
  if (!isShip(flyer)) return contactSegment(course, foe.course, reach, own.passesOnlyAtEnd ? SEGMENTS : earliest)
  if (wantsGrapple(order)) return contactSegment(course, foe.course, GRAPPLING_FEET, earliest)
  return order.action === 'ram' ? contactSegment(course, foe.course, reach, earliest) : undefined
}

/** When a plan's pass comes, now that a course has changed. */
export function retimedPass({ own, foe, striker }: AttackPlan, earliest: number): number | undefined {
  if (!striker) return passSegment(own, foe, earliest)
  const isBlow = own.declared.some(({ fighter, arm }) => fighter === striker.fighter && !arm)
  return isBlow ? blowSegment(own, foe, earliest) : undefined
}

/** Undefined if it attacks nobody: launching and landing take the whole round. */
function flyersPlan(round: number, own: Sortie, airspace: Airspace): AttackPlan | undefined {
  const { target, action } = own.order
  if (target === undefined || action === 'land' || action === 'launch') return undefined
  const foe = itemAt(airspace.sorties, target)
  const segment = passSegment(own, foe)
  const shots = plannedShots(
    round,
    own,
    foe,
    airspace,
    segment !== undefined && !isShip(own.flyer) && action !== 'bomb',
  )
  const [breaths, others] = partition(shots, ({ arm }) => arm.weapon.kind === 'breath')
  own.breathers = breaths.map(({ fighter }) => fighter)
  const shooters = others.map(({ fighter }) => fighter)
  return { own, foe, passSegment: segment, shots, shooters }
}

/** A flyer's own plan, then one for each character on it who has a target of their own. */
export function attackPlansOf(state: Skirmish, round: number, own: Sortie, airspace: Airspace): AttackPlan[] {
  if (own.flyer.fighters.some(({ character }) => character)) own.declared = declaredAttacks(state, round, airspace, own)
  const plan = flyersPlan(round, own, airspace)
  const plans = plan ? [plan] : []
  for (const attack of own.declared) if (attack.plan) plans.push(attack.plan)
  return plans
}
