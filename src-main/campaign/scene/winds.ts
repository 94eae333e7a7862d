import type { Campaign } from '@shared/campaign/campaign'
import { backdropBounds } from '@shared/war-map/framing'
import type { MapPoint } from '@shared/war-map/point'
import type { DrawnWind } from '@shared/war-map/scene'
import { terrainAt } from '@shared/war-map/terrain'
import type { Bounds } from '@shared/war-map/view'
import { range } from 'es-toolkit'
import { seededDice } from '../../dice/dice'
import { bearingOfPoint, weatherAt } from '../../voyage/weather'
import { climateOf } from '../voyage/climate'

/** Along the map's longer side. */
const MOST_ARROWS = 9

/** In staggered rows. */
function arrowPoints({ west, east, south, north }: Bounds): MapPoint[] {
  const step = Math.max(east - west, north - south) / MOST_ARROWS
  const countAlong = (miles: number): number => Math.max(1, Math.round(miles / step))
  const [columns, rows] = [countAlong(east - west), countAlong(north - south)]
  return range(rows).flatMap((row) =>
    range(columns).map((column) => ({
      east: west + ((column + (row % 2 ? 0.75 : 0.25)) / columns) * (east - west),
      north: south + ((row + 0.5) / rows) * (north - south),
    })),
  )
}

/** The weather of any day, all over the map. */
export function windsOn(campaign: Campaign, date: number): DrawnWind[] {
  const { map, seed } = campaign
  if (!map) return []
  const [dice, { odds }] = [seededDice(seed), climateOf(campaign)]
  return arrowPoints(backdropBounds(map.backdrop)).map((point) => {
    const { force, from } = weatherAt(dice, date, point, odds[terrainAt(map, point).climate])
    return { point, force, from: bearingOfPoint(from) }
  })
}
