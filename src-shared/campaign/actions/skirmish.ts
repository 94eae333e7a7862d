export const skirmishActions = [] as const
