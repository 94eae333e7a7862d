import type { Fate } from '@shared/battle/result'
import type { Campaign } from '@shared/campaign/campaign'
import type { DatedRecord } from '@shared/time/condition'
import { conditionOf, sentHome, withCondition, withWaits } from '../time/conditions'
import { fleetById } from './fleets'

/** Notes what a round of battle, or a capture, means for a fleet's whereabouts and recovery. */
export function noteFate(campaign: Campaign, news: { fleetId: string; fate: Fate; foeId: string }): Campaign {
  const { fleetId, fate, foeId } = news
  // Fighting is no rest: the wait for fatigue to ease starts again.
  const roused = withCondition(campaign, fleetId, { fatigueEasesIn: undefined })
  const waiting = withWaits(roused, fleetById(campaign, fleetId))
  if (fate === 'stays') return waiting
  if (fate === 'retreats') return sentHome(waiting, fleetId)
  return withCondition(waiting, fleetId, { homeIn: undefined, captorId: fate === 'surrenders' ? foeId : undefined })
}

/** Notes that a victory or a rout went on a fleet's record today. */
export const noteRecord = (campaign: Campaign, news: Omit<DatedRecord, 'date'>): Campaign => ({
  ...campaign,
  records: [...campaign.records, { ...news, date: campaign.date }],
})

/** A part split from a fleet keeps its waits, its captor and its dated record. */
export function noteSplit(campaign: Campaign, parentId: string, partId: string): Campaign {
  const copies = campaign.records
    .filter(({ fleetId }) => fleetId === parentId)
    .map((one) => ({ ...one, fleetId: partId }))
  return withCondition(
    { ...campaign, records: [...campaign.records, ...copies] },
    partId,
    conditionOf(campaign, parentId),
  )
}

/** The wounded of a fleet that joins another still return when they were due to. */
export const noteMerger = (campaign: Campaign, hostId: string, joiningId: string): Campaign =>
  withCondition(campaign, hostId, { wounded: [hostId, joiningId].flatMap((id) => conditionOf(campaign, id).wounded) })

/** Drops whatever the campaign holds about a fleet that has left it. Its captives go home. */
export function forgetFleet(campaign: Campaign, fleetId: string): Campaign {
  const { [fleetId]: forgotten, ...conditions } = campaign.conditions
  const captiveIds = Object.keys(conditions).filter((id) => conditions[id]?.captorId === fleetId)
  return captiveIds.reduce(sentHome, {
    ...campaign,
    conditions,
    records: campaign.records.filter((record) => record.fleetId !== fleetId),
    voyage: campaign.voyage?.fleetId === fleetId ? null : campaign.voyage,
  })
}
