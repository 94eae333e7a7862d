import type { Change } from '@shared/campaign/change'
import type { Input } from '@shared/skirmish/input'
import { workspace } from '../../storage/workspace.svelte'

/** Plays inputs after the first `after` of those stored; by default, after them all. */
export const play = (inputs: Input[], after?: number): Promise<Change> =>
  workspace.dispatch(({ skirmish }) => ({
    type: 'skirmish.play',
    after: after ?? skirmish?.inputs.length ?? 0,
    inputs,
  }))
