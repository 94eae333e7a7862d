import type { fleetActions } from '@shared/campaign/actions/fleet'
import { addFleet } from './fleets'
import type { Reducers } from './reducer'

export const fleetReducers: Reducers<typeof fleetActions> = {
  'fleet.add': (campaign, { fleet }) => ({ label: `add ${fleet.name}`, campaign: addFleet(campaign, fleet)[0] }),
}
