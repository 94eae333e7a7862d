import type { Campaign } from '@shared/campaign/campaign'
import type { Climate } from '@shared/voyage/climate'
import { BOOK_CLIMATE } from '../../rules/climate'
import { snapshot } from '../transaction'

export const climateOf = ({ ruleChanges }: Campaign): Climate => snapshot(ruleChanges.climate) ?? BOOK_CLIMATE
