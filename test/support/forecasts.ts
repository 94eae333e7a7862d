import { forecast } from '@main/air-machine/planning/forecast'
import { runHere } from '@main/workers/tasks'

/** By default the first and roughest forecast, which is the quickest. */
export const forecastOf = (situation, within = 1) => forecast(situation, within, { workers: runHere })
