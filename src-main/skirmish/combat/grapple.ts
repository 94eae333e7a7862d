import { SIZES } from '@shared/fleet/skirmish-stats'
import { itemAt } from '@shared/lists'
import type { Order } from '@shared/skirmish/order'
import { bodyOf, isInTheOpen, type Flyer, type Skirmish } from '@shared/skirmish/state'
import { isShip } from '../flyer'
import type { RoundInPlay } from '../round/round'
import type { Sortie } from '../round/sortie'

export const GRAPPLING_FEET = 50
export const CHANCES_IN_SIX = 2

export const wantsGrapple = ({ action }: Order): boolean => action === 'grapple' || action === 'board'

export const constricts = (flyer: Flyer): boolean =>
  bodyOf(flyer).figures.fullAttack.some(({ effect }) => effect === 'constrict')

export const partnerOf = ({ flyers }: Skirmish, { grapple }: Flyer): Flyer | undefined =>
  grapple ? itemAt(flyers, grapple.with) : undefined

/** Why one flyer cannot grapple another, if it cannot. */
export function grappleObstacle(flyer: Flyer, target: Flyer): string | undefined {
  if (isShip(flyer) !== isShip(target)) return 'a ship grapples only ships, and a creature only creatures'
  if (flyer.grapple || target.grapple) return 'one of them is grappled already'
  if (flyer.condition !== 'flying' || !isInTheOpen(target)) return 'both must be flying'
  const sizesLarger = SIZES.indexOf(target.profile.size) - SIZES.indexOf(flyer.profile.size)
  return !isShip(flyer) && sizesLarger > 1 ? 'it is too large to hold' : undefined
}

/** Both stop where they are. Creatures, which can no longer use their wings, start to fall. */
export function seize(round: RoundInPlay, holder: Flyer, target: Flyer): void {
  if (grappleObstacle(holder, target)) return
  holder.grapple = { with: target.id, holder: true, boardingRounds: 0 }
  target.grapple = { with: holder.id, holder: false, boardingRounds: 0 }
  for (const flyer of [holder, target]) {
    const sortie = round.sortieOf(flyer.id)
    sortie.course.stopAfter(round.segment)
    round.halted.push(sortie)
    if (!isShip(flyer)) flyer.condition = 'falling'
  }
  round.skirmish.lastAttackIn = round.number
  round.note(holder, 'grapples', 0, target)
}

export function release(skirmish: Skirmish, flyer: Flyer): void {
  const partner = partnerOf(skirmish, flyer)
  if (partner) partner.grapple = flyer.grapple = null
}

function succeeds(round: RoundInPlay, flyer: Flyer, target: Flyer, attempt: 'grapple' | 'breakFree'): boolean {
  const roll = round.roll(flyer, bodyOf(flyer), { purpose: attempt, atMost: CHANCES_IN_SIX }, 1, 6)
  const passed = roll <= CHANCES_IN_SIX
  round.log?.add(flyer, 0, { kind: 'attempt', attempt, target: target.id, roll, passed })
  return passed
}

/** Ships grapple at once if both want it. */
export function throwGrapnels(round: RoundInPlay, { flyer }: Sortie, foe: Sortie): void {
  if (grappleObstacle(flyer, foe.flyer)) return
  const bothWantIt = wantsGrapple(foe.order) && foe.order.target === flyer.id
  if (bothWantIt || succeeds(round, flyer, foe.flyer, 'grapple')) seize(round, flyer, foe.flyer)
}

/** A creature that has the hold just lets go, as do two ships that both want to. */
export function breakFree(round: RoundInPlay, flyer: Flyer): void {
  const partner = partnerOf(round.skirmish, flyer)
  if (!partner) return
  const letsGo = isShip(flyer) ? round.sortieOf(partner.id).order.action === 'breakFree' : flyer.grapple?.holder
  if (letsGo) round.note(flyer, 'letsGo', 0, partner)
  if (letsGo || succeeds(round, flyer, partner, 'breakFree')) release(round.skirmish, flyer)
}
