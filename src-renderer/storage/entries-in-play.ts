import type { Campaign } from '@shared/campaign/campaign'
import type { LogEntry } from '@shared/log/entry'
import { skirmishEntriesToView } from '@shared/secrecy/seen-skirmish'
import { latestHeaders } from './chronicle'
import { readStoryHeaders, recallEntries } from './entries'

/** Enough to hold the last day of every voyage. */
const RECENT = 100

let held: { key: string; entries: LogEntry[] } | undefined

/** Those flown for the round with this id, which are stories of their own. */
async function missionIdsBefore(campaignId: string, roundId: number): Promise<number[]> {
  const earlier = (await latestHeaders(campaignId, RECENT)).filter(({ id }) => id < roundId)
  const from = Math.max(
    0,
    ...earlier.flatMap(({ id, kind }) => (kind === 'battle-round' || kind === 'battle-end' ? id : [])),
  )
  return earlier.flatMap(({ id, kind }) => (kind === 'mission' && id > from ? id : []))
}

/** Its beginning, its latest round with that round's missions, and all since. */
async function battleEntryIds({ id, battle }: Campaign): Promise<number[]> {
  const storyId = battle.engagement?.storyId ?? battle.endedStoryId
  if (storyId === null) return []
  const headers = await readStoryHeaders(id, storyId)
  const latestRound = headers.findLastIndex(({ kind }) => kind === 'battle-round')
  const ids = headers.filter((_, index) => index === 0 || index >= latestRound).map((header) => header.id)
  ids.push(...(await missionIdsBefore(id, headers[latestRound]?.id ?? 0)))
  if (battle.engagement) return ids
  // Missions since the last round are stories of their own, and their losses are in the last picture.
  const [from = 0, to = 0] = [headers[latestRound]?.id, headers.find(({ kind }) => kind === 'battle-end')?.id]
  const missions = (await latestHeaders(id, RECENT)).filter(
    (one) => one.kind === 'mission' && one.id > from && one.id < to,
  )
  return [...ids, ...missions.flatMap((one) => (one.storyId === undefined ? one.id : [one.storyId, one.id]))]
}

async function voyageEntryIds({ id, date }: Campaign): Promise<number[]> {
  return (await latestHeaders(id, RECENT))
    .filter((header) => (header.kind === 'voyage-day' || header.kind === 'voyage-end') && header.date >= date - 1)
    .map((header) => header.id)
}

/** The few entries that the players' screen is drawn from. They are read again only when the log has changed. */
export async function readEntriesInPlay(campaign: Campaign, logRevision: number): Promise<LogEntry[]> {
  const { id, date, battle } = campaign
  const skirmishIds = skirmishEntriesToView(campaign)
  const key = JSON.stringify([id, logRevision, date, battle.engagement?.storyId, battle.endedStoryId, skirmishIds])
  if (held?.key !== key) {
    const others = await Promise.all([battleEntryIds(campaign), voyageEntryIds(campaign)])
    held = { key, entries: await recallEntries(id, [...new Set([...skirmishIds, ...others.flat()])]) }
  }
  return held.entries
}
