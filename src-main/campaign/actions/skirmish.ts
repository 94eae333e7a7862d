import { BLANK_DRAFT, vesselIdsOf } from '@shared/skirmish/stored/draft'
import { titleOf, type StoredFight } from '@shared/skirmish/stored/fight'
import { setupOf } from '@shared/campaign/berths'
import type { skirmishActions } from '@shared/campaign/actions/skirmish'
import type { Campaign } from '@shared/campaign/campaign'
import { forceById } from '@shared/campaign/forces'
import { owesLosses } from '@shared/campaign/skirmishes'
import { InputError } from '@shared/input-error'
import type { Input } from '@shared/skirmish/input'
import { setupSchema, type Setup } from '@shared/skirmish/setup'
import { validate } from '@shared/validate'
import { countOf } from '@shared/wording'
import { union } from 'es-toolkit'
import { checkActions } from '../../skirmish/round-actions'
import { checkCanBegin, startSkirmish } from '../../skirmish/skirmish'
import { partFactions } from '../forces/allegiance'
import { forcesIn } from '../skirmish/losses'
import {
  answer,
  checkBetweenRounds,
  correct,
  noteCalledOff,
  playOn,
  resume,
  rollsSoFar,
  stateNow,
} from '../skirmish/playing'
import { settle } from '../skirmish/settle'
import {
  finish,
  keepFirstSteps,
  removeSteps,
  reopen,
  roundsPlayed,
  startFight,
  type BegunSkirmish,
} from '../skirmish/steps'
import { beingSetUp, putAway, sendVessels } from '../skirmish/table'
import { snapshot, type Reducers } from '../transaction'

type Stage = StoredFight['stage']

const TOO_EARLY_OR_LATE: Record<Stage, string> = {
  fighting: 'is still being fought: end it on the Skirmish screen first',
  finished: 'is over',
  settled: 'is over, and its aftermath is applied',
}

function skirmishAt({ skirmishes }: Campaign, ...stages: Stage[]): BegunSkirmish {
  const skirmish = skirmishes.at(-1)
  if (!skirmish?.fight) throw new InputError('No skirmish has begun')
  const { stage } = skirmish.fight
  if (!stages.includes(stage)) throw new InputError(`${titleOf(skirmish.draft)} ${TOO_EARLY_OR_LATE[stage]}`)
  return skirmish as BegunSkirmish
}

/** The fight on the table, if what is written for the round after `round` can still be changed. */
function takingOrders(campaign: Campaign, round: number): StoredFight {
  const { fight } = skirmishAt(campaign, 'fighting')
  checkBetweenRounds(fight)
  if (round !== roundsPlayed(fight)) throw new InputError('The skirmish has changed since those orders were given')
  return fight
}

const checkedSetup = (campaign: Campaign): Setup =>
  validate(setupSchema, setupOf(snapshot(campaign), snapshot(beingSetUp(campaign).draft)))

function labelOf(inputs: readonly Input[], fight: StoredFight, roundBefore: number): string {
  const [first, last] = [roundBefore + 1, roundsPlayed(fight) + (fight.pending?.input.kind === 'round' ? 1 : 0)]
  if (last > first) return `rounds ${first} to ${last}`
  if (last === first) return `round ${last}`
  if (inputs.some((input) => 'pilot' in input)) return 'change the pilot’s skill'
  return inputs.length > 0 ? 'override' : `go back to round ${first}`
}

export const skirmishReducers: Reducers<typeof skirmishActions> = {
  'skirmish.setUp'({ campaign }, { draft }) {
    const ids = draft.squadrons.flatMap(vesselIdsOf)
    if (new Set(ids).size < ids.length) throw new InputError('A vessel cannot be sent twice')
    beingSetUp(campaign).draft = draft
    checkedSetup(campaign)
    return `set up ${titleOf(draft)}`
  },

  'skirmish.send'(tx, { fleetId, side, counts }) {
    const force = forceById(tx.campaign, fleetId)
    sendVessels(tx, force, side, counts)
    checkedSetup(tx.campaign)
    return `send flyers from ${force.name}`
  },

  'skirmish.begin'(tx) {
    const setup = checkedSetup(tx.campaign)
    const start = startSkirmish(setup)
    checkCanBegin(start)
    partFactions(tx, forcesIn(tx.campaign, setup))
    const skirmish = beingSetUp(tx.campaign)
    skirmish.fight = startFight(tx, setup, start)
    if (skirmish.piloting) skirmish.piloting.flyers = {}
    return `begin ${titleOf(setup)}`
  },

  'skirmish.order'({ campaign }, { round, orders }) {
    const fight = takingOrders(campaign, round)
    for (const [flyer, order] of Object.entries(orders)) {
      if (order) fight.orders[flyer] = order
      else Reflect.deleteProperty(fight.orders, flyer)
    }
    return `orders for round ${round + 1}`
  },

  'skirmish.declare'(tx, { round, actions }) {
    const fight = takingOrders(tx.campaign, round)
    const state = stateNow(tx, fight)
    fight.actions ??= {}
    for (const [character, action] of Object.entries(actions)) {
      if (action) {
        checkActions(state, { [character]: action })
        fight.actions[character] = action
      } else Reflect.deleteProperty(fight.actions, character)
    }
    return `actions for round ${round + 1}`
  },

  'skirmish.pilot'({ campaign }, { piloting }) {
    skirmishAt(campaign, 'fighting').piloting = piloting
    return 'change whom the pilot flies'
  },

  'skirmish.play'(tx, { after, inputs, ask, partyToPilot }) {
    const skirmish = skirmishAt(tx.campaign, 'fighting', 'finished')
    const { fight } = skirmish
    if (inputs.length > 0) checkBetweenRounds(fight)
    noteCalledOff(tx, fight)
    const roundBefore = fight.moments[after]?.round ?? 0
    playOn(tx, skirmish, { after, inputs, partyToPilot, whose: ask ? tx.campaign.diceAskedFor : 'nobody' })
    return labelOf(inputs, fight, roundBefore)
  },

  'skirmish.typeRoll'(tx, typed) {
    const skirmish = skirmishAt(tx.campaign, 'fighting', 'finished')
    if (typed.moment === skirmish.fight.moments.length) answer(tx, skirmish, typed.roll, typed.total)
    else correct(tx, skirmish, typed)
    return typed.total === null ? 'a die left to the app' : `a roll of ${typed.total}`
  },

  'skirmish.rollRest'(tx) {
    const skirmish = skirmishAt(tx.campaign, 'fighting')
    const pending = snapshot(skirmish.fight.pending)
    if (!pending) throw new InputError('No round is waiting for a die')
    resume(tx, skirmish, pending, 'nobody')
    return 'roll the rest of the round'
  },

  'skirmish.askFor'(tx, { whose }) {
    const fight = tx.campaign.skirmishes.at(-1)?.fight
    const pending = snapshot(fight?.pending)
    if (fight && pending) {
      // What the table has seen stands, whoever's dice it was.
      const rolled = union(pending.rolled, rollsSoFar(tx, fight, pending))
      resume(tx, skirmishAt(tx.campaign, 'fighting'), { ...pending, rolled }, whose)
    }
    tx.campaign.diceAskedFor = whose
    return 'change whose dice are asked for'
  },

  'skirmish.end'(tx, { after }) {
    const skirmish = skirmishAt(tx.campaign, 'fighting')
    const roundBefore = roundsPlayed(skirmish.fight)
    keepFirstSteps(tx, skirmish.fight, after)
    const dropped = roundBefore - roundsPlayed(skirmish.fight)
    if (dropped > 0)
      tx.notify(`It ends at the moment on show, without the ${countOf(dropped, 'round')} played after that.`)
    noteCalledOff(tx, skirmish.fight)
    delete skirmish.fight.pending
    delete skirmish.fight.actions
    skirmish.fight.orders = {}
    finish(tx, skirmish)
    return `end ${titleOf(skirmish.draft)}`
  },

  'skirmish.abandon'(tx) {
    const skirmish = skirmishAt(tx.campaign, 'fighting', 'finished')
    reopen(tx, skirmish)
    removeSteps(tx, skirmish.fight)
    Object.assign(skirmish, { fight: null })
    return `go back to the set-up of ${titleOf(skirmish.draft)}`
  },

  'skirmish.putAway'(tx, { discardLosses }) {
    const skirmish = tx.campaign.skirmishes.at(-1)
    if (!skirmish) throw new InputError('No skirmish is on the table')
    const { draft, fight } = skirmish
    const discarding = discardLosses && fight?.stage === 'finished' && owesLosses(skirmish)
    if (discarding) {
      const entry = tx.entry(fight.storyId ?? 0, 'skirmish')
      const fact = { ...entry.fact, lossesDiscarded: true as const }
      tx.rewrite({ ...entry, fact })
      settle(tx, { ...skirmish, fight }, 'discarded')
    }
    putAway(tx, skirmish)
    // The next is likely to be flown by the same system.
    if (tx.campaign.skirmishes.length === 0 && draft.rules !== BLANK_DRAFT.rules)
      beingSetUp(tx.campaign).draft.rules = draft.rules
    return `${discarding ? 'discard the losses of' : 'put away'} ${titleOf(draft)}`
  },
}
