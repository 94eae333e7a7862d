import type { Spot } from '@shared/skirmish/geometry'
import { cornersOf, type Grid } from '@shared/skirmish/grid'

/** The outline of some cells, as an SVG path in feet. Edges that two cells share are left out, so it stays short. */
export function regionPath(grid: Grid, cells: readonly Spot[]): string {
  const offsets = cornersOf(grid, { x: 0, y: 0 })
  // The nudge keeps a corner that falls on a half from rounding two ways.
  const rounded = (feet: number): number => Math.round(feet * 10 + 0.01) / 10
  const edgesFrom = new Map<string, string[]>()
  for (const cell of cells) {
    const corners = offsets.map(({ x, y }) => `${rounded(cell.x + x)},${rounded(cell.y + y)}`)
    corners.forEach((from, index) => {
      const to = corners[(index + 1) % corners.length] ?? from
      const shared = edgesFrom.get(to)?.indexOf(from) ?? -1
      if (shared >= 0) edgesFrom.get(to)?.splice(shared, 1)
      else edgesFrom.set(from, [...(edgesFrom.get(from) ?? []), to])
    })
  }

  let path = ''
  for (const [start, ends] of edgesFrom) {
    if (ends.length === 0) continue
    path += `M${start}`
    for (let next = ends.pop(); next !== undefined; next = edgesFrom.get(next)?.pop()) path += `L${next}`
    path += 'Z'
  }
  return path
}
