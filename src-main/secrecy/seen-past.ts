// The map's past as some players know it.
import { oldestFirst } from '@shared/chronicle/filter'
import type { EntryHeader } from '@shared/log/entry'
import type { Players } from '@shared/secrecy/reader'
import { recordOfWar, type Atlas, type Glimpse, type WarRecord } from '@shared/war-map/past/record'
import { withAllies } from '@shared/war/faction'
import { endsSeenIn, sightingsIn } from '../war/sightings'
import { withoutMistakenAllegiances } from './allegiances'
import { ownMarks } from './own-marks'
import { seenBackdrop } from './seen-map'
import { seenSighting } from './seen-voyages'

/** Their own forces and those of today's allies, except while they are held captive, and what any of those sighted. */
export function seenPast(entries: readonly EntryHeader[], atlas: Atlas, players: Players): WarRecord {
  const log = entries.toSorted(oldestFirst)
  const own = ownMarks(log, players)
  const factionIds =
    'side' in players || players.factionId === null ? [] : withAllies(atlas.factions, players.factionId)
  const heldIds = new Set<string>()

  function glimpse(entry: EntryHeader): Glimpse {
    const [first] = entry.forces
    if (first && entry.kind === 'placed' && entry.fact.heldBy) heldIds.add(first.id)
    else if (first && (entry.kind === 'placed' || entry.kind === 'release')) heldIds.delete(first.id)
    const marks = entry.forces.filter(
      (mark) => (own.has(mark) || factionIds.includes(mark.factionId)) && !heldIds.has(mark.id),
    )
    const isTheirs = ({ seenBy, forceId }: { seenBy: string; forceId: string }): boolean =>
      factionIds.includes(seenBy) && !marks.some(({ id }) => id === forceId)
    return {
      marks,
      sighted: sightingsIn(entry).filter(isTheirs).map(seenSighting),
      endedIds: endsSeenIn(entry)
        .filter(isTheirs)
        .map(({ forceId }) => forceId),
    }
  }
  const record = recordOfWar(withoutMistakenAllegiances(log), atlas, glimpse)
  return { ...record, backdrop: seenBackdrop(record.backdrop) }
}
