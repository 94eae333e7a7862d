// What any pilot can tell of a fight at a glance.
import type { PilotSkill } from '@shared/skirmish/pilot-skill'
import type { Flyer, Skirmish } from '@shared/skirmish/state'

export const isNovice = ({ pilots }: Skirmish, { side }: Flyer): boolean => pilots[side] === 'novice'
export const isAce = ({ pilots }: Skirmish, { side }: Flyer): boolean => pilots[side] === 'ace'

/** It does not fly by the rules of thumb, so they cannot say where it will go. */
export const isUnreadable = (skirmish: Skirmish, flyer: Flyer): boolean => flyer.unpredictable || isAce(skirmish, flyer)

/** Rounds since anyone attacked. Those before the first attack count for a third, since closing takes time. */
export const lullIn = ({ round, lastAttackIn }: Skirmish): number =>
  lastAttackIn === null ? round / 3 : round - lastAttackIn

/** After a lull of so many rounds, catching a foe at all matters more than catching it from above or in a pack. */
export const PATIENCE: Record<PilotSkill, number> = { novice: 0, regular: 5, ace: 11 }

export const isPatient = (skirmish: Skirmish, { side }: Flyer): boolean =>
  lullIn(skirmish) < PATIENCE[skirmish.pilots[side]]
