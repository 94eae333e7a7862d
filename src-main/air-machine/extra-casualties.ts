import { itemAt, sumOf } from '@shared/lists'
import { scale } from '../war-machine/arithmetic'
import { apportionByWeight } from './apportion'
import type { LikeGroups, Pool } from './pools'
import type { DamagedUnit } from './ship-damage'

/** Head counts by unit, then by group. */
export type Heads = readonly (readonly number[])[]

export interface LikeHeads {
  readonly like: LikeGroups
  readonly heads: number
}

export const exposedHeads = (damaged: readonly DamagedUnit[]): Heads => damaged.map(({ exposed }) => exposed)

/** The same people, with like groups counted together. */
export function headsByLikeness(byUnit: Heads, pools: readonly Pool[]): LikeHeads[] {
  const counted: LikeHeads[] = []
  for (const { groups } of pools) {
    for (const like of groups) {
      let heads = 0
      for (const { unitIndex, groupIndex } of like.places) heads += byUnit[unitIndex]?.[groupIndex] ?? 0
      counted.push({ like, heads })
    }
  }
  return counted
}

export const levelsIn = (people: readonly LikeHeads[]): number => sumOf(people, ({ like, heads }) => like.level * heads)

export const levelsOf = (heads: Heads, pools: readonly Pool[]): number => levelsIn(headsByLikeness(heads, pools))

/** Who falls to make up `hitDice`: each group's proportion, then one more by largest remainder while levels still fit. */
export function shareExtraCasualties(hitDice: number, exposed: readonly LikeHeads[]): LikeHeads[] {
  if (hitDice === 0) return []
  const allLevels = levelsIn(exposed)
  const tolls = exposed.map(({ like, heads }) => {
    const { quotient, remainder } = scale(heads, hitDice, allLevels)
    return { like, heads: quotient, remainder }
  })
  let left = hitDice - levelsIn(tolls)
  for (const toll of tolls.sort((first, second) => second.remainder - first.remainder)) {
    if (toll.remainder === 0 || toll.like.level > left) continue
    toll.heads++
    left -= toll.like.level
  }
  return tolls
}

/** Carries the fallen of like groups down to each, in proportion to its numbers. */
export function fallenByUnit(fallen: readonly LikeHeads[], exposed: Heads): Heads {
  const byUnit = exposed.map((groups) => groups.map(() => 0))
  for (const { like, heads } of fallen) {
    const weights = like.places.map(({ unitIndex, groupIndex }) => itemAt(itemAt(exposed, unitIndex), groupIndex))
    apportionByWeight(heads, weights).forEach((share, place) => {
      const { unitIndex, groupIndex } = itemAt(like.places, place)
      itemAt(byUnit, unitIndex)[groupIndex] = share
    })
  }
  return byUnit
}
