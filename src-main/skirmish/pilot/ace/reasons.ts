import { distance } from '@shared/skirmish/geometry'
import type { Reason } from '@shared/skirmish/reason'
import { bodyOf, type Flyer } from '@shared/skirmish/state'
import { greatest } from 'd3'
import { MUTUAL_REACH } from '../../combat/contact'
import { dives } from '../../combat/melee'
import { isShip } from '../../flyer'
import type { Verdict } from './judge'

export interface Circumstances {
  readonly target: Flyer
  /** It is hunted, and has an escort to fight for it. */
  readonly isSheltered: boolean
  readonly isQuarry: boolean
  /** It goes for a friend whom the goal turns on. */
  readonly isMenace: boolean
  /** Some foe goes for the flyer itself. */
  readonly isHunted: boolean
  /** A friend goes for it too. */
  readonly isShared: boolean
}

/** The harm that an order avoids, if that is more than the harm that it does. */
function dangerAvoided({ exchange: chosen }: Verdict, { exchange: usual }: Verdict): Reason | undefined {
  const savings: [Reason | undefined, number][] = [
    [undefined, Math.max(0, chosen.gain)],
    ['avoidBlast', usual.blasts - chosen.blasts],
    ['avoidShots', usual.shots - chosen.shots],
    ['dodge', usual.blows - chosen.blows],
  ]
  return greatest(savings, ([, saved]: [Reason | undefined, number]) => saved)?.[0]
}

/** What most sets the order that was chosen apart from the regular's. */
export function reasonFor(chosen: Verdict, usual: Verdict, { target, ...foe }: Circumstances): Reason {
  const { sortie, exchange } = chosen
  const { flyer, order } = sortie
  const avoided = dangerAvoided(chosen, usual)
  if (avoided) return avoided
  if (exchange.gain <= 0 && foe.isSheltered) return 'shelter'
  const drawsOff = distance(sortie.course.finish, target) > distance(usual.sortie.course.finish, target) + MUTUAL_REACH
  if (exchange.gain <= 0 && foe.isHunted && drawsOff) return 'dodge'
  if (foe.isQuarry) return 'quarry'
  if (foe.isMenace) return 'guard'
  if (exchange.gain <= 0) return order.move.climb > 0 && !isShip(flyer) ? 'climb' : 'close'
  if (exchange.struck > 0 && (order.action === 'ram' || order.action === 'board')) return order.action
  if (2 * bodyOf(target).hp <= bodyOf(target).fullHp) return 'finish'
  if (exchange.struck > exchange.shot && dives(sortie)) return 'dive'
  if (foe.isShared) return 'join'
  return exchange.shot > exchange.struck ? 'shoot' : 'attack'
}
