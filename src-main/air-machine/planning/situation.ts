import { isArmy } from '@shared/army/army'
import { armsOf, type Arms } from '@shared/battle/arms'
import { memberIdsOf, unitsOwnedBy, type Attachments } from '@shared/battle/attachment'
import type { Modifier } from '@shared/battle/modifier'
import { DICE_PAIRS, type Cost } from '@shared/battle/odds'
import type { Outcome } from '@shared/battle/result'
import type { CampaignFleet } from '@shared/campaign/forces'
import { sumOf } from '@shared/lists'
import type { Chances } from '@shared/plan/chances'
import { bySide, type BySide, type Side } from '@shared/side'
import { matchContenders, type Conditions, type Matchup } from '../matchup'
import { countVerdicts } from '../odds'
import { pairFleets, type Lineup } from '../pairing'

/** A battle about to be fought, as plain data. */
export interface Situation extends Conditions, Lineup, Attachments {
  readonly modifiers: BySide<Modifier[]>
}

/** One fleet in a situation. */
export interface Subject {
  readonly situation: Situation
  readonly side: Side
  readonly fleet: CampaignFleet
}

/** Whether a joined fleet has nothing left of one of its members, which would then be no part of the battle. */
export function lacksMember(situation: Situation, { id, units }: CampaignFleet): boolean {
  const memberIds = memberIdsOf(situation, id)
  const isGone = (memberId: string): boolean =>
    unitsOwnedBy(situation, memberId, units).every(({ count }) => count === 0)
  return memberIds.length > 1 && memberIds.some(isGone)
}

export const armsIn = ({ fleets }: Situation): BySide<Arms> => bySide((side) => armsOf(fleets[side]))

/** What a force has lost of its strength, which is a fleet's hull and an army's people. */
export const strengthLostBy = (force: Pick<CampaignFleet, 'kind'>, cost: Omit<Cost, 'extraHitDice'>): number =>
  isArmy(force) ? cost.peopleLost : cost.hullLost

export function matchupsOf(situation: Situation): Matchup[] {
  const { pairings } = pairFleets(situation)
  return pairings.map((pairing) => matchContenders(pairing, situation))
}

function pairingChances(matchup: Matchup): Chances {
  const pairs: Record<Outcome, number> = { a: 0, b: 0, standoff: 0, 'no-combat': 0 }
  for (const counted of countVerdicts(matchup)) pairs[counted.verdict.outcome] += counted.pairs
  return {
    a: pairs.a / DICE_PAIRS,
    b: pairs.b / DICE_PAIRS,
    standoff: pairs.standoff / DICE_PAIRS,
    'no-combat': pairs['no-combat'] / DICE_PAIRS,
  }
}

/** Pairings roll their own dice, so the chances of each margin of pairings won follow from theirs, one at a time. */
export function chancesOf(matchups: readonly Matchup[]): Chances {
  let byMargin = [1]
  for (const { a, b, standoff } of matchups.map(pairingChances)) {
    const before = byMargin
    byMargin = Array.from(
      { length: before.length + 2 },
      (_, place) => b * (before[place] ?? 0) + standoff * (before[place - 1] ?? 0) + a * (before[place - 2] ?? 0),
    )
  }
  const level = matchups.length
  return {
    a: tidy(sumOf(byMargin.slice(level + 1), Number)),
    b: tidy(sumOf(byMargin.slice(0, level), Number)),
    standoff: tidy(byMargin[level] ?? 0),
    'no-combat': Number(matchups.some(({ a }) => a.tactic.noCombat)),
  }
}

/** Drops the noise of floating point, so that equal chances compare equal and a certainty is 1. */
export const tidy = (chance: number): number => Math.round(chance * 1e12) / 1e12
