import type { Spot } from '@shared/skirmish/geometry'
import type { Skirmish } from '@shared/skirmish/state'
import { reachableAt } from './advice'
import { runTrials } from './trials'

export const SKIRMISH_TASKS = {
  skirmishTrials: runTrials,
  skirmishReach: ({ state, flyer, altitude }: { state: Skirmish; flyer: number; altitude: number }): Spot[] =>
    reachableAt(state, flyer, altitude),
}
