import { FATIGUES, type Fatigue } from '@shared/fleet/fleet'
import { itemAt } from '@shared/lists'
import type { Plan } from '@shared/voyage/plan'

type Stores = Pick<Plan, 'water' | 'food'>

/** A gallon and a ration each. A day with too little of either is a day without. */
export function consume(stores: Stores, mouths: number): { left: Stores; lacking: (keyof Stores)[] } {
  const less = (carried?: number): number | undefined => carried && Math.max(0, carried - mouths)
  return {
    left: { water: less(stores.water), food: less(stores.food) },
    lacking: (['water', 'food'] as const).filter((supply) => (stores[supply] ?? Infinity) < mouths),
  }
}

/** Moderate on the second day without, and serious on the third, unless it is worse already. */
export const fatigueAfter = (daysWithout: number, fatigue: Fatigue): Fatigue =>
  itemAt(FATIGUES, Math.max(FATIGUES.indexOf(fatigue), Math.min(daysWithout, FATIGUES.length) - 1))
