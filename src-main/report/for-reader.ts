// The DM reads the log, and anyone else only their view of it.
import { oldestFirst } from '@shared/chronicle/filter'
import type { SpanRequest } from '@shared/chronicle/span'
import type { DispatchDraft } from '@shared/dispatch/dispatch'
import type { DispatchRequest, StoryRequest } from '@shared/ipc/chronicle-calls'
import { itemAt } from '@shared/lists'
import { ENTRY_KINDS } from '@shared/log/kinds'
import type { Report } from '@shared/report/report'
import { recordOfWar } from '@shared/war-map/past/record'
import { mapValues } from 'es-toolkit'
import { viewOfLog } from '../secrecy/log-view'
import { seenPast } from '../secrecy/seen-past'
import { chronicleOf, type Chronicle } from './chronicle/chronicle'
import { dispatchOf } from './dispatch/dispatch'
import { chronicleHandout, storyHandout } from './handouts'
import { mapBlocks } from './map-report'
import { storyReport } from './story-report'

function storyFor({ entries, reader, related = [], blowByBlow, noPictures }: StoryRequest): Report {
  if (reader === 'dm') return storyReport(entries, { related, blowByBlow, noPictures })
  // Who the readers are is told by the battle, so its missions are viewed along with it.
  const missions = related.length > 0 ? viewOfLog([...entries, ...related], reader) : undefined
  return storyHandout(viewOfLog(entries, reader), { missions, blowByBlow, noPictures })
}

/** `image`, here and below, is a small copy of the DM's own map, as a data URL. */
export function reportFor(request: StoryRequest, image?: string): Report {
  const { reader, atlas } = request
  const [report, log] = [storyFor(request), request.entries.toSorted(oldestFirst)]
  const [first, last] = [itemAt(log, 0), itemAt(log, log.length - 1)]
  if (!atlas || ENTRY_KINDS[first.kind].topic !== 'voyage') return report
  // One story does not tell who held each place at the time.
  const places = mapValues(atlas.map.places, (place) => ({ ...place, factionId: null }))
  const unheld = { ...atlas, map: { ...atlas.map, places } }
  const past = reader === 'dm' ? recordOfWar(log, unheld) : seenPast(log, unheld, reader)
  return { ...report, blocks: [...mapBlocks({ past, image }, first.date, last.date), ...report.blocks] }
}

/** Rewards are no part of the basis, so applying a battle's aftermath does not outdate the DM's text. */
export function dispatchFor({ entries, related, side }: DispatchRequest): DispatchDraft {
  const written = dispatchOf(viewOfLog([...entries, ...related], { side }), side)
  const basis = JSON.stringify([written.text, written.losses])
  const edit = entries.find(({ dispatches }) => dispatches)?.dispatches?.[side]
  return {
    dispatch: { ...written, text: edit?.text ?? written.text },
    basis,
    editedOn: edit?.basis,
  }
}

export function chronicleFor(
  { headers, entries, reader, today, campaignName, from, to, filter, blowByBlow, atlas }: SpanRequest,
  image?: string,
): Chronicle {
  const log = [...new Map([...headers, ...entries].map((entry) => [entry.id, entry])).values()].sort(oldestFirst)
  const span = { campaignName, from, to, filter, blowByBlow, inFull: entries.length > 0 }
  if (reader === 'dm') return chronicleOf(log, span, atlas && { past: recordOfWar(log, atlas), image })
  const view = { ...viewOfLog(log, reader, today), past: atlas && seenPast(log, atlas, reader) }
  return chronicleHandout(view, span, image)
}
