import type { planActions } from '@shared/campaign/actions/plan'
import type { Reducers } from './reducer'

export const planReducers: Reducers<typeof planActions> = {}
