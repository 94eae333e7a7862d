import { formatDate, shortDate } from '../calendar'
import { ofKind, type Told, type ToldOf } from '../chronicle/told'
import { describeHazard, nameEncounter } from '../chronicle/words/days'
import { isMarchIn } from '../chronicle/words/voyage'
import { itemAt } from '../lists'
import type { VoyageForecast } from '../voyage/forecast'
import { describeWind, DIRECTIONS, FORCES } from '../voyage/weather'
import { capitalise, countOf, formatNumber, formatPercent } from '../wording'
import { barChart } from './bar-chart'
import type { Chart, ChartSize } from './chart'
import type { LinePoint } from './line-chart'
import { markedLineChart } from './marked-line-chart'

/** Leaves room above the destination for markers. */
const HEADROOM = 1.12
const DIRECTION_INKS = { head: 'b', cross: 'neutral', tail: 'a' } as const
/** Days at either end of a forecast that are less likely than this share of the likeliest are not drawn. */
const TOO_SMALL_TO_SEE = 0.005

type Days = readonly ToldOf<'voyage-day'>[]

function progressChart(days: Days, encounters: readonly ToldOf<'encounter'>[]): Chart {
  const gone = isMarchIn(days) ? 'marched' : 'flown'
  const pointAt = ({ date, fact }: Days[number] | ToldOf<'encounter'>, words: string): LinePoint => ({
    x: fact.progress.days,
    y: fact.progress.flown,
    tip: `${formatDate(date)}: ${words}`,
  })
  const { progress, day } = itemAt(days, 0).fact
  const before = progress.flown - day.miles
  const start = {
    x: progress.days - 1,
    y: before,
    tip: progress.days === 1 ? 'Set out' : `${countOf(before, 'mile')} ${gone} already`,
  }
  const flown = days.map((entry) =>
    pointAt(entry, `${countOf(entry.fact.day.miles, 'mile')}, ${formatNumber(entry.fact.progress.flown)} in all`),
  )
  const hazards = days
    .filter(({ fact }) => fact.day.hazards.length > 0)
    .map((entry) => pointAt(entry, entry.fact.day.hazards.map(describeHazard).join(' ')))
  const { distance } = itemAt(days, days.length - 1).fact.progress
  return markedLineChart({
    title: 'Progress',
    description: `The miles ${gone} by the end of each day, with encounters and hazards marked`,
    x: { label: 'Day' },
    y: { label: 'Miles', domain: [0, distance * HEADROOM] },
    series: [{ label: `Miles ${gone}`, ink: 'a', points: [start, ...flown] }],
    markers: [
      {
        label: 'Encounter',
        ink: 'b',
        points: encounters.map((met) => pointAt(met, nameEncounter(met.fact.encounter))),
      },
      { label: 'Hazard', ink: 'accent', points: hazards },
    ],
  })
}

function windChart(days: Days): Chart {
  return barChart({
    title: 'Wind',
    description: 'The force and direction of each day’s wind',
    categories: days.map(({ fact }) => String(fact.progress.days)),
    categoryLabel: 'Day',
    y: {
      domain: [0, FORCES.length],
      ticks: FORCES.map((_, index) => index + 1),
      format: (level) => capitalise(itemAt(FORCES, level - 1)),
    },
    stacked: true,
    series: DIRECTIONS.map((direction) => ({
      label: `${capitalise(direction)}wind`,
      ink: DIRECTION_INKS[direction],
      bars: days.map(({ date, fact }) => {
        const { wind, halt } = fact.day
        if (wind?.direction !== direction) return null
        const tip = `${formatDate(date)}: ${describeWind(wind)}${halt ? `; ${halt.replace('-', ' ')}` : ''}`
        return { value: FORCES.indexOf(wind.force) + 1, tip }
      }),
    })),
  })
}

/** Of any days of one voyage. None if it has no days yet. */
export function voyageCharts(entries: readonly Told[]): Chart[] {
  const days = ofKind(entries, 'voyage-day')
  if (days.length === 0) return []
  return [progressChart(days, ofKind(entries, 'encounter')), ...(isMarchIn(days) ? [] : [windChart(days)])]
}

/** The chance of each date of arrival. Dates after `daysOfWater` are drawn apart. */
export function arrivalChart(
  { arrivals }: VoyageForecast,
  today: number,
  daysOfWater: number,
  size?: ChartSize,
): Chart {
  const least = Math.max(...arrivals) * TOO_SMALL_TO_SEE
  const [first, last] = [
    arrivals.findIndex((chance) => chance > least),
    arrivals.findLastIndex((chance) => chance > least),
  ]
  const shown = arrivals.map((chance, index) => ({ chance, day: index + 1 })).slice(first, last + 1)
  const series = [
    { label: 'Arrives', ink: 'a', holds: (day: number) => day <= daysOfWater },
    { label: 'Arrives out of water', ink: 'b', holds: (day: number) => day > daysOfWater },
  ] as const
  return barChart({
    title: 'Date of arrival',
    description: 'The chance of arriving on each date',
    categories: shown.map(({ day }) => shortDate(today + day)),
    categoryLabel: 'Date',
    y: { label: 'Chance', isShare: true },
    stacked: true,
    size,
    series: series
      .filter(({ holds }) => shown.some(({ day }) => holds(day)))
      .map(({ label, ink, holds }) => ({
        label,
        ink,
        bars: shown.map(({ chance, day }) => {
          const tip = `${formatDate(today + day)}, day ${day}: ${formatPercent(chance)}`
          return holds(day) && chance > 0 ? { value: chance, tip } : null
        }),
      })),
  })
}
