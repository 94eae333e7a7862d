// `voyage --fleet`: one voyage, flown many times.
import { isArmy } from '@shared/army/army'
import { InputError } from '@shared/input-error'
import type { ClimateId } from '@shared/voyage/climate-id'
import { planSchema } from '@shared/voyage/plan'
import type { StormOrder } from '@shared/voyage/weather'
import type { Surface } from '@shared/war-map/war-map'
import { validate } from '@shared/validate'
import { countOf, formatNumber, formatPercent } from '@shared/wording'
import { loadFleet } from '../files/load-fleet'
import { BOOK_CLIMATE } from '../rules/climate'
import { crossingsOf, type Crossings } from '../voyage/crossings'
import { FLYING_HOURS, HOURS_WITH_WATCHES } from '../voyage/pace'
import { loadRules, type RulesFlags } from './rules-options'
import { freshSeed, noteOn, print, type Terminal } from './terminal'

export const USUAL_RUNS = 1000
export const MOST_RUNS = 100_000

export interface CrossingFlags extends RulesFlags {
  readonly distance?: number
  readonly hours?: number
  readonly climate: ClimateId
  readonly wind: 'rolled' | 'simplified'
  readonly over?: Surface
  readonly storms?: StormOrder
  readonly runs?: number
  readonly seed?: string
  readonly json?: boolean
}

function describe({ runs, arrived, meanDays, meanHullLeft, lostAShip, lostACreature }: Crossings): string[] {
  const share = (count: number): string => `${formatNumber(count)} (${formatPercent(count / runs)})`
  return [
    `  arrived in ${share(arrived)}${meanDays === null ? '' : `, after ${meanDays.toFixed(1)} days on average`}`,
    `  lost a ship in ${share(lostAShip)}, and a creature in ${share(lostACreature)}`,
    `  ended with ${formatPercent(meanHullLeft)} of its hull on average`,
  ]
}

export async function flyCrossings(file: string, flags: CrossingFlags, terminal: Terminal): Promise<void> {
  const { distance, hours, climate, wind, over = 'land', storms, runs = USUAL_RUNS, seed = freshSeed() } = flags
  if (distance === undefined) throw new InputError('Give --distance with --fleet')
  if (hours !== undefined && hours !== FLYING_HOURS && hours !== HOURS_WITH_WATCHES) {
    throw new InputError(`--hours: a fleet flies ${FLYING_HOURS} hours a day, or ${HOURS_WITH_WATCHES} with watches`)
  }
  const { climate: tables = BOOK_CLIMATE, designs } = await loadRules(flags)
  const fleet = await loadFleet(file, noteOn(terminal), designs)
  const { name, units } = fleet
  if (isArmy(fleet)) throw new InputError(`${file}: ${name} is an army, and only a fleet can fly a voyage`)
  if (hours === HOURS_WITH_WATCHES && !units.some(({ kind }) => kind === 'ship')) {
    throw new InputError('--hours: only a fleet with ships can stand watches')
  }
  const plan = validate(planSchema, {
    distance,
    overSea: over === 'sea',
    climateId: climate,
    wind,
    inStorms: storms,
    watches: hours !== FLYING_HOURS,
  })
  const crossings = crossingsOf(units, { ...plan, climate: tables }, runs, seed)
  const heading = `${name}, ${countOf(distance, 'mile')} over ${over}, ${countOf(runs, 'voyage')}. Seed ${seed}.`
  print(terminal, flags, { seed, ...crossings }, () => [heading, ...describe(crossings)].join('\n'))
}
