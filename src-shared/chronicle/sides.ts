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
    const { fleets, detail } = entry
    return bySide((side) => {
      const name = detail.sideNames[side]
      return { name, fleetIds: fleets.filter((fleet) => fleet.name === name).map(({ id }) => id) }
    })
  }
  if (entry.kind !== 'battle') return null
  const { names, rounds } = entry.detail
  return bySide((side) => ({
    name: names[side],
    fleetIds: rounds.flatMap(({ before }) => before[side].map(({ id }) => id)),
  }))
}
