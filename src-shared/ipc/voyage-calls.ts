export const voyageCalls = {}
