import { scaleLinear } from 'd3'
import { formatChance, formatInterval, type Chance } from '../chance'
import { sumOf } from '../lists'
import { SIDES, type BySide } from '../side'
import type { Forecast } from '../skirmish/results'
import { formatPercent } from '../wording'
import { barChart, type BarSeries } from './bar-chart'
import { HALF_WIDTH, mark, type Chart, type LegendItem, type Mark } from './chart'
import { barSwatch, fillOf, type Ink } from './ink'

const MOST_BARS = 25
const ROW = { height: 30, bar: 16, labelWidth: 132, figureWidth: 140, letters: 20 } as const
const SHORT = { ...HALF_WIDTH, height: 180 }

interface ChanceRow {
  readonly label: string
  readonly ink: Ink
  readonly chance: Chance
}

/** A level bar for each chance, with its 95% interval as a whisker. */
function chanceChart(title: string, rows: readonly ChanceRow[], legend: LegendItem[] = []): Chart {
  const { width } = HALF_WIDTH
  const scale = scaleLinear([0, 1], [ROW.labelWidth, width - ROW.figureWidth])
  const rowMarks = ({ label, ink, chance }: ChanceRow, index: number): Mark[] => {
    const middle = (index + 0.5) * ROW.height
    const bar = { x: scale(0), y: middle - ROW.bar / 2, height: ROW.bar, rx: 2 }
    const text = (words: string, x: number, more: Mark['attributes']): Mark =>
      mark(
        'text',
        { x, y: middle + 4, 'font-size': 12, fill: 'var(--ink)', 'text-anchor': 'end', ...more },
        { text: words },
      )
    const whisker = `M${scale(chance.low)},${middle - 5}v10m0,-5H${scale(chance.high)}m0,-5v10`
    const tip = `${label}: ${formatChance(chance)}`
    return [
      text(label.length > ROW.letters ? `${label.slice(0, ROW.letters - 1)}…` : label, ROW.labelWidth - 8, {}),
      mark('rect', { ...bar, width: scale(1) - scale(0), fill: 'var(--sunken)' }, { tip }),
      mark('rect', { ...bar, width: scale(chance.share) - scale(0), fill: fillOf(ink), 'pointer-events': 'none' }),
      mark('path', { d: whisker, stroke: 'var(--ink)', 'stroke-width': 1.5, fill: 'none' }),
      text(formatPercent(chance.share), scale(1) + 48, { 'font-weight': 600 }),
      text(formatInterval(chance), width, { fill: 'var(--ink-soft)', 'font-size': 10 }),
    ]
  }
  const description = rows.map(({ label, chance }) => `${label} ${formatPercent(chance.share)}`).join(', ')
  return {
    title,
    description: `${title}: ${description}`,
    width,
    height: rows.length * ROW.height,
    marks: rows.flatMap(rowMarks),
    legend,
  }
}

export const winChart = ({ chances }: Forecast, names: BySide<string>, title = 'Chance of winning'): Chart =>
  chanceChart(title, [
    ...SIDES.map((side) => ({ label: names[side], ink: side, chance: chances[side] })),
    { label: 'Neither', ink: 'neutral', chance: chances.undecided },
  ])

export const deathChart = (characters: Forecast['characters'], names: BySide<string>, title: string): Chart =>
  chanceChart(
    title,
    characters.map(({ name, side, alreadyDead, chance }) => ({
      label: alreadyDead ? `${name} (dead)` : name,
      ink: side,
      chance,
    })),
    SIDES.filter((side) => characters.some((one) => one.side === side)).map((side) => ({
      label: names[side],
      swatch: barSwatch(side),
    })),
  )

/** The share of fights at each count, with counts pooled where there are too many for a bar each. */
function spreadChart(
  { title, categoryLabel, runs }: { title: string; categoryLabel: string; runs: number },
  series: readonly (Omit<BarSeries, 'bars'> & { counts: readonly number[] })[],
): Chart {
  const seen = series.flatMap(({ counts }) => [...counts.keys()].filter((value) => counts[value]))
  const [least, most] = seen.length > 0 ? [Math.min(...seen), Math.max(...seen)] : [0, 0]
  const pool = Math.ceil((most - least + 1) / MOST_BARS)
  const starts = Array.from({ length: Math.floor((most - least) / pool) + 1 }, (_, index) => least + index * pool)
  return barChart({
    title,
    description: `${title}, as shares of the fights`,
    categories: starts.map((start) => (pool > 1 ? `${start}–${start + pool - 1}` : String(start))),
    categoryLabel,
    y: { label: 'Fights', isShare: true },
    size: SHORT,
    series: series.map(({ counts, ...rest }) => ({
      ...rest,
      bars: starts.map((start) => {
        const fights = sumOf(counts.slice(start, start + pool), Number)
        return fights > 0 ? { value: fights / runs } : null
      }),
    })),
  })
}

export const roundsChart = ({ rounds, runs }: Forecast): Chart => ({
  ...spreadChart({ title: 'Length of the fight', categoryLabel: 'Ends after round', runs }, [
    { label: 'Round', ink: 'accent', counts: rounds },
  ]),
  legend: [],
})

export const survivorsChart = ({ survivors, runs }: Forecast, names: BySide<string>): Chart =>
  spreadChart(
    { title: 'Survivors', categoryLabel: 'Flyers left', runs },
    SIDES.map((side) => ({ label: names[side], ink: side, counts: survivors[side] })),
  )
