import { InputError } from '@shared/input-error'
import { bySide } from '@shared/side'
import type { CharacterActions } from '@shared/skirmish/character-action'
import type { Scene } from '@shared/skirmish/frame'
import type { Pending, StepDice, WhoseDice } from '@shared/skirmish/question'
import type { Setup } from '@shared/skirmish/setup'
import type { Skirmish } from '@shared/skirmish/state'
import type { StoredStart, StoredStep } from '@shared/skirmish/stored/packed'
import { uniq } from 'es-toolkit'
import { startSkirmish } from '../setup/start'
import { keysOf } from '../sight/keys'
import { latestState, readBack } from '../stored/played'
import { playUntilAsked } from '../until-asked'
import { frameOf, timedAlong } from './frame'

/** The one on show, and enough others for questions that were already on their way. */
const MOST_KEPT = 8

interface Shown {
  readonly setup: Setup
  readonly state: Skirmish
  /** If `state` is a round that has stopped for a die. */
  readonly beforeRound?: Skirmish
  /** Those of the round that led to it. */
  readonly lastActions?: CharacterActions | undefined
}

interface Waiting {
  readonly pending: Pending
  readonly whose: WhoseDice
}

/** Of the latest round and the overrides since, in steps of which the first followed so many others. */
function diceOf(steps: readonly Pick<StoredStep, 'input' | 'rolls'>[], after: number): StepDice[] {
  return steps
    .map(({ input, rolls }, index) => ({ moment: after + index + 1, rolls, typed: input.rolls ?? {} }))
    .slice(
      Math.max(
        0,
        steps.findLastIndex(({ input }) => input.kind === 'round'),
      ),
    )
}

/** The states lately shown. The map asks about one at every move of the mouse, and sends only its handle. */
export class Scenes {
  private readonly kept = new Map<number, Shown>()
  private lastHandle = 0

  opening(setup: Setup): Scene {
    const start = startSkirmish(setup)
    const frame = frameOf({ start, opening: start, earlier: undefined, steps: [] }, 0)
    return this.show({ setup, state: start }, { frame, dice: [] })
  }

  /** After the last of `steps`, the first of which followed so many others; then as much as is known of one `waiting`. */
  stored(start: StoredStart, steps: readonly StoredStep[], after: number, waiting?: Waiting): Scene {
    const { setup } = start
    const played = readBack(start, steps)
    const state = latestState(played)
    const lastActions = steps.map(({ input }) => input).findLast((input) => input.kind === 'round')?.actions
    if (!waiting)
      return this.show({ setup, state, lastActions }, { frame: frameOf(played, after), dice: diceOf(steps, after) })

    const { input, rolled } = waiting.pending
    const { step, question, flown } = playUntilAsked(state, input, { whose: waiting.whose, rolled })
    const whole = frameOf({ ...played, steps: [...played.steps, step] }, after)
    const frame = { ...whole, strikes: timedAlong(whole.strikes, flown) }
    const dice = diceOf([...steps, { input, rolls: step.rolls }], after)
    return this.show({ setup, state: step.state, beforeRound: state }, { frame, dice, question })
  }

  get(handle: number): Shown {
    const shown = this.kept.get(handle)
    if (!shown) throw new InputError('That moment of the skirmish is no longer on show')
    // A Map keeps its order of insertion, so the one in use is the last to go.
    this.kept.delete(handle)
    this.kept.set(handle, shown)
    return shown
  }

  private show(shown: Shown, view: Pick<Scene, 'frame' | 'dice' | 'question'>): Scene {
    const { setup, state } = shown
    const handle = ++this.lastHandle
    this.kept.set(handle, shown)
    for (const old of [...this.kept.keys()].slice(0, -MOST_KEPT)) this.kept.delete(old)
    return {
      handle,
      ...view,
      keys: keysOf(setup, state),
      sideNames: state.sideNames,
      pilots: state.pilots,
      ceiling: state.ceiling,
      playersSide: state.flyers.find(({ fighters }) => fighters.some(({ figures }) => figures.player))?.side ?? null,
      fleetIds: bySide((side) =>
        uniq(setup.squadrons.flatMap((one) => (one.side === side && one.origin ? one.origin.fleetId : []))),
      ),
    }
  }
}
