import type { settingsActions } from '@shared/campaign/actions/settings'
import type { Reducers } from './reducer'

export const settingsReducers: Reducers<typeof settingsActions> = {
  'campaign.rename': (campaign, { name }) => ({ label: 'rename the campaign', campaign: { ...campaign, name } }),
  'campaign.setHouseRules': (campaign, { houseRules }) => ({
    label: 'change a house rule',
    campaign: { ...campaign, houseRules },
  }),
}
