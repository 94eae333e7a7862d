// An even fight can go more ways than could ever be counted. The likeliest are followed exactly, and the rest sampled.
import { itemAt } from '@shared/lists'
import { maxIndex } from 'd3'
import { chanceOf, follow, trunkOf, type Branch, type EngagementCourse } from './branches'
import { sampleOf } from './sample'
import type { Situation } from './situation'

/** With less chance than this left, the end of the tree is in reach, and worth this many times the steps. */
const NEARLY_DONE = { chance: 0.05, timesTheSteps: 5 }
/** Far below anything that a forecast shows. A standoff can repeat for ever, so most trees have no end. */
const NEGLIGIBLE = 1e-5

export interface Batch {
  readonly situation: Situation
  /** How many branches to follow exactly, before the rest are sampled. */
  readonly steps: number
  readonly firstSample: number
  readonly sampleCount: number
}

export interface Walk {
  /** Each with its true chance. */
  readonly exact: readonly EngagementCourse[]
  /** Each stands by itself for all the other courses. */
  readonly samples: readonly (readonly EngagementCourse[])[]
}

export function walkEngagement({ situation, steps, firstSample, sampleCount }: Batch): Walk {
  const exact: EngagementCourse[] = []
  const rest: Branch[] = [trunkOf(situation)]
  const stepsFor = (chanceLeft: number): number =>
    chanceLeft < NEGLIGIBLE ? 0 : steps * (chanceLeft < NEARLY_DONE.chance ? NEARLY_DONE.timesTheSteps : 1)
  for (let step = 0; step < stepsFor(chanceOf(rest)); step++) {
    const likeliest = maxIndex(rest, ({ chance }) => chance)
    const followed = follow(itemAt(rest.splice(likeliest, 1), 0))
    if (Array.isArray(followed)) rest.push(...followed)
    else exact.push(followed)
  }
  return { exact, samples: Array.from({ length: sampleCount }, (_, index) => sampleOf(rest, firstSample + index)) }
}
