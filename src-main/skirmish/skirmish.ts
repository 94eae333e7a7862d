// The engine's face: a state and an input give a new state, and what happened. No state is ever changed in place.
import { InputError } from '@shared/input-error'
import { sumOf } from '@shared/lists'
import { SIDES } from '@shared/side'
import type { CharacterActions } from '@shared/skirmish/character-action'
import type { Happening, SkirmishStep } from '@shared/skirmish/events'
import type { Input, Orders } from '@shared/skirmish/input'
import { checkLoad } from '@shared/skirmish/load'
import { headsOf, type Skirmish } from '@shared/skirmish/state'
import { seededDice, withTypedRolls } from '../dice/dice'
import { actionsAfter, actionsFor, checkActions, type Handover } from './round-actions'
import { copyOf, flyerWithId } from './flyer'
import { eventOf } from './narration'
import { orderRefusal } from './round/check-order'
import { applyOverride } from './round/override'
import { playRound } from './round/play'
import { RoundInPlay, type RollWatcher } from './round/round'
import { startSkirmish } from './setup/start'

export { startSkirmish }

export function checkBothSidesFly({ flyers, sideNames }: Skirmish): void {
  const empty = SIDES.find((side) => !flyers.some((flyer) => flyer.side === side))
  if (empty) throw new InputError(`${sideNames[empty]} has no flyers`)
}

/** Asked only as a fight begins, so that any set-up can be opened and put right, and any fight under way finished. */
export function checkCanBegin(start: Skirmish): void {
  checkBothSidesFly(start)
  for (const { name, profile, fighters } of start.flyers) checkLoad(name, profile.device, sumOf(fighters, headsOf))
}

function checkOrders(state: Skirmish, orders: Orders): void {
  if (state.outcome) throw new InputError('The fight is over')
  checkBothSidesFly(state)
  for (const [id, order] of Object.entries(orders)) {
    const flyer = flyerWithId(state, Number(id))
    const refusal = orderRefusal(state, flyer, order)
    if (refusal) throw new InputError(`${flyer.name}: ${refusal}`)
  }
}

function pathsOf({ sorties }: RoundInPlay): SkirmishStep['paths'] {
  return sorties.flatMap(({ flyer: { id, x, y, z }, course }) => {
    const hasFallen = z !== Math.round(course.finish.z)
    if (course.isHovering && !hasFallen) return []
    return [{ flyer: id, points: hasFallen ? [...course.path, { x, y, z }] : course.path }]
  })
}

/** A copy of the state to play an input on, with that input's dice. */
export function roundFor(before: Skirmish, { rolls = {} }: Input, watcher?: RollWatcher): RoundInPlay {
  return new RoundInPlay(copyOf(before), withTypedRolls(seededDice(before.seed), rolls), { logged: true, watcher })
}

export function playInput(round: RoundInPlay, input: Input): void {
  if (input.kind === 'override') {
    const { kind, rolls, ...override } = input
    applyOverride(round, override)
    return
  }
  const { orders = {}, actions = {} } = input
  checkOrders(round.skirmish, orders)
  checkActions(round.skirmish, actions)
  playRound(round, (flyer) => orders[flyer.id], actions)
}

/** A step whose events are not yet put into words, which is all that storing it needs. */
export interface BareStep extends Omit<SkirmishStep, 'events'> {
  readonly events: readonly Happening[]
}

export const bareStepOf = (round: RoundInPlay): BareStep => ({
  state: round.skirmish,
  events: round.log?.happenings ?? [],
  rolls: [...(round.log?.rolls.values() ?? [])],
  paths: pathsOf(round),
})

export const inWords = (step: BareStep): SkirmishStep => ({
  ...step,
  events: step.events.map((happening) => eventOf(step.state, happening)),
})

/** Plays a round, with the pilot flying whoever has no order; or applies an override. */
export function applyInput(before: Skirmish, input: Input): SkirmishStep {
  const round = roundFor(before, input)
  playInput(round, input)
  return inWords(bareStepOf(round))
}

/** What is written for the first of a run of rounds. */
export interface FirstRound extends Handover {
  readonly orders?: Orders | undefined
  readonly actions?: CharacterActions | undefined
}

/** Piloted rounds, one after another, until the fight ends. */
export function* pilotedRounds(from: Skirmish, first: FirstRound = {}): Generator<SkirmishStep> {
  let { orders, actions: declared } = first
  for (let state = from; !state.outcome;) {
    const actions = actionsFor(state, declared, first)
    const step = applyInput(state, { kind: 'round', orders, actions })
    yield step
    state = step.state
    orders = undefined
    declared = actionsAfter(step, actions, first)
  }
}

/** The rounds before the next one in which anyone would attack. A first round that has orders is played regardless. */
export function advanceToContact(state: Skirmish, first: FirstRound = {}): SkirmishStep[] {
  const quiet: SkirmishStep[] = []
  for (const step of pilotedRounds(state, first)) {
    const isOrdered = quiet.length === 0 && first.orders !== undefined
    if (!isOrdered && step.state.lastAttackIn === step.state.round) break
    quiet.push(step)
  }
  return quiet
}
