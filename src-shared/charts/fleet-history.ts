import { DAYS_IN_YEAR, formatDate, formatSpan, shortDate } from '../calendar'
import type { FleetMark } from '../campaign/entry-header'
import type { EntryHeader } from '../campaign/log-entry'
import { FATIGUES } from '../fleet/fleet'
import { groupBy, itemAt, sumOf } from '../lists'
import { formatNumber } from '../wording'
import { barChart } from './bar-chart'
import type { Chart } from './chart'
import { dateAxis } from './date-axis'
import { FATIGUE_AXIS } from './fatigue-axis'
import { lineChart, type LinePoint } from './line-chart'

type Logged = Pick<EntryHeader, 'date' | 'title' | 'fleets'>

/** A fleet as one entry left it. Entries of one day are spread across it by `x`. */
interface Moment extends FleetMark {
  readonly date: number
  readonly title: string
  readonly x: number
}

const MOST_POINTS = 240
const MOST_BARS = 24
const MEASURES = [
  { figure: 'hull', lost: 'hullLost', label: 'Hull', ink: 'accent' },
  { figure: 'people', lost: 'peopleLost', label: 'People', ink: 'neutral' },
] as const

function momentsOf(headers: readonly Logged[], fleetId: string): Moment[] {
  const marks = headers.flatMap(({ date, title, fleets }) =>
    fleets.filter(({ id }) => id === fleetId).map((mark) => ({ ...mark, date, title })),
  )
  return groupBy(marks, ({ date }) => String(date)).flatMap((day) =>
    day.map((mark, index) => ({ ...mark, x: mark.date + (index + 1) / (day.length + 1) })),
  )
}

/** Cuts a list into at most so many runs of equal length. */
function runsOf<Item>(items: readonly Item[], most: number): Item[][] {
  const length = Math.ceil(items.length / most)
  return Array.from({ length: Math.ceil(items.length / (length || 1)) }, (_, run) =>
    items.slice(run * length, (run + 1) * length),
  )
}

/** A long history keeps the highest and the lowest point of each stretch, so that no dip is lost. */
function pointsOf(
  moments: readonly Moment[],
  valueOf: (moment: Moment) => number,
  say: (y: number) => string,
): LinePoint[] {
  const extremes = (run: Moment[]): Moment[] => {
    const sorted = run.toSorted((one, other) => valueOf(one) - valueOf(other))
    return run.filter((moment) => moment === sorted[0] || moment === sorted.at(-1) || moment === moments.at(-1))
  }
  return runsOf(moments, MOST_POINTS / 2)
    .flatMap(extremes)
    .map((moment) => {
      const y = valueOf(moment)
      return { x: moment.x, y, tip: `${formatDate(moment.date)}, ${moment.title}: ${say(y)}` }
    })
}

function casualtyChart(moments: readonly Moment[], name: string): Chart {
  const costly = moments.filter(({ hullLost, peopleLost }) => hullLost + peopleLost > 0)
  const days = groupBy(costly, ({ date }) => String(date))
  const periods = runsOf(days, MOST_BARS).map((run) => run.flat())
  const manyYears = (costly.at(-1)?.date ?? 0) - (costly[0]?.date ?? 0) >= DAYS_IN_YEAR
  return barChart({
    title: `Casualties of ${name}`,
    description: `Hull and people that ${name} lost, by campaign date`,
    categories: periods.map((period) => shortDate(itemAt(period, 0).date, manyYears ? 'year' : 'day')),
    categoryLabel: periods.length > 0 ? 'Campaign date' : 'No losses',
    y: { label: 'Lost' },
    series: MEASURES.map(({ figure, lost, label, ink }) => ({
      label,
      ink,
      bars: periods.map((period) => {
        const value = sumOf(period, (moment) => moment[lost])
        const when = formatSpan(itemAt(period, 0).date, itemAt(period, period.length - 1).date)
        return { value, tip: `${when}: lost ${formatNumber(value)} ${figure}` }
      }),
    })),
  })
}

/** Strength, casualties and fatigue of one fleet, from entries given oldest first. None if it appears in none. */
export function fleetHistoryCharts(headers: readonly Logged[], fleetId: string): Chart[] {
  const moments = momentsOf(headers, fleetId)
  const [first, last] = [moments[0], moments.at(-1)]
  if (!first || !last) return []
  const { name } = last
  const x = dateAxis(first.date, last.date + 1)
  const outset = {
    ...first,
    x: first.date,
    title: 'at the outset',
    hull: first.hull + first.hullLost,
    people: first.people + first.peopleLost,
  }
  const strength = lineChart({
    title: `Strength of ${name}`,
    description: `The hull points and fit people of ${name}, by campaign date`,
    x,
    y: { label: 'Hull points and people' },
    stepped: true,
    series: MEASURES.map(({ figure, label, ink }) => ({
      label,
      ink,
      points: pointsOf(
        [outset, ...moments],
        (moment) => moment[figure],
        (y) => `${formatNumber(y)} ${figure}`,
      ),
    })),
  })
  const sayFatigue = (level: number): string => `${level === 0 ? 'no' : itemAt(FATIGUES, level)} fatigue`
  const fatigue = lineChart({
    title: `Fatigue of ${name}`,
    description: `The fatigue of ${name}, by campaign date`,
    x,
    y: FATIGUE_AXIS,
    stepped: true,
    series: [
      {
        label: name,
        ink: 'accent',
        points: pointsOf(moments, (moment) => FATIGUES.indexOf(moment.fatigue), sayFatigue),
      },
    ],
  })
  return [strength, casualtyChart(moments, name), fatigue]
}

/** Each fleet that appears in entries given oldest first, under its latest name. */
export function fleetsIn(headers: readonly Pick<EntryHeader, 'fleets'>[]): { id: string; name: string }[] {
  const names = new Map<string, string>()
  for (const { fleets } of headers) for (const { id, name } of fleets) names.set(id, name)
  return [...names].map(([id, name]) => ({ id, name }))
}
