import { itemAt } from '../lists'
import type { MapPoint } from './point'
import { boundsOf } from './view'

/** Whether a line drawn east from the point crosses the edge. */
const liesEast = ({ east, north }: MapPoint, from: MapPoint, to: MapPoint): boolean =>
  from.north > north !== to.north > north &&
  east < from.east + ((north - from.north) / (to.north - from.north)) * (to.east - from.east)

export function isInside(point: MapPoint, outline: readonly MapPoint[]): boolean {
  let [inside, from] = [false, outline.at(-1) ?? point]
  for (const to of outline) {
    if (liesEast(point, from, to)) inside = !inside
    from = to
  }
  return inside
}

const BAND_MILES = 8
const bandOf = (north: number): number => Math.floor(north / BAND_MILES)

interface Edge {
  readonly from: MapPoint
  readonly to: MapPoint
}

function edgesTouching(band: number, outlines: readonly (readonly MapPoint[])[]): Edge[] {
  const [south, north] = [band * BAND_MILES, (band + 1) * BAND_MILES]
  const edges: Edge[] = []
  for (const outline of outlines) {
    let from = itemAt(outline, outline.length - 1)
    for (const to of outline) {
      if (Math.max(from.north, to.north) >= south && Math.min(from.north, to.north) <= north) edges.push({ from, to })
      from = to
    }
  }
  return edges
}

/**
 * `isInside` for many points, and for outlines that do not overlap. The edges that touch an east-west band are picked
 * out when a point first falls in it, so that later points are tried against those few.
 */
export function insideTest(outlines: readonly (readonly MapPoint[])[]): (point: MapPoint) => boolean {
  const bands = new Map<number, Edge[]>()
  const { west, east, south, north } = boundsOf(outlines.flat())
  return (point) => {
    if (point.east < west || point.east > east || point.north < south || point.north > north) return false
    const band = bandOf(point.north)
    let edges = bands.get(band)
    if (!edges) bands.set(band, (edges = edgesTouching(band, outlines)))
    return edges.reduce((inside, { from, to }) => inside !== liesEast(point, from, to), false)
  }
}
