// Creatures that the wind beats out of the sky, in real voyages and in forecasts alike.
import type { Crash } from '@shared/skirmish/events'
import type { VoyagePlan } from '@shared/voyage/plan'
import { crashFrom } from '../skirmish/combat/crash'
import { hasNowhereToLand } from './company'
import type { Rolls } from './exposure'
import { counting, hurt, isDestroyed, isPast, PLUMMETS, type VoyageFlyer } from './flyer'
import { altitudeOf } from './sight'

const MOST_CRASHES = 200

/** Whether a day's flight, which the travellers began as `company`, has brought a flyer down. */
export const hasFallen = (
  was: VoyageFlyer,
  now: VoyageFlyer,
  plan: VoyagePlan,
  company: readonly VoyageFlyer[],
): boolean => hasNowhereToLand(plan, company) && !isDestroyed(now) && isPast(now, PLUMMETS) && !isPast(was, PLUMMETS)

/** Each creature that falls rolls its own crash. In a great flock, each roll stands for an equal part of it. */
export function crashesOf(
  flyer: VoyageFlyer,
  plan: VoyagePlan,
  { dice, key }: Rolls,
): { crash: Crash; after: VoyageFlyer }[] {
  const rolls = Math.min(flyer.count, MOST_CRASHES)
  const before = (one: number): number => Math.floor((one * flyer.count) / rolls)
  return Array.from({ length: rolls }, (_, one) => {
    const crash = crashFrom(altitudeOf(plan), flyer.faller, (purpose, count, sides) =>
      dice.roll(count, sides, [...key, one, purpose]),
    )
    return { crash, after: hurt(counting(flyer, before(one + 1) - before(one)), crash.damage) }
  })
}
