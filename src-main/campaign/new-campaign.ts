import alphatians from '@resources/sample/alphatian-squadron.json'
import dragons from '@resources/sample/dragon-flight.json'
import heldanners from '@resources/sample/heldannic-wing.json'
import thyatians from '@resources/sample/thyatian-air-fleet.json'
import { campaignSchema, type Campaign } from '@shared/campaign/campaign'
import { parseFleet } from '@shared/fleet/fleet'
import { addFleet } from './fleets'

export const newCampaign = (id: string, name: string): Campaign => campaignSchema.parse({ id, name, seed: id })

/** The Battle screen opens on the first two fleets. */
export const sampleCampaign = (id: string): Campaign =>
  [alphatians, heldanners, thyatians, dragons]
    .map(parseFleet)
    .reduce((campaign, fleet) => addFleet(campaign, fleet)[0], newCampaign(id, 'Skies of Mystara'))
