import type { Fate, Outcome } from '@shared/battle/result'
import type { Clash, FleetStanding, Round } from '@shared/battle/round'
import type { ClashDecision } from '@shared/battle/setup'
import type { Fleet } from '@shared/fleet/fleet'
import { itemAt } from '@shared/lists'
import { bySide, type BySide } from '@shared/side'
import type { Dice, RollKey } from '../dice/dice'
import { resolveBattle, rollForBattle, type Battle } from './battle'
import { flagshipIn } from './flag'
import { matchContenders, type Conditions } from './matchup'
import { strengthOf } from './muster'
import { pairFleets, type Lineup, type Pairings } from './pairing'
import { regroup } from './regroup'

export interface RoundOrders extends Lineup, Conditions {
  readonly decisions: readonly ClashDecision[]
}

/** A fleet after a round. One whose parts met different fates comes out as several. */
export interface Remnant {
  readonly fleet: Fleet & { id: string }
  readonly parentId: string
  readonly fate: Fate
}

export interface FoughtClashes extends Pairings {
  /** One for each pairing. */
  readonly battles: readonly Battle[]
}

export interface FoughtRound extends FoughtClashes {
  readonly round: Round
  readonly remnants: BySide<Remnant[]>
}

export function standingOf({ fleet, fate }: Omit<Remnant, 'parentId'>): FleetStanding {
  const { hull, people } = strengthOf(fleet)
  return {
    id: fleet.id,
    name: fleet.name,
    ...(fleet.kind && { kind: fleet.kind }),
    hull,
    people,
    fatigue: fleet.fatigue,
    fate,
  }
}

/** The side that won more of the pairings. */
export function outcomeOf(results: readonly { readonly outcome: Outcome }[]): Outcome {
  const count = (wanted: Outcome): number => results.filter(({ outcome }) => outcome === wanted).length
  if (count('no-combat') > 0) return 'no-combat'
  if (count('a') === count('b')) return 'standoff'
  return count('a') > count('b') ? 'a' : 'b'
}

/** A round's results, for a caller that has no need of the fleets that they leave. */
export function fightClashes(orders: RoundOrders, dice: Dice, key: RollKey): FoughtClashes {
  const { decisions } = orders
  const { pairings, sittingOut } = pairFleets(orders)
  const battles = pairings.map((pairing, index) => {
    const { rolls: typed, ...decided } = decisions[index] ?? {}
    // Only a loss that the DM has moved can leave a flagship worse off than its sisters.
    const losses = bySide((side) => {
      const moved = decided.losses?.[side]
      if (!moved?.hull && !moved?.vessels) return moved
      return { ...moved, flagship: flagshipIn(pairing[side], [...pairings.map((one) => one[side]), ...sittingOut]) }
    })
    const aftermath = { ...decided, ...(decided.losses && { losses }) }
    const rolled = rollForBattle(dice, [...key, index])
    const rolls = bySide((side) => typed?.[side] ?? rolled[side])
    return resolveBattle(matchContenders(pairing, orders), rolls, aftermath)
  })
  return { pairings, sittingOut, battles }
}

/** One round between any number of fleets a side. */
export function fightRound(orders: RoundOrders, dice: Dice, key: RollKey): FoughtRound {
  const { fleets, tactics } = orders
  const { pairings, sittingOut, battles } = fightClashes(orders, dice, key)

  const clashes = pairings.map((pairing, index): Clash => ({
    fleetIds: bySide((side) => pairing[side].parent.id),
    result: itemAt(battles, index).result,
  }))
  const endings = battles.map(({ result, after }) =>
    bySide((side) => ({ fate: result[side].fate, left: () => after[side] })),
  )
  const regrouped = regroup(fleets, { pairings, sittingOut }, endings, key)
  const remnants = bySide((side) =>
    regrouped[side].map(({ fate, parentId, left }): Remnant => ({ fate, parentId, fleet: left() })),
  )
  const round: Round = {
    tactics,
    clashes,
    sittingOut: sittingOut.map(({ fleet }) => fleet.name),
    outcome: outcomeOf(battles.map(({ result }) => result)),
    before: bySide((side) => fleets[side].map((fleet) => standingOf({ fleet, fate: 'stays' }))),
    after: bySide((side) => remnants[side].map(standingOf)),
  }
  return { round, remnants, pairings, sittingOut, battles }
}

/** The record of a battle between two fleets that belong to no campaign. */
export function loneRound(fleets: BySide<Fleet>, { tactics }: Conditions, { result, after }: Battle): Round {
  return {
    tactics,
    clashes: [{ fleetIds: bySide((side) => side), result }],
    sittingOut: [],
    outcome: result.outcome,
    before: bySide((id) => [standingOf({ fleet: { ...fleets[id], id }, fate: 'stays' })]),
    after: bySide((id) => [standingOf({ fleet: { ...after[id], id }, fate: result[id].fate })]),
  }
}
