import { itemAt } from '@shared/lists'
import type { Spot } from '@shared/skirmish/geometry'
import { cornersOf, type CellRun, type Grid } from '@shared/skirmish/grid'
import { groupBy } from 'es-toolkit'

/** In tenths of a foot. The nudge keeps a corner that falls on a half from rounding two ways. */
const tenths = (feet: number): number => Math.round(feet * 10 + 0.01)
const written = (x: number, y: number): string => `${tenths(x) / 10},${tenths(y) / 10}`

/** The x of each cell of a run that has no neighbour at an offset. `beside` is that neighbour's row, from the left. */
function openCells({ cell }: Grid, run: CellRun, offset: Spot, beside: readonly CellRun[]): number[] {
  const open: number[] = []
  let next = 0
  const openUpTo = (end: number): void => {
    for (; next < Math.min(end, run.cells); next++) open.push(run.x + next * cell)
  }
  for (const other of beside) {
    const first = (other.x - offset.x - run.x) / cell
    // On the open table, places need not line up.
    if (Math.abs(first - Math.round(first)) > 0.01) continue
    openUpTo(Math.round(first))
    next = Math.max(next, Math.round(first) + other.cells)
  }
  openUpTo(run.cells)
  return open
}

/** The outline of some cells, as an SVG path in feet. Edges that two cells share are left out, so it stays short. */
export function regionPath(grid: Grid, runs: readonly CellRun[]): string {
  const rows = groupBy(
    runs.toSorted((one, other) => one.x - other.x),
    ({ y }) => tenths(y),
  )
  const edgesFrom = new Map<string, string[]>()
  cornersOf(grid, { x: 0, y: 0 }).forEach((from, index, corners) => {
    const to = itemAt(corners, (index + 1) % corners.length)
    const across = { x: from.x + to.x, y: from.y + to.y }
    for (const run of runs) {
      for (const x of openCells(grid, run, across, rows[tenths(run.y + across.y)] ?? [])) {
        const start = written(x + from.x, run.y + from.y)
        edgesFrom.set(start, [...(edgesFrom.get(start) ?? []), written(x + to.x, run.y + to.y)])
      }
    }
  })

  let path = ''
  for (const [start, ends] of edgesFrom) {
    if (ends.length === 0) continue
    path += `M${start}`
    for (let next = ends.pop(); next !== undefined; next = edgesFrom.get(next)?.pop()) path += `L${next}`
    path += 'Z'
  }
  return path
}
