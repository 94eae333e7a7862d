import type { skirmishActions } from '@shared/campaign/actions/skirmish'
import type { Reducers } from './reducer'

export const skirmishReducers: Reducers<typeof skirmishActions> = {}
