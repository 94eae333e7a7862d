import { runTrials } from './trials'

export const SKIRMISH_TASKS = { skirmishTrials: runTrials }
