import { max, scaleLinear, type ScaleLinear } from 'd3'
import { mark, type Mark, type ChartSize } from './chart'

/** A linear axis. Without `ticks` they are chosen, as whole numbers wherever the domain allows. */
export interface Axis {
  readonly label?: string
  readonly domain?: readonly [number, number]
  readonly ticks?: readonly number[]
  /** Its values run from 0 to 1, and are shown as percentages. */
  readonly isShare?: boolean
  readonly format?: (value: number) => string
}

export interface Tick {
  readonly position: number
  readonly text: string
}

/** The rectangle in which data is drawn. */
export interface Plot {
  readonly left: number
  readonly right: number
  readonly top: number
  readonly bottom: number
}

export interface Scaled {
  readonly scale: ScaleLinear<number, number>
  readonly ticks: readonly Tick[]
}

const CHARACTER_WIDTH = 6.6
const LABEL_ROOM = 18
const MARGIN = { top: 10, right: 14, ticks: 24 } as const

const exactly = new Intl.NumberFormat('en-GB', { maximumSignificantDigits: 12 })

/** Never rounded, or the ticks of a short axis would all read alike. */
const formatTick = (value: number): string => exactly.format(value).replace('-', '−')

export function scaleAxis(
  axis: Axis,
  domain: readonly [number, number],
  range: readonly [number, number],
  tickCount = 5,
): Scaled {
  const scale = scaleLinear(axis.domain ?? domain, range)
  const chosen = scale.ticks(tickCount)
  const whole = chosen.filter(Number.isInteger)
  const values = axis.ticks ?? (whole.length > 1 && !axis.format && !axis.isShare ? whole : chosen)
  return {
    scale,
    ticks: values.map((value) => ({
      position: scale(value),
      text: axis.isShare ? `${formatTick(100 * value)}%` : (axis.format ?? formatTick)(value),
    })),
  }
}

/** Lays out a chart whose upright axis runs from 0 to at least `highest`. */
export function layOut(
  { width, height }: ChartSize,
  y: Axis,
  highest: number,
  xLabel?: string,
): { plot: Plot; y: Scaled } {
  const bottom = height - MARGIN.ticks - (xLabel ? LABEL_ROOM : 0)
  const [, top = 1] = scaleLinear()
    .domain([0, highest || 1])
    .nice(5)
    .domain()
  const scaled = scaleAxis(y, [0, top], [bottom, MARGIN.top])
  const widestTick = (max(scaled.ticks, ({ text }) => text.length) ?? 1) * CHARACTER_WIDTH
  const left = widestTick + 16 + (y.label ? LABEL_ROOM : 0)
  return { plot: { left, right: width - MARGIN.right, top: MARGIN.top, bottom }, y: scaled }
}

const text = (words: string, attributes: Mark['attributes']): Mark =>
  mark('text', { fill: 'var(--ink-soft)', 'font-size': 12, 'text-anchor': 'middle', ...attributes }, { text: words })

/** Keeps every nth tick, so that no two labels touch. */
function legible(ticks: readonly Tick[], { left, right }: Plot): Tick[] {
  const room = (max(ticks, (tick) => tick.text.length) ?? 1) * CHARACTER_WIDTH + 6
  const every = Math.ceil((ticks.length * room) / (right - left))
  return ticks.filter((_, index) => index % every === 0)
}

export function axisMarks(
  plot: Plot,
  x: { ticks: readonly Tick[]; label?: string },
  y: { ticks: readonly Tick[]; label?: string },
): Mark[] {
  const { left, right, top, bottom } = plot
  const rule = (at: number, stroke: string): Mark => mark('line', { x1: left, x2: right, y1: at, y2: at, stroke })
  return [
    ...y.ticks.flatMap((tick) => [
      rule(tick.position, 'var(--rule)'),
      text(tick.text, { x: left - 8, y: tick.position + 4, 'text-anchor': 'end' }),
    ]),
    rule(bottom, 'var(--rule-strong)'),
    ...legible(x.ticks, plot).map((tick) => text(tick.text, { x: tick.position, y: bottom + 17 })),
    ...(x.label ? [text(x.label, { x: (left + right) / 2, y: bottom + 36 })] : []),
    ...(y.label ? [text(y.label, { transform: `translate(12,${(top + bottom) / 2}) rotate(-90)` })] : []),
  ]
}
