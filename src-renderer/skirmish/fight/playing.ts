import type { Campaign } from '@shared/campaign/campaign'
import type { Change } from '@shared/campaign/change'
import type { Input } from '@shared/skirmish/input'
import { workspace } from '../../storage/workspace.svelte'
import { foresee } from './scenes'

const stepsIn = ({ skirmishes }: Campaign): number => (skirmishes.at(-1)?.fight?.moments.length ?? 1) - 1

/** Plays inputs after the first `after` of those stored; by default, after them all. It stops for the table's dice. */
export const play = (inputs: Input[], after?: number): Promise<Change> =>
  workspace.dispatch((campaign) => ({ type: 'skirmish.play', after: after ?? stepsIn(campaign), inputs, ask: true }), {
    prepare: foresee,
  })

export const callOffRound = (): Promise<Change> => play([])

/** Ends the fight at a moment on its timeline. A round in progress is not part of it. */
export const endAt = (moment: number): Promise<Change> =>
  workspace.dispatch((campaign) => ({ type: 'skirmish.end', after: Math.min(moment, stepsIn(campaign)) }))

/** With no total, the app rolls it. */
export const typeRoll = (moment: number, roll: string, total: number | undefined): Promise<Change> =>
  workspace.dispatch({ type: 'skirmish.typeRoll', moment, roll, total: total ?? null })

/** Damages someone, if `change` is negative, or heals them. */
export const changeHp = (flyer: number, seat: number, change: number): Promise<Change> =>
  play([{ kind: 'override', flyer, seat, hpChange: change }])
