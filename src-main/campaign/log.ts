import type { Campaign } from '@shared/campaign/campaign'
import type { CampaignFleet } from '@shared/campaign/campaign-fleet'
import type { FleetMark } from '@shared/campaign/entry-header'
import type { LogEntry } from '@shared/campaign/log-entry'
import { strengthOf } from '../air-machine/muster'
import { takeNumber } from './counters'

type Unnumbered<Entry> = Entry extends unknown ? Omit<Entry, 'id' | 'date'> : never

/** Numbers a new entry, and dates it today. */
export function logEntry(campaign: Campaign, entry: Unnumbered<LogEntry>): [Campaign, LogEntry] {
  const [counted, id] = takeNumber(campaign, 'entry')
  return [counted, { ...entry, id, date: campaign.date }]
}

/** A fleet as an entry leaves it, with what it has lost since `before`. */
export function fleetMark(after: CampaignFleet, before: CampaignFleet = after): FleetMark {
  const [had, { hull, people }] = [strengthOf(before), strengthOf(after)]
  const { id, name, fatigue } = after
  const [hullLost, peopleLost] = [Math.max(0, had.hull - hull), Math.max(0, had.people - people)]
  return { id, name, hull, people, fatigue, hullLost, peopleLost }
}
