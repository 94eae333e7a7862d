import type { chronicleActions } from '@shared/campaign/actions/chronicle'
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
}
