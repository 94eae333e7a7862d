import type { ClimateId } from '../voyage/climate-id'
import { insideTest, isInside } from './inside'
import type { MapPoint } from './point'
import { isSketchLand } from './sketch/coasts'
import type { Region, Surface, WarMap } from './war-map'

export interface Terrain {
  readonly surface: Surface
  readonly climate: ClimateId
}

function unmarkedSurface({ backdrop, surface }: WarMap, point: MapPoint): Surface {
  if (backdrop.kind === 'image') return surface
  return isSketchLand(point) ? 'land' : 'sea'
}

function terrainUnder(over: readonly Region[], map: WarMap, point: MapPoint): Terrain {
  return {
    surface: over.findLast(({ surface }) => surface)?.surface ?? unmarkedSurface(map, point),
    climate: over.findLast(({ climate }) => climate)?.climate ?? map.climate,
  }
}

export function terrainAt(map: WarMap, point: MapPoint): Terrain {
  const over = map.regions.filter(({ outline }) => isInside(point, outline))
  return terrainUnder(over, map, point)
}

/** `terrainAt`, for thousands of points on a map that does not change meanwhile. */
export function terrainFinder(map: WarMap): (point: MapPoint) => Terrain {
  const tests = map.regions.map(({ outline }) => insideTest([outline]))
  return (point) => {
    const over = map.regions.filter((_, index) => tests[index]?.(point))
    return terrainUnder(over, map, point)
  }
}
