import { max, scaleBand } from 'd3'
import { sumOf } from '../lists'
import { formatNumber, formatPercent } from '../wording'
import { axisMarks, layOut, type Axis } from './axes'
import { HALF_WIDTH, mark, type Chart, type ChartSize } from './chart'
import { barSwatch, fillOf, type Ink } from './ink'

export interface BarSeries {
  readonly label: string
  readonly ink: Ink
  /** One for each category; null draws nothing. */
  readonly bars: readonly ({ readonly value: number; readonly tip?: string } | null)[]
}

export interface BarChart {
  readonly title: string
  readonly description: string
  readonly categories: readonly string[]
  readonly categoryLabel?: string
  readonly y: Axis
  readonly series: readonly BarSeries[]
  /** Series stand side by side unless stacked. */
  readonly stacked?: boolean
  readonly size?: ChartSize
}

const WIDEST_BAR = 56

export function barChart({
  title,
  description,
  categories,
  categoryLabel,
  y,
  series,
  stacked,
  size = HALF_WIDTH,
}: BarChart): Chart {
  const below = (seriesIndex: number, category: number): number =>
    stacked ? sumOf(series.slice(0, seriesIndex), ({ bars }) => bars[category]?.value ?? 0) : 0
  const highest = max(series, ({ bars }, index) =>
    max(bars, (bar, category) => below(index, category) + (bar?.value ?? 0)),
  )
  const { plot, y: upright } = layOut(size, y, highest ?? 0, categoryLabel)

  const band = scaleBand(categories.keys(), [plot.left, plot.right]).padding(0.2)
  const middleOf = (category: number): number => (band(category) ?? 0) + band.bandwidth() / 2
  const abreast = stacked ? 1 : series.length
  const width = Math.min(WIDEST_BAR, band.bandwidth() / abreast)

  const bars = series.flatMap(({ label, ink, bars }, index) =>
    bars.flatMap((bar, category) => {
      if (!bar) return []
      const base = upright.scale(below(index, category))
      // A sliver, so that a bar of nothing can be seen and pointed at.
      const height = Math.max(1.5, plot.bottom - upright.scale(bar.value))
      const x = middleOf(category) + ((stacked ? 0 : index) - abreast / 2) * width
      const tip =
        bar.tip ??
        `${label}, ${categories[category] ?? ''}: ${(y.isShare ? formatPercent : (y.format ?? formatNumber))(bar.value)}`
      return mark('rect', { x, y: base - height, width: width * 0.94, height, fill: fillOf(ink) }, { tip })
    }),
  )
  const ticks = categories.map((text, category) => ({ text, position: middleOf(category) }))
  return {
    title,
    description,
    ...size,
    marks: [...axisMarks(plot, { ticks, label: categoryLabel }, { ...upright, label: y.label }), ...bars],
    legend: series.map(({ label, ink }) => ({ label, swatch: barSwatch(ink) })),
  }
}
