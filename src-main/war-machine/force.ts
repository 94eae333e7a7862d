import type { Group, Trait } from '@shared/fleet/group'
import { wholeHitDice } from '@shared/fleet/unit'
import { sumOf } from '@shared/lists'
import { readHitDice } from '@shared/notation/hit-dice'

/** Like members of a force. */
export interface Troops {
  readonly count: number
  /** Level, or a monster's whole Hit Dice. */
  readonly level: number
  readonly monster: boolean
  readonly asterisks: number
  readonly officer: boolean
  readonly ac: number
  readonly move: number
  readonly traits: readonly Trait[]
}

/** Officers and troops, without their leader. */
export type RatedTroops = readonly Troops[]

export const levelOf = ({ level, hd }: Pick<Group, 'level' | 'hd'>): number =>
  hd === undefined ? level : wholeHitDice(hd)

export function troopsOf(group: Omit<Group, 'name' | 'role' | 'count'>, count: number): Troops {
  const { hd, officer, ac, move, traits } = group
  const asterisks = hd === undefined ? 0 : readHitDice(hd).asterisks
  return { count, level: levelOf(group), monster: hd !== undefined, asterisks, officer, ac, move, traits }
}

export function headCount(force: RatedTroops, counts?: (troops: Troops) => boolean): number {
  let heads = 0
  for (const troops of force) if (!counts || counts(troops)) heads += troops.count
  return heads
}

/** A statistic added up over every member, so that means can be compared without dividing. */
export const totalOf = (force: RatedTroops, statistic: 'level' | 'ac' | 'move'): number =>
  sumOf(force, (troops) => troops.count * troops[statistic])

export const hasTrait =
  (trait: Trait, otherTrait = trait) =>
  ({ traits }: Troops): boolean =>
    traits.includes(trait) || traits.includes(otherTrait)
