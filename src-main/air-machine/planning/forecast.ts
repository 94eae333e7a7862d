import type { CampaignFleet } from '@shared/campaign/forces'
import { sumOf } from '@shared/lists'
import { marginOf, type BattleForecast } from '@shared/plan/forecast'
import { bySide, SIDES } from '@shared/side'
import { clamp } from 'es-toolkit'
import { inBatches, type Job } from '../../jobs/job'
import { condensed } from '../condense'
import { poolsOf } from '../pools'
import type { EngagementCourse } from './branches'
import { armsIn, type Situation } from './situation'
import { summarise } from './summary'
import type { PLANNING_TASKS } from './tasks'

const MOST_UNITS_KEPT_APART = 20
const MOST_SAMPLES = 2000
/** A first forecast is of so many batches, so that the interval rests on at least eight samples. */
const FIRST_BATCHES = 2

/**
 * Every batch follows the likeliest branches again before it samples. Where each step costs more it does less of both,
 * so that a first forecast comes soon, but its steps are always enough for the first round of a duel.
 */
function effortFor({ fleets: { a, b } }: Situation): { steps: number; batchSize: number } {
  const work = sumOf([...a, ...b], ({ units }) => units.length) * Math.max(a.length, b.length) ** 2
  return work <= 30 ? { steps: 80, batchSize: 7 } : { steps: clamp(Math.round(8000 / work), 26, 80), batchSize: 4 }
}

/**
 * A duel between long lists of ships is fought with one unit for each design, which is far quicker. Losses fall on pools,
 * so where each pool is one design that changes only which of its vessels take the odd casualties.
 */
function abridged(situation: Situation): Situation {
  const { a, b } = situation.fleets
  function abridge(fleet: CampaignFleet): CampaignFleet {
    if (fleet.units.length <= MOST_UNITS_KEPT_APART) return fleet
    const short = condensed(fleet) as CampaignFleet
    return short.units.length === poolsOf(short.units).length && short.units.length < fleet.units.length ? short : fleet
  }
  if (a.length + b.length > 2) return situation
  return { ...situation, fleets: bySide((side) => situation.fleets[side].map(abridge)) }
}

/**
 * Samples until the win chances are known to `within`, and reports each rougher forecast on the way. The result does
 * not depend on the number of workers. When stopped it gives the last that it reported, or null.
 */
export async function forecast(
  battle: Situation,
  within: number,
  job: Job<typeof PLANNING_TASKS, BattleForecast>,
): Promise<BattleForecast | null> {
  const situation = abridged(battle)
  const isAbridged = SIDES.some((side) => situation.fleets[side][0] !== battle.fleets[side][0])
  const { steps, batchSize } = effortFor(situation)
  const samples: (readonly EngagementCourse[])[] = []
  let exact: readonly EngagementCourse[] = []
  let latest: BattleForecast | null = null

  for (let more = FIRST_BATCHES * batchSize; more > 0;) {
    const done = samples.length
    try {
      await inBatches(job, { runs: more, batchSize }, async (first, sampleCount) => {
        const batch = { situation, steps, firstSample: done + first, sampleCount }
        const walk = await job.workers.run('walkEngagement', batch, job.signal)
        exact = walk.exact
        walk.samples.forEach((sample, index) => (samples[batch.firstSample + index] = sample))
      })
    } catch (error) {
      if (!job.signal?.aborted) throw error
    }
    if (job.signal?.aborted) break
    latest = { ...summarise({ exact, samples }), arms: armsIn(situation), isAbridged }
    more = samplesWanted(samples.length, marginOf(latest), within) - samples.length
    if (more > 0) job.onProgress?.(latest)
  }
  return latest
}

/** A margin falls with the root of the samples. They at most treble at a time, so that the forecast is seen to sharpen. */
function samplesWanted(done: number, margin: number, within: number): number {
  if (margin <= within) return done
  return Math.min(MOST_SAMPLES, clamp(Math.ceil(done * (margin / within) ** 2), Math.ceil(1.5 * done), 3 * done))
}
