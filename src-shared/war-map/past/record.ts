// The war as the log remembers it, arranged so that the map of any day is quickly drawn.
import { z } from 'zod'
import { purposeOf } from '../../chronicle/words/voyage'
import type { EntryHeader } from '../../log/entry'
import type { ForceMark } from '../../log/marks'
import { idSchema } from '../../validate'
import { factionSchema, findFaction, liveryOf, type Factions } from '../../war/faction'
import type { Sighting } from '../../war/sighting'
import type { DrawnPlace, ForceCounter, MapScene } from '../scene'
import { ghostOf, groundOf, keyOf } from '../scene-parts'
import { warMapSchema } from '../war-map'

/** All that it takes, beside the log, to draw the past. */
export const atlasSchema = z.strictObject({ map: warMapSchema, factions: z.record(idSchema, factionSchema) })
export type Atlas = z.output<typeof atlasSchema>

export const atlasOf = ({ map, factions }: { map: Atlas['map'] | null; factions: Factions }): Atlas | undefined =>
  map ? { map, factions } : undefined

/** A force as one entry left it, with the track of that entry alone. It has no counter while it is off the map. */
export interface Station {
  readonly date: number
  readonly counter?: ForceCounter
}

export type PastEvent = MapScene['events'][number] & { readonly date: number }

export interface WarRecord extends Pick<MapScene, 'backdrop' | 'regions' | 'places' | 'key'> {
  /** Of each force. Every list is oldest first. */
  readonly stations: readonly (readonly Station[])[]
  readonly events: readonly PastEvent[]
  /** With who held the place until that day. */
  readonly handovers: readonly (Pick<DrawnPlace, 'id' | 'owner' | 'livery'> & { readonly date: number })[]
  /** The day on which each began, and that on which it ended. */
  readonly sieges: readonly { readonly date: number; readonly placeId: string; readonly isBegun: boolean }[]
}

/** What one entry shows of the map to whoever keeps the record. */
export interface Glimpse {
  /** Of the forces whose whereabouts they know. */
  readonly marks: readonly ForceMark[]
  readonly sighted?: readonly Sighting[]
  /** The forces that they saw the end of. */
  readonly endedIds?: readonly string[]
}

const EVENT_KINDS: Partial<Record<EntryHeader['kind'], PastEvent['kind']>> = {
  contact: 'contact',
  encounter: 'encounter',
  battle: 'battle',
  skirmish: 'battle',
}

/** Of a force that the entry leaves with nothing. */
export const isLastMark = ({ strength }: ForceMark): boolean =>
  strength !== undefined && strength.hull + strength.people + strength.wounded === 0

/** The DM can give an event or a ledger's line any date, so those say nothing of where a force was. */
const entriesOnMap = <Entry extends EntryHeader>(log: readonly Entry[], { map }: Atlas): Entry[] =>
  log.filter(({ id, kind }) => id > map.afterEntryId && kind !== 'event' && kind !== 'ledger')

function doingAfter(entry: EntryHeader, before = ''): string {
  if (entry.kind === 'placed' && entry.fact.heldBy) return 'Held captive'
  if (entry.kind === 'voyage-end' || entry.kind === 'release') return ''
  return 'progress' in entry.fact ? `Under orders ${purposeOf(entry.fact.progress)}` : before
}

function counterAfter(
  entry: EntryHeader,
  mark: ForceMark,
  factions: Factions,
  doing?: string,
): ForceCounter | undefined {
  const { id, name, kind, factionId, point, size = 'small' } = mark
  if (!point || mark.isAboard) return undefined
  const track = entry.kind === 'voyage-day' ? (entry.fact.day.track ?? []) : []
  const livery = liveryOf(factions, factionId)
  return { id, name, ...(kind && { kind }), point, livery, size, doing: doingAfter(entry, doing), track, route: [] }
}

function eventsIn(entry: EntryHeader, marks: readonly ForceMark[]): PastEvent[] {
  const [kind, point] = [EVENT_KINDS[entry.kind], marks.find((mark) => mark.point)?.point]
  if (!kind || !point) return []
  return [{ date: entry.date, kind, point: entry.kind === 'contact' ? entry.fact.point : point }]
}

/** Anyone knows what becomes of a place. */
const fortunesIn = (entries: readonly EntryHeader[], factions: Factions): Pick<WarRecord, 'handovers' | 'sieges'> => ({
  handovers: entries.flatMap(({ kind, date, fact }) => {
    if (kind !== 'handover') return []
    const former = fact.formerId === null ? undefined : findFaction(factions, fact.formerId)
    return { date, id: fact.placeId, owner: former?.name, livery: former?.livery }
  }),
  sieges: entries.flatMap(({ kind, date, fact }) =>
    kind === 'siege' || kind === 'siege-end' ? { date, placeId: fact.placeId, isBegun: kind === 'siege' } : [],
  ),
})

/** Of a log given oldest first. `glimpse` is shown each entry in turn, and by default sees all, as the DM does. */
export function recordOfWar(
  log: readonly EntryHeader[],
  atlas: Atlas,
  glimpse = ({ forces }: EntryHeader): Glimpse => ({ marks: forces }),
): WarRecord {
  const { map, factions } = atlas
  const stations = new Map<string, Station[]>()
  const destroyed = new Set<string>()
  const events: PastEvent[] = []
  const factionIds = new Set(Object.values(map.places).flatMap(({ factionId }) => factionId ?? []))
  const latest = (id: string): ForceCounter | undefined => stations.get(id)?.at(-1)?.counter
  function post(id: string, date: number, counter?: ForceCounter): void {
    if (!counter && !latest(id)) return
    if (!stations.has(id)) stations.set(id, [])
    stations.get(id)?.push({ date, counter })
  }
  function noteIfDestroyed(mark: ForceMark): void {
    if (isLastMark(mark)) destroyed.add(mark.id)
    else if (mark.strength) destroyed.delete(mark.id)
  }

  for (const { id, forces } of log) if (id <= map.afterEntryId) forces.forEach(noteIfDestroyed)
  const entries = entriesOnMap(log, atlas)
  for (const entry of entries) {
    const { marks, sighted = [], endedIds = [] } = glimpse(entry)
    // One that has passed out of their knowledge. A ghost stays where it was seen.
    for (const mark of entry.forces) {
      if (!marks.includes(mark) && latest(mark.id)?.lastSeen === undefined) post(mark.id, entry.date)
    }
    for (const mark of marks) {
      noteIfDestroyed(mark)
      const counter = destroyed.has(mark.id) ? undefined : counterAfter(entry, mark, factions, latest(mark.id)?.doing)
      post(mark.id, entry.date, counter)
      if (counter) factionIds.add(mark.factionId)
    }
    for (const sighting of sighted) {
      post(sighting.forceId, entry.date, ghostOf(sighting, factions))
      factionIds.add(sighting.factionId)
    }
    for (const id of endedIds) post(id, entry.date)
    events.push(...eventsIn(entry, marks))
  }

  const formerIds = entries.flatMap(({ kind, fact }) => (kind === 'handover' && fact.formerId) || [])
  return {
    ...groundOf(map, factions),
    key: keyOf(factions, [...factionIds, ...formerIds]),
    stations: [...stations.values()],
    events,
    ...fortunesIn(entries, factions),
  }
}
