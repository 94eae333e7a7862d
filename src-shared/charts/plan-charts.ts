import { armsInAll, STRENGTH_WORDS, strengthWordsFor, type Arms } from '../battle/arms'
import { DICE_PAIRS, formatOdds, type Odds, type OddsBand } from '../battle/odds'
import type { Fate } from '../battle/result'
import type { CountStep } from '../plan/balance'
import type { BattleForecast } from '../plan/forecast'
import { SIDES, type BySide, type Side } from '../side'
import { capitalise, formatNumber, formatPercent } from '../wording'
import type { Axis } from './axes'
import { barChart, type BarSeries } from './bar-chart'
import type { Chart, ChartSize } from './chart'
import { lineChart, type LinePoint } from './line-chart'

const SIZE: ChartSize = { width: 720, height: 240 }
const FATE_CLAUSES: Record<Fate, string> = {
  stays: '',
  retreats: ' and retreats',
  routs: ' and is routed',
  surrenders: ' and surrenders',
  destroyed: ' and is destroyed',
}

function bandTip(band: OddsBand, names: BySide<string>, arms: BySide<Arms>): string {
  const chance = formatOdds(band.pairs)
  if (band.outcome !== 'a' && band.outcome !== 'b') return `${chance}: a standoff, with no losses`
  const costs = SIDES.map((side) => {
    const { hullLost, peopleLost, fate } = band[side]
    const lost = formatNumber(arms[side] === 'armies' ? peopleLost : hullLost)
    return `${names[side]} loses ${lost} ${STRENGTH_WORDS[arms[side]]}${FATE_CLAUSES[fate]}.`
  })
  return [`${chance}: ${names[band.outcome]} wins on row ${band.row ?? ''}.`, ...costs].join(' ')
}

/** From a's greatest victory to b's, as the sides stand on every screen. */
export function outcomeChart(odds: Odds, names: BySide<string>, arms: BySide<Arms>, size = SIZE): Chart {
  const bands = odds.bands.toReversed()
  const seriesFor = (outcome: OddsBand['outcome']): BarSeries['bars'] =>
    bands.map((band) =>
      band.outcome === outcome ? { value: band.pairs / DICE_PAIRS, tip: bandTip(band, names, arms) } : null,
    )
  return barChart({
    title: 'Chance of each row of the results table',
    description: `The exact chance of each winner and each row of the ${armsInAll(arms) === 'fleets' ? 'Aerial Combat Results Table' : 'results on land'}`,
    categories: bands.map(({ row }) => row?.replace(/–\d+/, '') ?? '0'),
    categoryLabel: 'Row, by the first figure of its range',
    y: { label: 'Chance', isShare: true },
    stacked: true,
    series: [
      { label: `${names.a} wins`, ink: 'a', bars: seriesFor('a') },
      { label: 'Standoff', ink: 'neutral', bars: seriesFor('standoff') },
      { label: `${names.b} wins`, ink: 'b', bars: seriesFor('b') },
    ],
    size,
  })
}

const CHANCE_AXIS: Axis = { label: 'Win chance', domain: [0, 1], ticks: [0, 0.25, 0.5, 0.75, 1], format: formatPercent }

export const formatCounts = ({ from, to }: Pick<CountStep, 'from' | 'to'>): string =>
  from === to ? formatNumber(from) : `${formatNumber(from)}–${formatNumber(to)}`

interface BalanceView {
  readonly curve: readonly CountStep[]
  readonly side: Side
  readonly sideName: string
  readonly unitName: string
  readonly present: number
  readonly wanted: number
  readonly upTo: number
}

export function balanceChart({ curve, side, sideName, unitName, present, wanted, upTo }: BalanceView): Chart {
  const shown = curve.filter(({ from }) => from <= upTo)
  const [first, last] = [shown[0]?.from ?? 0, Math.min(upTo, shown.at(-1)?.to ?? 0)]
  const pointAt = (x: number, step: CountStep): LinePoint => ({
    x,
    y: step.win,
    tip: `${formatCounts(step)} × ${unitName}: ${formatPercent(step.win)}`,
  })
  const pointsAt = (x: number): LinePoint[] =>
    shown.filter(({ from, to }) => from <= x && x <= to && x <= last).map((step) => pointAt(x, step))
  return lineChart({
    title: `Win chance by count of ${unitName}`,
    description: `The exact win chance at each count of ${unitName} from ${first} to ${last}`,
    x: { label: 'Count' },
    y: CHANCE_AXIS,
    stepped: true,
    series: [
      {
        label: 'Wanted',
        ink: 'neutral',
        points: [first, last].map((x) => ({ x, y: wanted, tip: `Wanted: ${formatPercent(wanted)}` })),
      },
      {
        label: `${sideName} wins`,
        ink: side,
        points: [...shown.map((step) => pointAt(step.from, step)), ...pointsAt(last)],
      },
      { label: 'Present count', ink: 'accent', points: pointsAt(present) },
    ],
    size: SIZE,
  })
}

/** A few engagements drag on long after the rest, and would squeeze the chart to no purpose. */
const NEARLY_ALL = 0.99

/** The few that go on longer change nothing that can be seen. */
export const lastRoundShown = ({ over }: BattleForecast): number => over.findIndex((share) => share >= NEARLY_ALL)

export function fanChart(forecast: BattleForecast, names: BySide<string>): Chart {
  const lastRound = lastRoundShown(forecast)
  const measure = strengthWordsFor(forecast.arms)
  return lineChart({
    title: `${capitalise(measure)} by round`,
    description: `Each side’s median ${measure} after each round, with bands for half and nine tenths of the outcomes`,
    x: { label: 'After round', ticks: [...Array(lastRound + 1).keys()], format: (round) => String(round || 'Start') },
    y: { label: measure === 'hull' ? 'Hull points' : capitalise(measure) },
    series: SIDES.map((side) => {
      const spreads = forecast[side].strength.slice(0, lastRound + 1)
      const unit = STRENGTH_WORDS[forecast.arms[side]]
      return {
        label: names[side],
        ink: side,
        points: spreads.map(({ median, nineTenths: [from, to] }, round) => ({
          x: round,
          y: median,
          tip:
            round === 0
              ? `${names[side]} starts with ${formatNumber(median)} ${unit}`
              : `${names[side]} after round ${round}: median ${formatNumber(median)} ${unit}, and ` +
                `${formatCounts({ from, to })} nine times in ten. ${formatPercent(forecast.over[round] ?? 1)} of engagements are over.`,
        })),
        bands: (['nineTenths', 'half'] as const).map((range) =>
          spreads.map(({ [range]: [low, high] }, x) => ({ x, low, high })),
        ),
      }
    }),
    size: SIZE,
  })
}
