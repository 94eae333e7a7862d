export const skirmishCalls = {}
