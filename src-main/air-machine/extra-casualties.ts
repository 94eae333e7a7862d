import { itemAt, sumOf } from '@shared/lists'
import { scale } from '../war-machine/arithmetic'
import { apportionByWeight } from './apportion'
import type { LikeGroups, Pool } from './pools'
import type { DamagedUnit } from './ship-damage'

/** Head counts by unit, then by group. */
export type Heads = readonly (readonly number[])[]

const headsIn = (heads: Heads, { places }: LikeGroups): number[] =>
  places.map(({ unitIndex, groupIndex }) => itemAt(itemAt(heads, unitIndex), groupIndex))

export const exposedHeads = (damaged: readonly DamagedUnit[]): Heads => damaged.map(({ exposed }) => exposed)

export const levelsOf = (heads: Heads, pools: readonly Pool[]): number =>
  sumOf(pools, ({ groups }) => sumOf(groups, (like) => like.level * sumOf(headsIn(heads, like), Number)))

/** Who falls to make up `hitDice`: each group's proportion, then one more by largest remainder while levels still fit. */
export function shareExtraCasualties(hitDice: number, exposed: Heads, pools: readonly Pool[]): Heads {
  const fallen = exposed.map((groups) => groups.map(() => 0))
  if (hitDice === 0) return fallen

  const allLevels = levelsOf(exposed, pools)
  const tolls = pools.flatMap(({ groups }) =>
    groups.map((like) => {
      const heads = headsIn(exposed, like)
      const { quotient, remainder } = scale(sumOf(heads, Number), hitDice, allLevels)
      return { like, heads, people: quotient, remainder }
    }),
  )
  let left = hitDice - sumOf(tolls, ({ like, people }) => like.level * people)
  for (const toll of tolls.toSorted((first, second) => second.remainder - first.remainder)) {
    if (toll.remainder === 0 || toll.like.level > left) continue
    toll.people++
    left -= toll.like.level
  }

  for (const { like, heads, people } of tolls) {
    apportionByWeight(people, heads).forEach((share, place) => {
      const { unitIndex, groupIndex } = itemAt(like.places, place)
      itemAt(fallen, unitIndex)[groupIndex] = share
    })
  }
  return fallen
}
