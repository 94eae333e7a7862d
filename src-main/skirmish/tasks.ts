export const SKIRMISH_TASKS = {}
