// Fleets joining and leaving a campaign.
import type { Campaign } from '@shared/campaign/campaign'
import type { CampaignFleet } from '@shared/campaign/campaign-fleet'
import type { Fleet } from '@shared/fleet/fleet'
import { forgetFleet } from './fates'
import { addFleet } from './fleets'

const LONGEST_STEM = 190

/** Adds it as "Wing", or as "Wing 2" if the campaign has a Wing already. */
export function addUnderFreeName(campaign: Campaign, fleet: Fleet): [Campaign, CampaignFleet] {
  let name = fleet.name
  for (let number = 2; campaign.fleets.some((other) => other.name === name); number++) {
    name = `${fleet.name.slice(0, LONGEST_STEM)} ${number}`
  }
  return addFleet(campaign, { ...fleet, name })
}

export const removeFleet = (campaign: Campaign, fleetId: string): Campaign =>
  forgetFleet({ ...campaign, fleets: campaign.fleets.filter(({ id }) => id !== fleetId) }, fleetId)
