import { formatDate, shortDate } from '../calendar'
import { itemAt } from '../lists'
import type { Forecast } from '../voyage/forecast'
import type { Day, VoyageRecord } from '../voyage/voyage'
import { describeWind, DIRECTIONS, FORCES } from '../voyage/weather'
import { capitalise, countOf, formatNumber, formatPercent } from '../wording'
import { barChart } from './bar-chart'
import type { Chart, Size } from './chart'
import type { LinePoint } from './line-chart'
import { markedLineChart } from './marked-line-chart'

/** Leaves room above the destination for markers. */
const HEADROOM = 1.12
const DIRECTION_INKS = { head: 'b', cross: 'neutral', tail: 'a' } as const
/** Days at either end of a forecast that are less likely than this share of the likeliest are not drawn. */
const TOO_SMALL_TO_SEE = 0.005

function progressChart({ days, plan }: VoyageRecord): Chart {
  let flown = 0
  const points = days.map((day, index) => ({ day, x: index + 1, y: (flown += day.miles) }))
  const marked = (say: (day: Day) => string | undefined): LinePoint[] =>
    points.flatMap(({ day, x, y }) => {
      const words = say(day)
      return words ? [{ x, y, tip: `${formatDate(day.date)}: ${words}` }] : []
    })
  const progress = points.map(({ day, x, y }) => ({
    x,
    y,
    tip: `${formatDate(day.date)}: ${countOf(day.miles, 'mile')}, ${formatNumber(y)} in all`,
  }))
  return markedLineChart({
    title: 'Progress',
    description: 'The miles flown by the end of each day, with encounters and hazards marked',
    x: { label: 'Day' },
    y: { label: 'Miles', domain: [0, plan.distance * HEADROOM] },
    series: [{ label: 'Miles flown', ink: 'a', points: [{ x: 0, y: 0, tip: 'Set out' }, ...progress] }],
    markers: [
      {
        label: 'Encounter',
        ink: 'b',
        points: marked(({ encounter }) => encounter && `${encounter.count} × ${encounter.name}`),
      },
      { label: 'Hazard', ink: 'accent', points: marked(({ events }) => events.join(' ')) },
    ],
  })
}

function windChart({ days }: VoyageRecord): Chart {
  return barChart({
    title: 'Wind',
    description: 'The force and direction of each day’s wind',
    categories: days.map((_, index) => String(index + 1)),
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
      bars: days.map(({ date, wind, halt }) => {
        const tip = `${formatDate(date)}: ${describeWind(wind)}${halt ? `; ${halt}` : ''}`
        return wind.direction === direction ? { value: FORCES.indexOf(wind.force) + 1, tip } : null
      }),
    })),
  })
}

export const voyageCharts = (voyage: VoyageRecord): Chart[] => [progressChart(voyage), windChart(voyage)]

/** The chance of each date of arrival. Dates after `daysOfWater` are drawn apart. */
export function arrivalChart({ arrivals }: Forecast, today: number, daysOfWater: number, size?: Size): Chart {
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
    y: { label: 'Chance', format: (percent) => `${formatNumber(percent)}%` },
    stacked: true,
    size,
    series: series
      .filter(({ holds }) => shown.some(({ day }) => holds(day)))
      .map(({ label, ink, holds }) => ({
        label,
        ink,
        bars: shown.map(({ chance, day }) => {
          const tip = `${formatDate(today + day)}, day ${day}: ${formatPercent(chance)}`
          return holds(day) && chance > 0 ? { value: 100 * chance, tip } : null
        }),
      })),
  })
}
