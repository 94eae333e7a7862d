export const PLANNING_TASKS = {}
