import { SWATCH, type Chart } from './chart'
import { pointMark } from './ink'
import { lineChart, type LineChart, type LineSeries } from './line-chart'

const PIXELS_APART = 11

/** A line chart with events marked above its points. Each kind of marker keeps a height of its own. */
export function markedLineChart({ markers, ...chart }: LineChart & { markers: readonly LineSeries[] }): Chart {
  const used = markers.filter(({ points }) => points.length > 0)
  // A series of one point has no line.
  const singles = used.flatMap((marker, index) =>
    marker.points.map((point) => ({ ...marker, points: [point], variant: 0, offset: -PIXELS_APART * (index + 1) })),
  )
  const drawn = lineChart({ ...chart, series: [...chart.series, ...singles] })
  return {
    ...drawn,
    legend: [
      ...drawn.legend.slice(0, chart.series.length),
      ...used.map(({ label, ink }) => ({ label, swatch: [pointMark(ink, SWATCH.width / 2, SWATCH.height / 2)] })),
    ],
  }
}
