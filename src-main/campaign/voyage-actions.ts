import type { voyageActions } from '@shared/campaign/actions/voyage'
import { chronicleReducers } from './chronicle-actions'
import type { Reducers } from './reducer'

export const voyageReducers: Reducers<typeof voyageActions> = { ...chronicleReducers }
