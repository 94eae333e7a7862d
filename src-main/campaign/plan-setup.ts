import type { BattleSetup } from '@shared/battle/setup'
import type { Campaign } from '@shared/campaign/campaign'
import type { Situation } from '../air-machine/planning/situation'
import { chosenFleets } from './battle-setup'

export function situationIn(campaign: Campaign, { fleetIds, ...conditions }: BattleSetup): Situation {
  return { ...conditions, fleets: chosenFleets(campaign, { fleetIds }), rules: campaign.houseRules }
}
