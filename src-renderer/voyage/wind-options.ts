import { DIRECTIONS, FORCE_NAMES, FORCES } from '@shared/voyage/weather'
import { capitalise } from '@shared/wording'

export const FORCE_OPTIONS = FORCES.map((value) => ({ value, label: FORCE_NAMES[value] }))
export const DIRECTION_OPTIONS = DIRECTIONS.map((value) => ({ value, label: `${capitalise(value)}wind` }))
