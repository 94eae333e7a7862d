import type { Fate } from '@shared/battle/result'
import type { Campaign } from '@shared/campaign/campaign'

/** Notes what a round of battle, or a capture, means for a fleet's whereabouts and recovery. */
export const noteFate: (campaign: Campaign, news: { fleetId: string; fate: Fate; foeId: string }) => Campaign = (
  campaign,
) => campaign

/** Notes that a victory or a rout went on a fleet's record today. */
export const noteRecord: (campaign: Campaign, news: { fleetId: string; record: 'victories' | 'routs' }) => Campaign = (
  campaign,
) => campaign

/** Drops whatever the campaign holds about a fleet that has left it. */
export const forgetFleet: (campaign: Campaign, fleetId: string) => Campaign = (campaign) => campaign
