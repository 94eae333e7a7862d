import type { planActions } from '@shared/campaign/actions/plan'
import type { Campaign } from '@shared/campaign/campaign'
import type { FleetAmendment } from '@shared/plan/amendment'
import { amendFleet } from '../air-machine/planning/amend'
import { addFleet, fleetById, putFleet } from './fleets'
import type { Reducers } from './reducer'

function amendCampaign(campaign: Campaign, amendment: FleetAmendment): Campaign {
  const fleet = fleetById(campaign, amendment.fleetId)
  const amended = putFleet(campaign, amendFleet(fleet, amendment))
  if (!amendment.leftBehind) return amended
  const units = amendment.leftBehind.map(({ id, ...unit }) => unit)
  return addFleet(amended, { ...fleet, name: `${fleet.name.slice(0, 180)} (reserve)`, units })[0]
}

export const planReducers: Reducers<typeof planActions> = {
  'plan.apply': (campaign, { amendments }) => ({
    label: 'apply the plan',
    campaign: amendments.reduce(amendCampaign, campaign),
  }),
}
