import { remembering } from '@shared/campaign/remembered'
import type { Group } from '@shared/fleet/group'
import { fullHull, type Unit, type Vessel } from '@shared/fleet/unit'
import { currentHull, fitInUnit, vesselsOf } from '@shared/fleet/vessels'
import { groupBy, itemAt, sumOf } from '@shared/lists'
import { readManoeuvringFactor } from '@shared/notation/manoeuvring-factor'
import { levelOf } from '../war-machine/force'

export interface PoolMember {
  readonly unitIndex: number
  readonly unit: Unit
  readonly vessels: readonly Vessel[]
  readonly hull: number
  /** By group: the people on their feet. */
  readonly fit: readonly number[]
}

/** Groups that differ only in name or number, wherever in the pool they are. */
export interface LikeGroups {
  /** What one of them weighs in extra casualties. */
  readonly level: number
  readonly fights: boolean
  readonly places: readonly { readonly unitIndex: number; readonly groupIndex: number }[]
}

/** The vessels of one design. Losses fall on pools, so that listing ships one by one changes nothing. */
export interface Pool {
  readonly fullHull: number
  readonly hull: number
  readonly members: readonly PoolMember[]
  /** Those of every member, in order. */
  readonly vessels: readonly Vessel[]
  readonly groups: readonly LikeGroups[]
}

export const casualtyLevel = (group: Group): number => Math.max(1, levelOf(group))

function designOf(unit: Unit): string {
  const { turns, rounds } = readManoeuvringFactor(unit.mf)
  return `${unit.kind},${fullHull(unit)},${unit.ac},${unit.airSpeed},${turns / rounds}`
}

const likenessOf = ({ role, level, hd, officer, ac, move, traits }: Group): string =>
  `${role},${hd === undefined ? level : `${hd} HD`},${officer},${ac},${move},${traits.length > 1 ? traits.toSorted().join() : traits[0]}`

function likeGroupsOf(members: readonly PoolMember[]): LikeGroups[] {
  const everyGroup: { group: Group; unitIndex: number; groupIndex: number }[] = []
  for (const { unit, unitIndex } of members)
    unit.aboard.forEach((group, groupIndex) => everyGroup.push({ group, unitIndex, groupIndex }))
  return groupBy(everyGroup, ({ group }) => likenessOf(group)).map((places) => {
    const { group } = itemAt(places, 0)
    return { level: casualtyLevel(group), fights: group.role !== 'handler', places }
  })
}

const memberOf = (unit: Unit, unitIndex: number): PoolMember => ({
  unit,
  unitIndex,
  vessels: vesselsOf(unit),
  hull: currentHull(unit),
  fit: unit.aboard.map((_, group) => fitInUnit(unit, group)),
})

export const poolsOf = remembering((units: readonly Unit[]): readonly Pool[] =>
  groupBy(units.map(memberOf), ({ unit }) => designOf(unit)).map((members) => ({
    fullHull: fullHull(itemAt(members, 0).unit),
    hull: sumOf(members, ({ hull }) => hull),
    members,
    vessels: members.length === 1 ? itemAt(members, 0).vessels : members.flatMap(({ vessels }) => vessels),
    groups: likeGroupsOf(members),
  })),
)
