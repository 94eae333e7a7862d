import { estimateChance, type Chance } from '@shared/chance'
import { InputError } from '@shared/input-error'
import { itemAt, sumOf } from '@shared/lists'
import { bySide } from '@shared/side'
import { charactersIn, sideOf } from '@shared/skirmish/characters'
import type { PilotSkill } from '@shared/skirmish/pilot-skill'
import type { Forecast } from '@shared/skirmish/results'
import { MOST_RUNS, RULES } from '@shared/skirmish/rules'
import type { Setup } from '@shared/skirmish/setup'
import type { Skirmish } from '@shared/skirmish/state'
import { formatNumber } from '@shared/wording'
import { inBatches, type Job } from '../jobs/job'
import { aimOf } from './goals/verdict'
import { checkBothSidesFly, checkCanBegin, startSkirmish } from './skirmish'
import type { SKIRMISH_TASKS } from './tasks'
import { addTotals, noTotals, type Totals } from './trials'

/** The work of all the fights in one batch: enough to outweigh sending it, few enough to cancel at once. */
const WORK_PER_BATCH = 2000
/** So that even a short forecast streams in. */
const FEWEST_BATCHES = 16

/** Each new thread compiles the engine for itself, which takes about as long as this much work. */
export const WORK_WORTH_A_THREAD = 15_000
export const FEWEST_THREADS = 2

const chanceOf = (count: number, runs: number): Chance =>
  runs > 0 ? estimateChance(count, runs) : { share: 0, low: 0, high: 1 }

/** How much longer a side's orders take, roughly. An ace plays rounds ahead. */
const WORK_AT_SKILL: Record<PilotSkill, number> = { novice: 1, regular: 1, ace: 100 }

/** A rough measure of what one fight costs: its fighters and their arms, and who flies them. */
export const workOf = ({ flyers, pilots }: Skirmish): number =>
  sumOf(flyers, ({ side, fighters }) => WORK_AT_SKILL[pilots[side]] * sumOf(fighters, ({ arms }) => 1 + arms.length))

function summarise(state: Skirmish, totals: Totals, runsWanted: number): Forecast {
  const { wins, rounds, survivors, deaths, anyCharacterDies, goalMet } = totals
  const { goal } = state
  const runs = wins.a + wins.b + wins.undecided
  const mean = (counts: readonly number[]): number =>
    counts.reduce((total, fights, value) => total + fights * value, 0) / (runs || 1)
  return {
    rules: state.rules,
    pilots: state.pilots,
    runs,
    runsWanted,
    ...wins,
    anyCharacterDies,
    ...(goal && {
      goalMet: { side: goal.side, aim: aimOf(state, goal), fights: goalMet, chance: chanceOf(goalMet, runs) },
    }),
    chances: {
      ...bySide((side) => chanceOf(wins[side], runs)),
      undecided: chanceOf(wins.undecided, runs),
      anyCharacterDies: chanceOf(anyCharacterDies, runs),
    },
    rounds: [...rounds],
    meanRounds: mean(rounds),
    survivors: bySide((side) => [...survivors[side]]),
    meanSurvivors: bySide((side) => mean(survivors[side])),
    characters: charactersIn(state).map(({ flyer, fighter, character }) => {
      const { figures } = fighter
      const died = deaths[character.number] ?? 0
      return {
        name: figures.name,
        side: sideOf(flyer, fighter),
        player: figures.player,
        alreadyDead: fighter.hp === 0,
        deaths: died,
        chance: chanceOf(died, runs),
      }
    }),
  }
}

/** Plays a batch of each fight in turn, so that wherever it is stopped they have all had the same runs. */
async function forecastEach(
  states: readonly Skirmish[],
  runs: number,
  job: Job<typeof SKIRMISH_TASKS, Forecast[]>,
): Promise<Forecast[]> {
  for (const state of states) {
    if (state.round === 0) checkCanBegin(state)
    else checkBothSidesFly(state)
  }
  if (!Number.isInteger(runs) || runs < 1 || runs > MOST_RUNS) {
    throw new InputError(`A forecast takes from 1 to ${formatNumber(MOST_RUNS)} runs, not ${runs}`)
  }
  const fights = states.map((state) => ({ state, totals: noTotals() }))
  const soFar = (): Forecast[] => fights.map(({ state, totals }) => summarise(state, totals, runs))
  const batchSize = Math.ceil(Math.min(WORK_PER_BATCH / sumOf(states, workOf), runs / FEWEST_BATCHES))
  // A usual batch is over sooner than its thread could be replaced, but a single long fight is not waited for.
  const signal = sumOf(states, workOf) >= WORK_PER_BATCH ? job.signal : undefined
  const threads = Math.max(FEWEST_THREADS, Math.floor((runs * sumOf(states, workOf)) / WORK_WORTH_A_THREAD))
  const workers = { size: Math.min(job.workers.size, threads) }
  await inBatches({ ...job, workers }, { runs, batchSize }, async (firstRun, runCount) => {
    const batches: Totals[] = []
    try {
      for (const state of states)
        batches.push(await job.workers.run('skirmishTrials', { state, firstRun, runs: runCount }, signal))
    } catch (error) {
      if (signal?.aborted) return
      throw error
    }
    fights.forEach(({ totals }, index) => addTotals(totals, itemAt(batches, index)))
    job.onProgress?.(soFar())
  })
  return soFar()
}

/** Plays a fight to its end many times from where it stands. If cancelled, it gives the runs finished so far. */
export async function forecast(
  state: Skirmish,
  runs: number,
  job: Job<typeof SKIRMISH_TASKS, Forecast>,
): Promise<Forecast> {
  const onProgress = (progress: Forecast[]): void => job.onProgress?.(itemAt(progress, 0))
  return itemAt(await forecastEach([state], runs, { ...job, onProgress }), 0)
}

/** A forecast of one set-up under each flight system. */
export async function compareRules(
  setup: Setup,
  runs: number,
  job: Job<typeof SKIRMISH_TASKS, Forecast[]>,
): Promise<Forecast[]> {
  const starts = RULES.map((rules) => startSkirmish({ ...setup, rules }))
  return forecastEach(starts, runs, job)
}
