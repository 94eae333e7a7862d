import { setImmediate } from 'node:timers/promises'
import { InputError } from '@shared/input-error'
import type { skirmishCalls } from '@shared/ipc/skirmish-calls'
import { attempt } from '@shared/reply'
import { takesOrders, type Skirmish } from '@shared/skirmish/state'
import { once } from 'es-toolkit'
import { optionsFor, plotStep, previewOrder, reachableAt, steerTo } from '../../skirmish/advice'
import { compareRules, forecast } from '../../skirmish/forecast'
import { Scenes } from '../../skirmish/map/scenes'
import { pilotOrders } from '../../skirmish/pilot/pilot'
import { skirmishRehearsal } from '../../skirmish/rehearsal'
import { readyScenarios } from '../../skirmish/setup/scenarios'
import { advanceToContact, pilotedRounds } from '../../skirmish/skirmish'
import { rehearseRound } from '../../skirmish/stored/first-round'
import { readBack, type PlayedFight } from '../../skirmish/stored/played'
import { tellLatestStep } from '../../skirmish/stored/told'
import type { Handlers } from '../handler'

/** By then the window has drawn a scene and asked its questions about it. */
const LOOKING_MS = 100

const rehearseOnce = once(rehearseRound)

/** Done while the DM looks at a round, so that the one which ends the fight need not tell of them all at once. */
function workAhead(played: PlayedFight): void {
  tellLatestStep(played)
  rehearseOnce(played)
}

export const scenes = new Scenes()
const stateOf = (handle: number): Skirmish => scenes.get(handle).state

/** A state that can be played on from: in mid-round, the one that the round began with. */
const wholeStateOf = (handle: number): Skirmish => scenes.get(handle).beforeRound ?? stateOf(handle)

export const skirmishHandlers: Handlers<typeof skirmishCalls> = {
  'skirmish.scenarios': () => readyScenarios(),
  'skirmish.opening': (setup) => scenes.opening(setup),
  'skirmish.scene'({ entries: [start, ...rest], after, waiting }) {
    if (start?.kind !== 'skirmish-start') throw new InputError('Its start is missing from the campaign')
    const steps = rest.flatMap((entry) => (entry.kind === 'skirmish-step' ? entry.detail : []))
    const scene = scenes.stored(start.detail, steps, after, waiting)
    // It is only work done ahead, so any failure is left for the real thing to report.
    setTimeout(() => void attempt(() => workAhead(readBack(start.detail, steps))), LOOKING_MS)
    return scene
  },
  'skirmish.flyer'({ handle, flyer: id, reachAt }) {
    const { state, beforeRound } = scenes.get(handle)
    const flyer = state.flyers[id]
    if (!flyer) throw new InputError('That flyer is not in this skirmish')
    return {
      flyer,
      options: takesOrders(flyer) && !beforeRound ? optionsFor(state, id) : null,
      reach: reachAt === undefined ? [] : reachableAt(state, id, reachAt),
    }
  },

  'skirmish.steer'({ handle, goals }) {
    const state = stateOf(handle)
    return goals.map(({ flyer, goal }) => {
      const move = steerTo(state, flyer, goal)
      return { flyer, move, preview: previewOrder(state, flyer, { move }) }
    })
  },
  'skirmish.plot'({ handle, moves, step }) {
    const state = stateOf(handle)
    return moves.map(({ flyer, move }) => ({ flyer, move: plotStep(state, flyer, move, step) }))
  },
  'skirmish.suggest': ({ handle, flyers, target }) => pilotOrders(stateOf(handle), flyers, target),
  'skirmish.preview'({ handle, orders, actions }) {
    const state = stateOf(handle)
    return Object.fromEntries(
      Object.entries(orders).map(([id, order]) => [id, previewOrder(state, Number(id), order, orders, actions)]),
    )
  },

  async 'skirmish.roundsUntil'({ handle, until, ...first }, { signal, onProgress }) {
    const state = wholeStateOf(handle)
    if (until === 'contact') return advanceToContact(state, first).length
    const rounds = pilotedRounds(state, first)
    let count = 0
    while (!signal.aborted && !rounds.next().done) {
      onProgress(++count)
      // Gives way between rounds, so that the window stays alive.
      await setImmediate()
    }
    return count
  },
  async 'skirmish.rehearse'({ handle }, { workers, signal }) {
    const rehearsal = skirmishRehearsal(wholeStateOf(handle))
    if (rehearsal) await workers.rehearse(rehearsal, signal)
    return null
  },
  'skirmish.forecast': ({ handle, runs }, job) => forecast(wholeStateOf(handle), runs, job),
  'skirmish.compare': ({ handle, runs }, job) => compareRules(scenes.get(handle).setup, runs, job),
}
