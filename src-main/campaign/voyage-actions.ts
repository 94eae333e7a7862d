import type { voyageActions } from '@shared/campaign/actions/voyage'
import { chronicleReducers } from './chronicle-actions'
import { encounterReducers } from './encounter-actions'
import { flightReducers } from './flight-actions'
import type { Reducers } from './reducer'
import { timeReducers } from './time-actions'

export const voyageReducers: Reducers<typeof voyageActions> = {
  ...chronicleReducers,
  ...timeReducers,
  ...flightReducers,
  ...encounterReducers,
}
