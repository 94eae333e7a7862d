export const voyageActions = [] as const
