// Points and routes on the war map, which is flat and measured in miles.
import { z } from 'zod'
import { itemAt } from '../lists'

export const FARTHEST_MILES = 100_000
/** Points nearer than this are one point. */
export const SAME_POINT_MILES = 0.01

const miles = z.number().min(-FARTHEST_MILES).max(FARTHEST_MILES)

export const mapPointSchema = z.strictObject({ east: miles, north: miles })
export type MapPoint = z.output<typeof mapPointSchema>

export const milesBetween = (from: MapPoint, to: MapPoint): number =>
  Math.sqrt((to.east - from.east) ** 2 + (to.north - from.north) ** 2)

/** In degrees clockwise from north. */
export const bearingOf = (from: MapPoint, to: MapPoint): number =>
  ((Math.atan2(to.east - from.east, to.north - from.north) * 180) / Math.PI + 360) % 360

export const partWay = (from: MapPoint, to: MapPoint, share: number): MapPoint => ({
  east: from.east + (to.east - from.east) * share,
  north: from.north + (to.north - from.north) * share,
})

export const lengthOf = (route: readonly MapPoint[]): number =>
  route.reduce((sum, point, index) => sum + milesBetween(route[index - 1] ?? point, point), 0)

/** Cuts a route so many miles along it. The point of the cut ends one part and begins the other. */
export function cutRoute(route: readonly MapPoint[], miles: number): { behind: MapPoint[]; ahead: MapPoint[] } {
  let left = miles
  for (let index = 1; index < route.length; index++) {
    const [from, to] = [itemAt(route, index - 1), itemAt(route, index)]
    const leg = milesBetween(from, to)
    if (left < leg) {
      const cut = partWay(from, to, left / leg)
      return { behind: [...route.slice(0, index), ...(left > 0 ? [cut] : [])], ahead: [cut, ...route.slice(index)] }
    }
    left -= leg
  }
  return { behind: [...route], ahead: route.slice(-1) }
}
