import type { chronicleActions } from '@shared/campaign/actions/chronicle'
import { InputError } from '@shared/input-error'
import { fleetById } from './fleets'
import { fleetMark, logEntry } from './log'
import type { Reducers } from './reducer'

export const chronicleReducers: Reducers<typeof chronicleActions> = {
  'chronicle.annotate': (campaign, { entry, notes }) => ({
    label: `notes on ${entry.title}`,
    campaign,
    entries: [{ ...entry, notes }],
  }),

  'chronicle.addEvent'(campaign, { title, summary, fleetIds }) {
    const fleets = fleetIds.map((id) => fleetMark(fleetById(campaign, id)))
    const [logged, entry] = logEntry(campaign, { kind: 'event', title, summary, fleets, detail: null })
    return { label: `add ${title}`, campaign: logged, entries: [entry] }
  },

  'chronicle.deleteEvent'(campaign, { entry }) {
    // Fights and voyages are rewritten as they go on, and the fleets' charts rest on them.
    if (entry.kind !== 'event') throw new InputError(`Only an event can be deleted, not a ${entry.kind}`)
    return { label: `delete ${entry.title}`, campaign, removedEntries: [entry.id] }
  },
}
