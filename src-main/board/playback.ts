import type { Fight } from '@shared/board/fight'
import type { Step } from '@shared/skirmish/events'
import type { Input } from '@shared/skirmish/input'
import type { Skirmish } from '@shared/skirmish/state'
import { applyInput, startSkirmish } from '../skirmish/skirmish'

export interface Playback {
  readonly start: Skirmish
  /** One for each input. */
  readonly steps: readonly Step[]
}

export const latestState = ({ start, steps }: Playback): Skirmish => steps.at(-1)?.state ?? start

// A fight is asked about at every move of the mouse, so the last one is kept and only what differs is played.
let kept: { setup: string; start: Skirmish; played: { input: string; step: Step }[] } | undefined

/** Gives back a fight, pausing after each input that it has to play. */
export function* playing({ setup, inputs }: Fight): Generator<undefined, Playback> {
  const setupText = JSON.stringify(setup)
  if (kept?.setup !== setupText) kept = { setup: setupText, start: startSkirmish(setup), played: [] }
  const { start, played } = kept

  const steps: Step[] = []
  const play = (input: Input, index: number): boolean => {
    const text = JSON.stringify(input)
    const known = played[index]
    // Another caller may have taken the kept fight elsewhere during a pause.
    const onTrack = played[index - 1]?.step === steps.at(-1)
    const reusable = onTrack && known?.input === text
    const step = reusable ? known.step : applyInput(latestState({ start, steps }), input)
    if (onTrack && !reusable) played.splice(index, Infinity, { input: text, step })
    steps.push(step)
    return !reusable
  }
  for (const [index, input] of inputs.entries()) if (play(input, index)) yield
  return { start, steps }
}

export function playback(fight: Fight): Playback {
  const player = playing(fight)
  for (;;) {
    const { done, value } = player.next()
    if (done) return value
  }
}
