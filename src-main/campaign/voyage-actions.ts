import type { voyageActions } from '@shared/campaign/actions/voyage'
import type { Reducers } from './reducer'

export const voyageReducers: Reducers<typeof voyageActions> = {}
