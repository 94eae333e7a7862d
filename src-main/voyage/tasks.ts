import { forecastVoyage } from './forecast'

export const VOYAGE_TASKS = { forecastVoyage }
