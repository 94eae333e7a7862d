import type { Action } from '@shared/campaign/action'
import { campaignSchema, type Campaign } from '@shared/campaign/campaign'
import type { Change } from '@shared/campaign/change'
import { logEntrySchema } from '@shared/campaign/log-entry'
import { validate } from '@shared/validate'
import { battleReducers } from './battle-actions'
import { fleetReducers } from './fleet-actions'
import { planReducers } from './plan-actions'
import { settingsReducers } from './settings-actions'
import { skirmishReducers } from './skirmish-actions'
import { voyageReducers } from './voyage-actions'

const REDUCERS: { [One in Action as One['type']]: (campaign: Campaign, action: One) => Change } = {
  ...settingsReducers,
  ...fleetReducers,
  ...battleReducers,
  ...planReducers,
  ...skirmishReducers,
  ...voyageReducers,
}

/** The one way a campaign changes. The result is checked, so that nothing is stored which would not open again. */
export function apply(campaign: Campaign, action: Action): Change {
  const reduce = REDUCERS[action.type] as (campaign: Campaign, action: Action) => Change
  const { label, campaign: changed, entries = [], removedEntries } = reduce(campaign, action)
  return {
    label,
    campaign: validate(campaignSchema, changed),
    entries: entries.map((entry) => validate(logEntrySchema, entry)),
    ...(removedEntries && { removedEntries }),
  }
}
