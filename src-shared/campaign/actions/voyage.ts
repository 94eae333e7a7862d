import { chronicleActions } from './chronicle'

export const voyageActions = [...chronicleActions] as const
