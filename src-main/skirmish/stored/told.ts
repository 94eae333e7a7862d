// What is told of one step. The screen's log and the fight's record both ask, and each is worked out once.
import { perObject } from '@shared/per-object'
import type { SkirmishStep } from '@shared/skirmish/events'
import { accountOf } from '../account/account'
import { tallyOf } from '../results'
import { featsAfter } from './feats'
import type { PlayedFight } from './played'
import { storyOf } from './story'

export const accountOfStep = perObject(accountOf)
export const tallyOfState = perObject(tallyOf)

/** As if all were in sight. */
export const storyOfStep = perObject((step: SkirmishStep) => storyOf(step, () => true))

/** Works out now what the record will want of it. */
export function tellLatestStep({ opening, steps }: PlayedFight): void {
  const step = steps.at(-1)
  if (!step) return
  accountOfStep(step)
  storyOfStep(step)
  tallyOfState(step.state)
  featsAfter(steps.at(-2)?.state ?? opening)(step)
}
