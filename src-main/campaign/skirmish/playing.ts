// Moving the fight on the table forward or back, with the characters' actions and the dice that it waits for.
import { InputError } from '@shared/input-error'
import type { Input } from '@shared/skirmish/input'
import type { Pending, WhoseDice } from '@shared/skirmish/question'
import type { Skirmish } from '@shared/skirmish/state'
import { entryIdsOf, MOST_STEPS, type StoredFight } from '@shared/skirmish/stored/fight'
import { countOf, formatNumber } from '@shared/wording'
import { isEmptyObject, isEqual, omit, union } from 'es-toolkit'
import { actionsAfter, actionsFor, refusalsOf } from '../../skirmish/round-actions'
import { packStep } from '../../skirmish/stored/pack'
import { latestState } from '../../skirmish/stored/played'
import { playBareUntilAsked } from '../../skirmish/until-asked'
import { snapshot, type Transaction } from '../transaction'
import { dropStaleOrders } from './stale-orders'
import { finish, keepFirstSteps, readFight, reopen, roundsPlayed, type BegunSkirmish } from './steps'

interface Playing {
  /** How many of the stored inputs are kept. */
  readonly after: number
  readonly inputs: readonly Input[]
  readonly whose: WhoseDice
  /** Rolls that are not to be asked for. */
  readonly rolled?: readonly string[]
  readonly partyToPilot?: boolean
}

export const stateNow = (tx: Transaction, fight: StoredFight): Skirmish => latestState(readFight(tx, fight, 'latest'))

export function checkBetweenRounds({ pending }: StoredFight): void {
  if (pending) throw new InputError('The round is waiting for a die. Finish it or call it off first')
}

/** Going back before a round brings back what was declared for it. */
function goBack(tx: Transaction, fight: StoredFight, after: number): void {
  const round = fight.moments[after]?.round ?? Infinity
  const next = fight.moments.find((moment) => moment.round > round)
  if (next) {
    tx.require([next.entryId])
    const { input } = tx.entry(next.entryId, 'skirmish-step').detail
    fight.actions = (input.kind === 'round' && input.actions) || {}
    fight.orders = {}
  }
  keepFirstSteps(tx, fight, after)
  delete fight.pending
}

function dropRefusedActions(tx: Transaction, fight: StoredFight, state: Skirmish): void {
  for (const { character, refusal } of refusalsOf(state, snapshot(fight.actions) ?? {})) {
    Reflect.deleteProperty(fight.actions ?? {}, character)
    if (!state.outcome) tx.notify(`An action was dropped. ${refusal}`)
  }
}

/** Stores each input's step, until one stops for a die. Gives the state after the last whole step. */
function playInputs(tx: Transaction, fight: StoredFight, playing: Playing): Skirmish {
  const { inputs, whose, rolled = [], partyToPilot = false } = playing
  if (fight.moments.length - 1 + inputs.length > MOST_STEPS)
    throw new InputError(`A skirmish can have at most ${formatNumber(MOST_STEPS)} rounds and overrides`)
  const played = readFight(tx, fight, 'latest')
  let state = latestState(played)
  for (const [index, given] of inputs.entries()) {
    const actions = given.kind === 'round' && actionsFor(state, snapshot(fight.actions), { partyToPilot })
    const input: Input = actions && !isEmptyObject(actions) ? { actions, ...given } : given
    const { step, question } = playBareUntilAsked(state, input, { whose, rolled })
    if (question) {
      // Any further rounds were counted on the app's own dice, so they do not follow.
      const later = inputs.slice(index + 1).filter(({ kind }) => kind === 'override')
      fight.pending = { input, rolled: [...rolled], later, question }
      if (input.kind === 'round' && input.orders) fight.orders = input.orders
      break
    }
    const detail = packStep(played.start, input, step)
    const entryId = tx.log({ kind: 'skirmish-step', fact: {}, forces: [], detail })
    fight.moments.push({ entryId, round: step.state.round, events: step.events.length })
    state = step.state
    if (input.kind !== 'round') continue
    fight.orders = {}
    if (input.actions ?? fight.actions) fight.actions = actionsAfter(step, input.actions, { partyToPilot })
  }
  return state
}

/** Keeps the first inputs, and plays these after them. */
export function playOn(tx: Transaction, skirmish: BegunSkirmish, playing: Playing): void {
  const { fight } = skirmish
  const before = { round: roundsPlayed(fight), orders: snapshot(fight.orders), actions: snapshot(fight.actions) }
  const wasBrokenOff = fight.storyId !== undefined && !tx.entry(fight.storyId, 'skirmish').fact.outcome
  const orderedIn = isEmptyObject(before.orders) ? undefined : stateNow(tx, fight)
  goBack(tx, fight, playing.after)
  const state = playInputs(tx, fight, playing)
  // The set-up keeps the latest skills, for when it is fought again.
  if (!isEqual(snapshot(skirmish.draft.pilots), state.pilots)) skirmish.draft.pilots = { ...state.pilots }

  // A correction leaves what is written for the next round, and does not restart a fight that the DM broke off.
  const isCorrection = state.round === before.round && playing.inputs.length > 0 && !fight.pending
  if (isCorrection) Object.assign(fight, { orders: before.orders }, before.actions && { actions: before.actions })
  if (isCorrection && orderedIn) dropStaleOrders(tx, fight, orderedIn, state)
  dropRefusedActions(tx, fight, state)
  if (!fight.pending && (state.outcome ?? (wasBrokenOff && isCorrection))) finish(tx, skirmish)
  else reopen(tx, skirmish)
}

/** Plays the waiting input again from its start, as far as it now goes. */
export function resume(tx: Transaction, skirmish: BegunSkirmish, pending: Pending, whose: WhoseDice): void {
  const { input, later, rolled } = pending
  playOn(tx, skirmish, { after: skirmish.fight.moments.length - 1, inputs: [input, ...later], whose, rolled })
}

/** The names of the rolls that came before the question. */
export function rollsSoFar(tx: Transaction, fight: StoredFight, { input, rolled }: Pending): string[] {
  const { step } = playBareUntilAsked(stateNow(tx, fight), input, { whose: tx.campaign.diceAskedFor, rolled })
  return step.rolls.map(({ name }) => name)
}

/** With no total, the app makes the roll. */
function withRoll(input: Input, name: string, total: number | null): Input {
  const others = omit(input.rolls ?? {}, [name])
  return { ...input, rolls: total === null ? others : { ...others, [name]: total } }
}

const NO_SUCH_ROLL = 'The skirmish has changed since that roll was asked for'

/** Answers the question, or corrects a die that came before it in the same round. */
export function answer(tx: Transaction, skirmish: BegunSkirmish, name: string, total: number | null): void {
  const pending = snapshot(skirmish.fight.pending)
  if (!pending) throw new InputError(NO_SUCH_ROLL)
  if (name !== pending.question.name && !rollsSoFar(tx, skirmish.fight, pending).includes(name))
    throw new InputError(NO_SUCH_ROLL)
  const rolled = total === null ? union(pending.rolled, [name]) : pending.rolled
  resume(tx, skirmish, { ...pending, rolled, input: withRoll(pending.input, name, total) }, tx.campaign.diceAskedFor)
}

/** Plays a stored step again with one die changed, and then the overrides since. Only new rolls are asked for. */
export function correct(
  tx: Transaction,
  skirmish: BegunSkirmish,
  { moment, roll, total }: { moment: number; roll: string; total: number | null },
): void {
  const { fight } = skirmish
  checkBetweenRounds(fight)
  const ids = entryIdsOf(snapshot(fight.moments).slice(moment))
  tx.require(ids)
  const steps = ids.map((id) => tx.entry(id, 'skirmish-step').detail)
  const [first, ...rest] = steps
  if (!first?.rolls.some(({ name }) => name === roll)) throw new InputError(NO_SUCH_ROLL)
  if (rest.some(({ input }) => input.kind === 'round'))
    throw new InputError('Only the dice of the latest round can be corrected')

  const rolled = steps.flatMap(({ rolls }) => rolls.map(({ name }) => name))
  const inputs = [withRoll(first.input, roll, total), ...rest.map((step) => step.input)]
  const hadOrders = !isEmptyObject(fight.orders)
  playOn(tx, skirmish, { after: moment - 1, inputs, whose: tx.campaign.diceAskedFor, rolled })
  if (fight.pending?.input.kind === 'round')
    tx.notify(
      `That calls for another die. ${hadOrders ? 'Orders and actions' : 'Actions'} for the next round must be given again.`,
    )
}

/** Says what is lost when the waiting input is dropped. */
export function noteCalledOff(tx: Transaction, { pending }: StoredFight): void {
  if (!pending) return
  const typed = Object.keys(pending.input.rolls ?? {}).length
  const lost = [
    typed > 0 && `${typed} typed ${typed === 1 ? 'die' : 'dice'}`,
    pending.later.length > 0 && countOf(pending.later.length, 'later override'),
  ].filter(Boolean)
  const without = lost.length > 0 ? `, with its ${lost.join(' and ')}` : ''
  tx.notify(`The ${pending.input.kind} in progress is called off${without}.`)
}
