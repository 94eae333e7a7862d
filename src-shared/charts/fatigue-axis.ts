import { FATIGUES } from '../fleet/fleet'
import { capitalise } from '../wording'
import type { Axis } from './axes'

/** Plots `FATIGUES.indexOf(fatigue)`. */
export const FATIGUE_AXIS: Axis = {
  domain: [-0.3, FATIGUES.length - 0.7],
  ticks: [...FATIGUES.keys()],
  format: (level) => capitalise(FATIGUES[level] ?? ''),
}
