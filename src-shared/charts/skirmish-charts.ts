import type { SkirmishRecord, Strength } from '../board/record'
import { itemAt } from '../lists'
import { SIDES, type Side } from '../side'
import { formatNumber } from '../wording'
import type { Chart } from './chart'
import { lineChart } from './line-chart'

const MEASURES: Record<keyof Strength, { title: string; unit: string }> = {
  fighting: { title: 'Flyers still fighting', unit: 'Flyers' },
  hp: { title: 'Hit points and hull left', unit: 'Points' },
  people: { title: 'People on their feet', unit: 'People' },
  fatigued: { title: 'Fatigue', unit: 'Flyers fatigued' },
}

const LINE_GAP = 3

function strengthChart(record: SkirmishRecord, measure: keyof Strength, sides: readonly Side[]): Chart {
  const { title, unit } = MEASURES[measure]
  const when = (round: number): string => (round === 0 ? 'at the start' : `after round ${round}`)
  return lineChart({
    title,
    description: `${title}, at the start and after each round`,
    x: { label: 'After round' },
    y: { label: unit },
    stepped: true,
    series: sides.map((side, index) => ({
      label: record.sideNames[side],
      ink: side,
      offset: -index * LINE_GAP,
      points: record.strengths.map((strength, round) => ({
        x: round,
        y: strength[side][measure],
        tip: `${record.sideNames[side]}, ${when(round)}: ${formatNumber(strength[side][measure])}`,
      })),
    })),
  })
}

/** Hit points and head counts are charted only for the `known` sides. */
export function skirmishCharts(record: SkirmishRecord, known: readonly Side[]): Chart[] {
  const manned = known.filter((side) => itemAt(record.strengths, 0)[side].people > 0)
  const fatigueMatters =
    record.rules === 'fly-skill' || record.strengths.some(({ a, b }) => a.fatigued + b.fatigued > 0)
  return [
    strengthChart(record, 'fighting', SIDES),
    strengthChart(record, 'hp', known),
    ...(manned.length > 0 ? [strengthChart(record, 'people', manned)] : []),
    ...(fatigueMatters ? [strengthChart(record, 'fatigued', SIDES)] : []),
  ]
}
