import type { LogEntry } from '../campaign/log-entry'
import { bySide, type BySide } from '../side'

export interface EntrySide {
  readonly name: string
  /** The campaign fleets that fought on it. */
  readonly fleetIds: readonly string[]
}

/** The two sides of a fight. Other entries have none, and so one handout serves all players. */
export function sidesOf(entry: LogEntry): BySide<EntrySide> | null {
  if (entry.kind === 'skirmish') {
    const { sideNames, fleetIds } = entry.detail
    return bySide((side) => ({ name: sideNames[side], fleetIds: fleetIds[side] }))
  }
  if (entry.kind !== 'battle') return null
  const { names, rounds } = entry.detail
  return bySide((side) => ({
    name: names[side],
    fleetIds: rounds.flatMap(({ before }) => before[side].map(({ id }) => id)),
  }))
}
