// A novice's faults of aim. It also makes no use of height, a pack or a ram, and never hedges against a foe's moves.
import { distance } from '@shared/skirmish/geometry'
import type { Order } from '@shared/skirmish/order'
import type { Flyer } from '@shared/skirmish/state'
import { bestRange, usableArms } from './threat'

const ROUNDS_ON_ONE_FOE = 2
/** It opens fire within this many times its best range. */
const SURE_SHOT = 1.5

/** It turns from one foe to another, and so spreads its blows. */
export const fancyAmong = (flyer: Flyer, foes: readonly Flyer[], round: number): Flyer | undefined =>
  foes[(flyer.id + Math.floor(round / ROUNDS_ON_ONE_FOE)) % foes.length]

/** It goes by where its foe is now, and so misses the shots that come as they close. Characters judge for themselves. */
export function lateToFire(flyer: Flyer, foe: Flyer, order: Order): Order {
  const shooters = usableArms(flyer, foe)
    .filter(({ fighter, arm }) => !fighter.character && arm.weapon.kind !== 'breath')
    .map(({ fighter }) => fighter.seat)
  if (shooters.length === 0 || distance(flyer, foe) <= SURE_SHOT * (bestRange(flyer, foe) ?? 0)) return order
  return { ...order, fire: [...new Set(shooters)].map((seat) => ({ seat, arm: null })) }
}
