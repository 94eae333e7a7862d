// How flyers fare together: who is aloft, where they can land, and who sets the pace.
import type { VoyagePlan } from '@shared/voyage/plan'
import { partDamageAfterRest } from '../time/repair'
import { isDestroyed, isPast, isShip, MUST_LAND, PLUMMETS, speedOf, withState, type VoyageFlyer } from './flyer'

/** With no deck or ground to land on, a creature struggles on until it falls. */
export const hasNowhereToLand = (plan: VoyagePlan, flyers: readonly VoyageFlyer[]): boolean =>
  plan.overSea && !flyers.some(isShip)

export const landTogether = (plan: VoyagePlan, flyers: readonly VoyageFlyer[]): boolean =>
  !plan.overSea && !flyers.some(isShip)

/** The share of its hit points that a creature can lose and stay on the wing. */
export const limitFor = (plan: VoyagePlan, flyers: readonly VoyageFlyer[]): number =>
  hasNowhereToLand(plan, flyers) ? PLUMMETS : MUST_LAND

export const isAloft = (flyer: VoyageFlyer, limit: number): boolean => !isDestroyed(flyer) && !isPast(flyer, limit)

/** Those still on the wing. The rest are on a ship's deck, or carried by their companions. */
export function aloftAmong(flyers: readonly VoyageFlyer[], plan: VoyagePlan): VoyageFlyer[] {
  const limit = limitFor(plan, flyers)
  return flyers.filter((flyer) => isAloft(flyer, limit))
}

/** Whether the voyage can go no further, however long it waits. */
export function isLost(flyers: readonly VoyageFlyer[], plan: VoyagePlan): boolean {
  const limit = limitFor(plan, flyers)
  return plan.overSea ? !flyers.some((flyer) => isAloft(flyer, limit)) : flyers.every(isDestroyed)
}

export const slowestOf = (flyers: readonly VoyageFlyer[]): VoyageFlyer =>
  flyers.reduce((slowest, flyer) => (speedOf(flyer) < speedOf(slowest) ? flyer : slowest))

/** After a day's healing of hurts of less than a whole Hit Die. Whole ones heal with the fleet's other damage. */
export const rested = (flyer: VoyageFlyer): VoyageFlyer =>
  isShip(flyer) || flyer.strain === 0
    ? flyer
    : withState(
        flyer,
        flyer.count,
        flyer.damage,
        partDamageAfterRest(flyer, flyer.strain / flyer.hitPoints) * flyer.hitPoints,
      )
