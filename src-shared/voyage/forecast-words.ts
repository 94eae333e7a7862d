// A voyage's forecast in words, for the screen and for its report.
import { formatDate } from '../calendar'
import { groupBy, itemAt } from '../lists'
import type { Table } from '../report/report'
import { capitalise, countOf, formatList, formatNumber, formatPercent } from '../wording'
import { isPerilous, type VoyageForecast } from './forecast'
import type { VoyagePlan } from './plan'
import { DIRECTIONS, FORCE_NAMES, FORCES, type Conduct } from './weather'

export interface Headline {
  readonly label: string
  readonly value: string
  readonly note: string
  readonly isGrave: boolean
}

const GRAVE_CHANCE = 0.05
const GRAVE_HULL_LOSS = 0.25

export const daysOn = ({ mouths }: VoyageForecast, carried = Infinity): number =>
  mouths === 0 ? Infinity : Math.floor(carried / mouths)

export function warningOf(forecast: VoyageForecast): string | undefined {
  if (!isPerilous(forecast)) return undefined
  if (forecast.days) return 'They are more likely to be lost than to arrive.'
  if (forecast.runs === null) return 'In this wind they will not arrive.'
  return `Not one of ${formatNumber(forecast.runs)} trial voyages arrived: only a rare run of fair weather would see them there.`
}

function riskHeadline({ losesAShip, losesACreature, hullNow, meanHullLeft }: VoyageForecast): Headline {
  // In a mixed fleet, whichever is the likelier.
  const isOfShips = losesAShip !== null && losesAShip >= (losesACreature ?? 0)
  const chance = (isOfShips ? losesAShip : losesACreature) ?? 0
  const now = hullNow < 1 ? `, from ${formatPercent(hullNow)} now` : ''
  return {
    label: `Wind takes a ${isOfShips ? 'ship' : 'creature'}`,
    value: formatPercent(chance),
    note: `${formatPercent(meanHullLeft)} of ${losesAShip === null ? 'Hit Dice' : 'hull'} left on average${now}`,
    isGrave: chance >= GRAVE_CHANCE || hullNow - meanHullLeft >= GRAVE_HULL_LOSS,
  }
}

export function headlinesOf(forecast: VoyageForecast, plan: VoyagePlan, today: number): Headline[] {
  const { days, mouths, neverArrives } = forecast
  const supply = (name: string, carried: number | undefined, chance: number): Headline | false =>
    carried !== undefined &&
    mouths > 0 && {
      label: `Runs out of ${name}`,
      value: formatPercent(chance),
      note: `Enough for ${countOf(daysOn(forecast, carried), 'day')}`,
      isGrave: chance >= GRAVE_CHANCE,
    }
  return [
    days !== null && {
      label: isPerilous(forecast) ? 'If they arrive' : 'Expected',
      value: formatDate(today + days.expected),
      note:
        days.early === days.late
          ? `In ${countOf(days.expected, 'day')}`
          : `${days.early} to ${days.late} days, nine times in ten`,
      isGrave: false,
    },
    riskHeadline(forecast),
    supply('water', plan.water, forecast.outOfWater),
    supply('food', plan.food, forecast.outOfFood),
    days !== null &&
      neverArrives > 0 && {
        label: 'Fails to arrive',
        value: formatPercent(neverArrives),
        note: 'Wrecked, fallen or grounded',
        isGrave: true,
      },
  ].filter((headline) => headline !== false)
}

const CONDUCT_WORDS: Record<Conduct, string> = {
  'press-on': 'press on',
  'heave-to': 'heave to',
  run: 'run before the wind',
  shelter: 'shelter',
}

/** Such as "Over sea they press on in a gale and heave to in a storm or worse." */
function describeConduct({ surface, winds }: VoyageForecast['conduct'][number]): string {
  const phrases = groupBy(winds, ({ conduct }) => conduct).map((alike) => {
    const { conduct, force } = itemAt(alike, 0)
    const isOrWorse = alike.length > 1 && alike.at(-1) === winds.at(-1)
    return `${CONDUCT_WORDS[conduct]} in a ${isOrWorse ? `${force} or worse` : alike.map((wind) => wind.force).join(' or ')}`
  })
  return phrases.length > 0 ? `Over ${surface} they ${formatList(phrases)}.` : ''
}

export const basisOf = ({ runs, conduct, mouths }: VoyageForecast): string =>
  [
    `${runs === null ? 'Exact odds' : `From ${formatNumber(runs)} trial voyages`}, fights aside.`,
    ...conduct.map(describeConduct).filter(Boolean),
    `Each day takes ${countOf(mouths, 'gallon')} of water and ${countOf(mouths, 'ration')}.`,
  ].join(' ')

export const milesTable = ({ miles }: VoyageForecast): Table => ({
  kind: 'table',
  head: ['Wind', ...DIRECTIONS.map((way) => `${capitalise(way)}wind`)],
  rows: FORCES.map((force) => [FORCE_NAMES[force], ...DIRECTIONS.map((way) => miles[force][way])]),
})
