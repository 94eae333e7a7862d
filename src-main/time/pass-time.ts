import { formatDate, formatDuration, LAST_DAY } from '@shared/calendar'
import type { Campaign } from '@shared/campaign/campaign'
import type { LogEntry } from '@shared/campaign/log-entry'
import { ongoingEngagement } from '@shared/campaign/ongoing-engagement'
import { currentHull } from '@shared/fleet/vessels'
import { InputError } from '@shared/input-error'
import { sumOf } from '@shared/lists'
import { formatNumber } from '@shared/wording'
import { fleetById } from '../campaign/fleets'
import { fleetMark, logEntry } from '../campaign/log'
import { conditionOf, isWaiting, withEveryWait } from './conditions'
import { lapseDate, recover, type News } from './recovery'

export interface Passage {
  readonly campaign: Campaign
  readonly entries: readonly LogEntry[]
}

function logRest(campaign: Campaign, title: string, changes: string[], fleetIds: readonly string[]): Passage {
  const [logged, entry] = logEntry(campaign, {
    kind: 'rest',
    title,
    summary: changes.join(' '),
    fleets: fleetIds.map((id) => fleetMark(fleetById(campaign, id))),
    detail: null,
  })
  return { campaign: logged, entries: [entry] }
}

/** Each fleet's news is an entry of its own, so that a filter or a handout can leave out the others'. */
function logNews(campaign: Campaign, fleetId: string, news: readonly News[]): Passage {
  if (news.length === 0) return { campaign, entries: [] }
  const headlines = [...new Set(news.map(({ headline }) => headline))].join(', ')
  const changes = news.map(({ text }) => text)
  return logRest(campaign, `${fleetById(campaign, fleetId).name}: ${headlines}`, changes, [fleetId])
}

/** Nothing moves on while a fight's losses are still to be settled. */
export function checkAtPeace(campaign: Campaign): void {
  if (ongoingEngagement(campaign)) {
    throw new InputError('A battle is still being fought. End the engagement on the Battle screen first')
  }
  const { skirmish } = campaign
  if (skirmish?.fromVoyage && (skirmish.stage === 'fighting' || skirmish.stage === 'finished')) {
    throw new InputError(
      `${skirmish.setup.name} is not settled. Finish it and apply its losses on the Skirmish screen first`,
    )
  }
}

/** Lets days go by. A fleet's news is logged on its day, so the log shows when each change came. */
export function passDays(campaign: Campaign, days: number): Passage {
  checkAtPeace(campaign)
  const end = campaign.date + days
  if (end > LAST_DAY) throw new InputError(`The calendar ends on ${formatDate(LAST_DAY)}`)

  let present = withEveryWait(campaign)
  const entries: LogEntry[] = []
  // A fleet with no news and no wait is left alone, which makes years pass as quickly as days.
  let stirring = present.fleets.map(({ id }) => id)
  for (let date = present.date + 1; date <= end; date++) {
    present = { ...present, date }
    const lapsing = present.records.filter((record) => lapseDate(record) <= date).map(({ fleetId }) => fleetId)
    const visited = new Set([...stirring, ...lapsing])
    stirring = []
    for (const id of visited) {
      const [recovered, news] = recover(present, id)
      const logged = logNews(recovered, id, news)
      present = logged.campaign
      entries.push(...logged.entries)
      if (news.length > 0 || isWaiting(conditionOf(present, id))) stirring.push(id)
    }
  }
  return { campaign: present, entries }
}

/** As `passDays`, with a last entry that sums up the repairs and marks where every fleet stands. */
export function rest(campaign: Campaign, days: number): Passage {
  const passed = passDays(campaign, days)
  const repairs = campaign.fleets.flatMap(({ id, name, units }) => {
    const gained = sumOf(fleetById(passed.campaign, id).units, currentHull) - sumOf(units, currentHull)
    return gained > 0 ? [`${name} regained ${formatNumber(gained)} hull.`] : []
  })
  const last = logRest(
    passed.campaign,
    `${formatDuration(days)} of rest`,
    [`Time passed from ${formatDate(campaign.date)}.`, ...repairs],
    campaign.fleets.map(({ id }) => id),
  )
  return { campaign: last.campaign, entries: [...passed.entries, ...last.entries] }
}
