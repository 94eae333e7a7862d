import type { skirmishActions } from '@shared/campaign/actions/skirmish'
import type { Campaign } from '@shared/campaign/campaign'
import { InputError } from '@shared/input-error'
import { encounterSetup } from '../board/encounter-setup'
import { nextNumber } from './counters'
import type { Reducers } from './reducer'

const nextSeed = (campaign: Campaign): string => `${campaign.seed}/skirmish/${nextNumber(campaign, 'skirmish')}`

export const skirmishReducers: Reducers<typeof skirmishActions> = {
  'skirmish.meet'(campaign, encounter) {
    if (campaign.skirmish?.stage === 'fighting') {
      throw new InputError(`${campaign.skirmish.setup.name} is still being fought. End it on the Skirmish screen first`)
    }
    const setup = encounterSetup(campaign, encounter, nextSeed(campaign))
    return {
      label: `set up ${setup.name}`,
      campaign: { ...campaign, skirmish: { stage: 'setting-up', setup, inputs: [], fromVoyage: true } },
    }
  },
}
