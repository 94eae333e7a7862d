import { titleOf, type CampaignSkirmish } from '@shared/board/fight'
import { sourceFleets } from '@shared/board/squadrons'
import type { Campaign } from '@shared/campaign/campaign'
import type { Change } from '@shared/campaign/change'
import { latestState, playback } from '../board/playback'
import { recordOf, summaryOf } from '../board/record'
import { takeNumber } from './counters'
import { fleetById } from './fleets'
import { fleetMark } from './log'

/** Stores a skirmish and writes, or rewrites, its one log entry. `before` is the campaign before any losses. */
export function logSkirmish(campaign: Campaign, skirmish: CampaignSkirmish, before = campaign): Omit<Change, 'label'> {
  const { logged } = skirmish
  const [counted, entryId] = logged
    ? [campaign, logged.entryId]
    : takeNumber(takeNumber(campaign, 'skirmish')[0], 'entry')
  const date = logged?.date ?? campaign.date
  const played = playback(skirmish)
  const state = latestState(played)
  const detail = recordOf(skirmish.setup, played)
  const entry = {
    kind: 'skirmish' as const,
    id: entryId,
    date,
    title: titleOf(skirmish.setup),
    summary: summaryOf(state, detail),
    fleets: sourceFleets(campaign.fleets, skirmish.setup).map((fleet) => fleetMark(fleet, fleetById(before, fleet.id))),
    detail,
  }
  return { campaign: { ...counted, skirmish: { ...skirmish, logged: { entryId, date } } }, entries: [entry] }
}
