export const fleetCalls = {}
