import { perObject } from '@shared/per-object'
import type { SkirmishStep } from '@shared/skirmish/events'
import type { SkirmishRecord } from '@shared/skirmish/record'
import type { Skirmish } from '@shared/skirmish/state'
import type { StoredStart, StoredStep } from '@shared/skirmish/stored/packed'
import { unpackPosition, unpackState, unpackStep } from './pack'

/** A stored fight, read back. Nothing is played again, so no change to the rules can alter it. */
export interface PlayedFight {
  /** As it was set up. */
  readonly start: Skirmish
  /** Before its first step: the start, unless it was resumed. */
  readonly opening: Skirmish
  /** Of what came before it was resumed. */
  readonly earlier: SkirmishRecord | undefined
  readonly steps: readonly SkirmishStep[]
}

// What is stored never changes, and nor does what is read from it, so each part is unpacked once.
const startOf = perObject(unpackState)
const stepsFrom = perObject((start: Skirmish) => perObject((step: StoredStep) => unpackStep(start, step)))

export function readBack({ state, resumed }: StoredStart, steps: readonly StoredStep[]): PlayedFight {
  const start = startOf(state)
  return {
    start,
    opening: resumed ? unpackPosition(start, resumed.position) : start,
    earlier: resumed?.record,
    steps: steps.map(stepsFrom(start)),
  }
}

export const latestState = ({ opening, steps }: PlayedFight): Skirmish => steps.at(-1)?.state ?? opening
