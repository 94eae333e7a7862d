import type { Fight } from '@shared/board/fight'
import type { Position, Standing } from '@shared/board/standing'
import { itemAt } from '@shared/lists'
import type { Step } from '@shared/skirmish/events'
import type { Input } from '@shared/skirmish/input'
import type { Skirmish } from '@shared/skirmish/state'
import { applyInput, startSkirmish } from '../skirmish/skirmish'

export interface Playback {
  readonly from?: Standing | undefined
  /** As it was set up; or as it stood, if it was taken up `from` a later moment. */
  readonly start: Skirmish
  /** One for each input since. */
  readonly steps: readonly Step[]
}

export const latestState = ({ start, steps }: Playback): Skirmish => steps.at(-1)?.state ?? start

function movedTo(state: Skirmish, position: Position): Skirmish {
  const flyers = state.flyers.map((flyer) => {
    const stood = itemAt(position.flyers, flyer.id)
    const fighters = flyer.fighters.map((fighter) => {
      const fared = itemAt(stood.fighters, fighter.seat)
      return { ...fighter, ...fared, arms: fighter.arms.map((arm, index) => ({ ...arm, ...fared.arms[index] })) }
    })
    return { ...flyer, ...stood, fighters }
  })
  return { ...state, ...position, flyers }
}

const startOf = ({ setup, from }: Fight): Skirmish =>
  from ? movedTo(startSkirmish(setup), from.position) : startSkirmish(setup)

// A fight is asked about at every move of the mouse, so the last one is kept and only what differs is played.
let kept: { opening: string; start: Skirmish; played: { input: string; step: Step }[] } | undefined

/** Gives back a fight, pausing after each input that it has to play. */
export function* playing(fight: Fight): Generator<undefined, Playback> {
  const { setup, from } = fight
  const inputs = fight.inputs.slice(from?.moment)
  const opening = JSON.stringify([setup, from?.position])
  if (kept?.opening !== opening) kept = { opening, start: startOf(fight), played: [] }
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
  return { from, start, steps }
}

export function withoutPauses<Result>(player: Generator<undefined, Result>): Result {
  for (;;) {
    const { done, value } = player.next()
    if (done) return value
  }
}

export const playback = (fight: Fight): Playback => withoutPauses(playing(fight))
