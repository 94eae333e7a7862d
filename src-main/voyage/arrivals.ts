// The chance of arriving on each day: worked out exactly where the pace cannot change, and otherwise by flying.
import { InputError } from '@shared/input-error'
import { itemAt, sumOf } from '@shared/lists'
import type { FlightPlan } from '@shared/voyage/climate'
import { MOST_DAYS } from '@shared/voyage/voyage'
import type { WindForce } from '@shared/voyage/weather'
import { countOf } from '@shared/wording'
import { meanBy } from 'es-toolkit'
import { seededDice, type Dice } from '../dice/dice'
import { slowestOf } from './company'
import { conductIn, hoursOf } from './conduct'
import { isPast, MUST_LAND, speedOf } from './flyer'
import { milesInADay } from './pace'
import { convoyOf, trialFlyer, type Trial, type VoyageOutlook } from './trial'
import { isOminous, oddsOf, windChances } from './wind'

const NEGLIGIBLE = 1e-12
/** The work of exact odds grows as the square of the distance. */
const MOST_EXACT_MILES = 2000
const MOST_RUNS = 10_000
const FEWEST_RUNS = 10
/** Runs stop once this much work is done, so a long voyage or a vast fleet gets fewer. */
const MOST_EFFORT = 300_000
/** Every die comes up 1, which is the least damage. */
const LUCKY_DICE: Dice = { roll: (count) => count }

export interface Arrivals {
  readonly runs: number | null
  /** The chance of arriving on day 1, day 2 and so on. */
  readonly arrivals: number[]
  /** Likewise, the chance that the voyage ends on that day, one way or another. */
  readonly endings: number[]
  /** Left out if the weather can do no harm. */
  readonly toll?: { readonly losesAShip: number; readonly losesACreature: number; readonly meanHullLeft: number }
}

/** The odds are exact over a typed distance if nobody is hurt now, and no wind that they fly in can harm them. */
export function hasExactOdds({ flyers, plan, way, milesLeft }: VoyageOutlook): boolean {
  const isHarmless = (force: WindForce): boolean => {
    const conduct = conductIn(force, plan, flyers)
    return conduct === 'shelter' || (conduct === 'press-on' && plan.climate.winds[force].minutesPerPoint === null)
  }
  const winds = [false, true].flatMap((afterOminousDay) => windChances(plan, afterOminousDay))
  return (
    !way &&
    milesLeft <= MOST_EXACT_MILES &&
    flyers.every((flyer) => flyer.damage === 0 && !isPast(flyer, MUST_LAND)) &&
    winds.every(({ wind }) => isHarmless(wind.force))
  )
}

/** Follows the chance of every mileage, after an ominous day and after any other, from each day to the next. */
export function exactArrivals({ flyers, plan, milesLeft, yesterday }: VoyageOutlook): Arrivals {
  const [speed, hours, odds] = [speedOf(slowestOf(flyers)), hoursOf(plan, flyers), oddsOf(plan)]
  const outcomes = [false, true].map((afterOminousDay) =>
    windChances(plan, afterOminousDay).map(({ wind, chance }) => ({
      miles: conductIn(wind.force, plan, flyers) === 'shelter' ? 0 : milesInADay(plan.climate, wind, speed, hours),
      ominous: Number(isOminous(wind.force, odds)),
      chance,
    })),
  )
  let states = new Float64Array(2 * milesLeft)
  states[Number(isOminous(yesterday, odds))] = 1
  const arrivals: number[] = []
  while (arrivals.length < MOST_DAYS && states.some((chance) => chance > NEGLIGIBLE)) {
    const next = new Float64Array(states.length)
    let arriving = 0
    states.forEach((reached, state) => {
      if (reached <= NEGLIGIBLE) return
      for (const { miles, ominous, chance } of itemAt(outcomes, state % 2)) {
        const to = 2 * (Math.floor(state / 2) + miles) + ominous
        if (to < next.length) next[to] = (next[to] ?? 0) + reached * chance
        else arriving += reached * chance
      }
    })
    arrivals.push(arriving)
    states = next
  }
  return { runs: null, arrivals, endings: arrivals }
}

const isTyped = ({ wind }: FlightPlan): boolean => typeof wind === 'object'

/** Refuses a voyage that a typed wind would cut short with the best of luck. A rolled wind always leaves some hope. */
export function checkCanArrive(outlook: VoyageOutlook): void {
  if (!isTyped(outlook.plan)) return
  const { days, milesLeft, arrives, hasFalls } = trialFlyer(outlook)(LUCKY_DICE)
  // Those who fall at the very end have arrived if they live, which is for the dice to say.
  if (arrives || (milesLeft === 0 && hasFalls)) return
  const fate = days < MOST_DAYS ? `be lost on day ${days}` : `still be on their way after ${countOf(days, 'day')}`
  const where = milesLeft > 0 ? `${countOf(milesLeft, 'mile')} short` : 'in sight of the end'
  throw new InputError(`In this wind the travellers would ${fate}, ${where}, so the voyage can never arrive`)
}

export const isWindKnown = (outlook: VoyageOutlook): boolean => convoyOf(outlook).every(({ plan }) => isTyped(plan))

/** The trials have dice of their own, so a forecast gives away nothing of the coming weather. */
function trialsOf(outlook: VoyageOutlook): Trial[] {
  const fly = trialFlyer(outlook)
  const trials: Trial[] = []
  for (let effort = 0; trials.length < (effort < MOST_EFFORT ? MOST_RUNS : FEWEST_RUNS);) {
    const trial = fly(seededDice(`forecast ${trials.length}`))
    trials.push(trial)
    if (!trial.rolledDamage && isWindKnown(outlook)) break
    effort += trial.effort
  }
  return trials
}

export function sampledArrivals(outlook: VoyageOutlook): Arrivals {
  const trials = trialsOf(outlook)
  const length = Math.max(...trials.map(({ days }) => days))
  const byDay = (counted: readonly Trial[]): number[] => {
    const counts = Array<number>(length).fill(0)
    for (const { days } of counted) counts[days - 1] = itemAt(counts, days - 1) + 1
    return counts.map((count) => count / trials.length)
  }
  const shareThat = (befalls: (trial: Trial) => boolean): number =>
    sumOf(trials, (one) => Number(befalls(one))) / trials.length
  return {
    runs: trials.length === 1 ? null : trials.length,
    arrivals: byDay(trials.filter(({ arrives }) => arrives)),
    endings: byDay(trials),
    toll: {
      losesAShip: shareThat(({ losesAShip }) => losesAShip),
      losesACreature: shareThat(({ losesACreature }) => losesACreature),
      meanHullLeft: meanBy(trials, ({ hullLeft }) => hullLeft),
    },
  }
}

export interface ArrivalsRequest extends VoyageOutlook {
  readonly isExact: boolean
}

export const voyageArrivals = (request: ArrivalsRequest): Arrivals =>
  (request.isExact ? exactArrivals : sampledArrivals)(request)
