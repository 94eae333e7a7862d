// The chance of arriving on each day: worked out exactly where the pace cannot change, and otherwise by flying.
import { InputError } from '@shared/input-error'
import { groupBy, itemAt, sumOf } from '@shared/lists'
import type { Plan } from '@shared/voyage/plan'
import { MOST_DAYS } from '@shared/voyage/voyage'
import type { Force, Wind } from '@shared/voyage/weather'
import { countOf } from '@shared/wording'
import { seededDice } from '../dice/dice'
import { mendForADay, type Progress } from '../time/repair'
import { flyForADay, isLost, rested, shelterOf, sheltersFrom } from './flight'
import { isDestroyed, isPast, MUST_LAND, speedOf, type Flyer } from './flyer'
import { everyWind, isRough, rollWind } from './wind'

const NEGLIGIBLE = 1e-12
const MOST_RUNS = 10_000
const FEWEST_RUNS = 50
/** Runs stop once so many flyer-days have been flown, so a long voyage or a vast fleet gets fewer. */
const EFFORT = 400_000
/** The trials have dice of their own, so a forecast gives away nothing of the coming weather. */
const DICE = seededDice('forecast')

export interface Prospects {
  readonly flyers: readonly Flyer[]
  readonly plan: Plan
  readonly milesLeft: number
  readonly yesterday?: Force
  readonly progress: Progress
  readonly repairPercent: number
}

export interface Arrivals {
  readonly runs: number | null
  /** The chance of arriving on day 1, day 2 and so on. */
  readonly arrivals: number[]
  /** Likewise, the chance that the voyage ends on that day, one way or another. */
  readonly endings: number[]
}

/** The pace holds if nobody is slowed now, and no wind that they fly in can harm them. */
export function keepsPace({ flyers, plan }: Prospects): boolean {
  const shelter = shelterOf(plan, flyers)
  const isHarmless = (wind: Wind): boolean => !isRough(wind.force) || sheltersFrom(wind, shelter)
  return (
    everyWind(plan.wind, true).every(isHarmless) &&
    flyers.every((flyer) => speedOf(flyer) === flyer.airSpeed && !isPast(flyer, MUST_LAND))
  )
}

/** Follows the chance of every mileage, after a calm day and after a rough one, from each day to the next. */
export function exactArrivals({ flyers, plan, milesLeft, yesterday }: Prospects): Arrivals {
  const outcomes = [false, true].map((afterRoughDay) => {
    const winds = everyWind(plan.wind, afterRoughDay)
    return groupBy(winds, ({ force, direction }) => force + direction).map((alike) => {
      const wind = itemAt(alike, 0)
      const { miles } = flyForADay(flyers, plan, wind, milesLeft)
      return { miles, rough: Number(isRough(wind.force)), chance: alike.length / winds.length }
    })
  })
  let states = new Float64Array(2 * milesLeft)
  states[Number(isRough(yesterday))] = 1
  const arrivals: number[] = []
  while (arrivals.length < MOST_DAYS && states.some((chance) => chance > NEGLIGIBLE)) {
    const next = new Float64Array(states.length)
    let arriving = 0
    states.forEach((reached, state) => {
      if (reached <= NEGLIGIBLE) return
      for (const { miles, rough, chance } of itemAt(outcomes, state % 2)) {
        const to = 2 * (Math.floor(state / 2) + miles) + rough
        if (to < next.length) next[to] = (next[to] ?? 0) + reached * chance
        else arriving += reached * chance
      }
    })
    arrivals.push(arriving)
    states = next
  }
  return { runs: null, arrivals, endings: arrivals }
}

function flyOnce(prospects: Prospects, run: number): { days: number; milesLeft: number } {
  const { plan, repairPercent } = prospects
  let { flyers, milesLeft, yesterday, progress } = prospects
  let days = 0
  while (milesLeft > 0 && days < MOST_DAYS && !isLost(flyers, plan)) {
    const mended = mendForADay(flyers, progress, { inPort: false, percent: repairPercent })
    const wind = rollWind(plan.wind, yesterday, DICE, [run, ++days])
    const flight = flyForADay(
      mended.hulls.map((flyer) => rested(flyer, 1)),
      plan,
      wind,
      milesLeft,
    )
    flyers = flight.flyers.filter((flyer) => !isDestroyed(flyer))
    milesLeft -= flight.miles
    yesterday = wind.force
    progress = mended.progress
  }
  return { days, milesLeft }
}

/** One of each kind of flyer. Units are renamed by number, as a record with such keys is far quicker to copy each day. */
function simplified(prospects: Prospects): Prospects {
  const { flyers, progress } = prospects
  const unlike = groupBy(flyers, ({ unitId, name, ...figures }) => JSON.stringify(figures)).map((alike) =>
    itemAt(alike, 0),
  )
  const ids = [...new Set(unlike.map(({ unitId }) => unitId))]
  const patched = Object.fromEntries(ids.map((id, index) => [index, progress.patched[id] ?? 0]))
  return {
    ...prospects,
    flyers: unlike.map((flyer) => ({ ...flyer, unitId: String(ids.indexOf(flyer.unitId)) })),
    progress: { ...progress, patched },
  }
}

/** A typed wind leaves nothing to chance, so one trial tells all. */
const isForegone = ({ wind }: Plan): boolean => typeof wind === 'object'

/** Refuses a voyage whose end is foregone, and is not arrival. While the wind is rolled there is always some hope. */
export function checkCanArrive(prospects: Prospects): void {
  if (!isForegone(prospects.plan)) return
  const { days, milesLeft } = flyOnce(simplified(prospects), 0)
  if (milesLeft === 0) return
  const fate = days < MOST_DAYS ? `be lost on day ${days}` : `still be on their way after ${countOf(days, 'day')}`
  throw new InputError(
    `In this wind the travellers would ${fate}, ${countOf(milesLeft, 'mile')} short, so the voyage can never arrive`,
  )
}

export function sampledArrivals(prospects: Prospects): Arrivals {
  const trial = simplified(prospects)
  const isExact = isForegone(prospects.plan)
  const voyages: ReturnType<typeof flyOnce>[] = []
  for (let effort = 0; voyages.length < (isExact ? 1 : effort < EFFORT ? MOST_RUNS : FEWEST_RUNS);) {
    const voyage = flyOnce(trial, voyages.length)
    voyages.push(voyage)
    effort += voyage.days * trial.flyers.length
  }
  const length = Math.max(...voyages.map(({ days }) => days))
  const byDay = (counted: typeof voyages): number[] =>
    Array.from({ length }, (_, day) => sumOf(counted, ({ days }) => Number(days === day + 1)) / voyages.length)
  return {
    runs: isExact ? null : voyages.length,
    arrivals: byDay(voyages.filter(({ milesLeft }) => milesLeft === 0)),
    endings: byDay(voyages),
  }
}
