import { sumOf } from '@shared/lists'
import { marginOf, type BattleForecast } from '@shared/plan/forecast'
import { clamp } from 'es-toolkit'
import { inBatches, type Job } from '../../jobs/job'
import type { Course } from './branches'
import { armsIn, type Situation } from './situation'
import { summarise } from './summary'
import type { PLANNING_TASKS } from './tasks'

/** The fewest from whose spread an interval can be judged. */
const FIRST_SAMPLES = 8
const MOST_SAMPLES = 2000
/** Every batch follows the likeliest branches again, so it takes some samples to be worth sending. */
const SAMPLES_IN_BATCH = { first: 4, later: 8 }

/** Fewer for large fleets, whose every step costs more. The least is enough for a first round between two. */
function exactStepsFor({ fleets: { a, b } }: Situation): number {
  const units = sumOf([...a, ...b], (fleet) => fleet.units.length)
  return clamp(Math.round(8000 / units), 26, 80)
}

/**
 * Samples until the win chances are known to `within`, and reports each rougher forecast on the way. The result does
 * not depend on the number of workers. When stopped it gives the last that it reported, or null.
 */
export async function forecast(
  situation: Situation,
  within: number,
  job: Job<typeof PLANNING_TASKS, BattleForecast>,
): Promise<BattleForecast | null> {
  const steps = exactStepsFor(situation)
  const samples: (readonly Course[])[] = []
  let exact: readonly Course[] = []
  let latest: BattleForecast | null = null

  for (let more = FIRST_SAMPLES; more > 0;) {
    const done = samples.length
    const batchSize = done === 0 ? SAMPLES_IN_BATCH.first : SAMPLES_IN_BATCH.later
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
    latest = summarise({ exact, samples }, armsIn(situation))
    more = samplesWanted(samples.length, marginOf(latest), within) - samples.length
    if (more > 0) job.onProgress?.(latest)
  }
  return latest
}

/** A margin falls with the root of the samples. They at most treble at a time, so that the forecast is seen to sharpen. */
function samplesWanted(done: number, margin: number, within: number): number {
  if (margin <= within) return done
  return Math.min(MOST_SAMPLES, clamp(Math.ceil(done * (margin / within) ** 2), done + FIRST_SAMPLES, 3 * done))
}
