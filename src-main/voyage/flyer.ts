import { fullHull, wholeHitDice, type Unit } from '@shared/fleet/unit'
import { vesselsOf } from '@shared/fleet/vessels'
import { sumOf } from '@shared/lists'
import { readHitDice } from '@shared/notation/hit-dice'
import { woundedIn } from '@shared/time/wounded'
import type { VoyagePlan } from '@shared/voyage/plan'
import { formatNumber } from '@shared/wording'
import { memoize } from 'es-toolkit'
import { strengthOf } from '../air-machine/muster'
import type { Faller } from '../skirmish/combat/crash'
import { DAMAGE_PER_HULL_POINT, speedTenthsLeft } from '../skirmish/combat/hull'
import { savesAt } from '../party/classes'
import { averageHitPoints } from '../party/hit-points'
import type { HullToMend } from '../time/repair'
import { FEET_PER_POINT } from './pace'

const SLOWEST_SHARE = 1 / 4

/** Like vessels or creatures in the same state, with only what the weather cares about. */
export interface VoyageFlyer extends HullToMend {
  readonly name: string
  readonly count: number
  readonly airSpeed: number
  /** The points of wind damage that would destroy it, were it whole. */
  readonly hitPoints: number
  /** Damage short of a whole hull point or Hit Die, which is `hitPoints` of strain. */
  readonly strain: number
  readonly faller: Faller
}

export const nameOf = ({ name, count }: VoyageFlyer): string => (count > 1 ? `${formatNumber(count)} × ${name}` : name)

export const isAlone = (units: readonly Unit[]): boolean => sumOf(units, ({ count }) => count) === 1

const breathSaveAt = memoize((level: number): number => savesAt('fighter', level).breath)

const breathSaveOf = (unit: Unit): number =>
  breathSaveAt(unit.skirmish?.saveAs ?? (unit.kind === 'creature' ? wholeHitDice(unit.hd) : 0))

/** One for each entry of each unit's `vesselsOf`, in order. An army has none. */
export function flyersOf(units: readonly Unit[], plan: VoyagePlan): VoyageFlyer[] {
  const { hitPoints: ownHitPoints, dexterity }: Partial<VoyagePlan> = isAlone(units) ? plan : {}
  return units.flatMap((unit, index) => {
    if (unit.kind === 'company') return []
    const hitPoints =
      unit.kind === 'ship'
        ? unit.hull * DAMAGE_PER_HULL_POINT
        : (ownHitPoints ?? unit.skirmish?.hitPoints ?? averageHitPoints(readHitDice(unit.hd)))
    const faller = { dexterity: dexterity ?? null, breathSave: breathSaveOf(unit) }
    return vesselsOf(unit).map(({ name = unit.name, count, damage, partDamage = 0 }) => ({
      unitId: unit.id ?? String(index),
      name,
      count,
      kind: unit.kind,
      airSpeed: plan.base === undefined ? unit.airSpeed : plan.base * FEET_PER_POINT,
      fullHull: fullHull(unit),
      hitPoints,
      damage,
      // The stored fraction is rounded, and must not leave a whole point a hair short.
      strain: Math.round(partDamage * hitPoints * 100) / 100,
      faller,
    }))
  })
}

export const pointsLost = ({ damage, strain, hitPoints, fullHull }: VoyageFlyer): number =>
  (damage * hitPoints + strain) / fullHull

export const pointsLeft = (flyer: VoyageFlyer): number => flyer.hitPoints - pointsLost(flyer)

/** Field by field, since a forecast makes a million of these and a spread takes several times as long. */
export function withState(flyer: VoyageFlyer, count: number, damage: number, strain: number): VoyageFlyer {
  const { unitId, name, kind, airSpeed, fullHull, hitPoints, faller } = flyer
  return { unitId, name, count, kind, airSpeed, fullHull, hitPoints, damage, strain, faller }
}

export const counting = (flyer: VoyageFlyer, count: number): VoyageFlyer =>
  withState(flyer, count, flyer.damage, flyer.strain)

export function hurt(flyer: VoyageFlyer, points: number): VoyageFlyer {
  if (points === 0) return flyer
  const strain = flyer.strain + points * flyer.fullHull
  const damage = Math.min(flyer.fullHull, flyer.damage + Math.floor(strain / flyer.hitPoints))
  return withState(flyer, flyer.count, damage, damage === flyer.fullHull ? 0 : strain % flyer.hitPoints)
}

/** The whole points of damage after which it will have lost more than this share of its hit points. */
export const pointsUntilPast = (flyer: VoyageFlyer, share: number): number =>
  Math.max(0, Math.floor(flyer.hitPoints * share - pointsLost(flyer)) + 1)

export const isShip = ({ kind }: VoyageFlyer): boolean => kind === 'ship'
export const isDestroyed = ({ damage, fullHull }: VoyageFlyer): boolean => damage >= fullHull

export const MUST_LAND = 1 / 2
export const PLUMMETS = 3 / 4
export const isPast = (flyer: VoyageFlyer, share: number): boolean =>
  !isShip(flyer) && pointsUntilPast(flyer, share) === 0

/** A ship loses speed as in a skirmish, to a quarter at worst. A creature that ought to land flies at half speed. */
export function speedOf(flyer: VoyageFlyer): number {
  const { airSpeed, damage, fullHull } = flyer
  if (isShip(flyer)) return airSpeed * Math.max(SLOWEST_SHARE, speedTenthsLeft(damage, fullHull) / 10)
  return isPast(flyer, MUST_LAND) ? airSpeed / 2 : airSpeed
}

/** Everyone aboard, the wounded too, and each creature that flies with nobody on it. Mounts forage. */
export const mouthsIn = (units: readonly Unit[]): number =>
  strengthOf({ units }).people +
  woundedIn({ units }) +
  sumOf(units, (unit) =>
    sumOf(vesselsOf(unit), ({ count, characters }) =>
      unit.kind === 'creature' && unit.aboard.length + characters.length === 0 ? count : characters.length,
    ),
  )
