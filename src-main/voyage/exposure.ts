// How much of a day's wind damage each flyer takes.
import { groupBy, itemAt } from '@shared/lists'
import type { VoyagePlan } from '@shared/voyage/plan'
import type { StormOrder } from '@shared/voyage/weather'
import { throwsOf } from '@shared/voyage/climate'
import type { Dice, RollKey } from '../dice/dice'
import { isAloft, limitFor } from './company'
import { STORM_EFFECTS } from './conduct'
import { counting, hurt, isShip, MUST_LAND, pointsLeft, pointsUntilPast, type VoyageFlyer } from './flyer'

/** Each ship takes so many sevenths of the wind's damage, which on average is all of it. */
const SHIP_DICE = { count: 2, sides: 6 }
const MEAN_ROLL = 7
const THROWS = throwsOf(SHIP_DICE)
const WAYS_TO_ROLL = groupBy(THROWS, String).map((alike) => [itemAt(alike, 0), alike.length] as const)
/** More like ships than this are dealt the rolls in their true proportions, and only the odd ones roll. */
const MOST_ROLLED = 100

export interface Rolls {
  readonly dice: Dice
  readonly key: RollKey
}

/** Like flyers that fare alike today. */
export interface Lot {
  /** Of the flyer that they were at dawn. */
  readonly index: number
  readonly flyer: VoyageFlyer
  /** The share of the wind's damage that they take. */
  readonly share: number
  readonly mostPoints: number
  /** Whether `mostPoints` takes them out of the air. */
  readonly canFail: boolean
}

/** How many ships got each roll. */
function rollsFor(count: number, index: number, { dice, key }: Rolls): Map<number, number> {
  const sets = count > MOST_ROLLED ? Math.floor(count / THROWS.length) : 0
  const ships = new Map(sets > 0 ? WAYS_TO_ROLL.map(([roll, ways]) => [roll, ways * sets]) : [])
  const firstKey = [...key, index, 0, 'windDamage']
  for (let one = sets * THROWS.length; one < count; one++) {
    const roll = dice.roll(SHIP_DICE.count, SHIP_DICE.sides, firstKey.with(-2, one))
    ships.set(roll, (ships.get(roll) ?? 0) + 1)
  }
  return ships
}

/** Creatures that do not press on ride out the wind on deck, or failing that keep half their hit points. */
export function lotsOf(flyers: readonly VoyageFlyer[], plan: VoyagePlan, order: StormOrder, rolls: Rolls): Lot[] {
  const { damage: share } = STORM_EFFECTS[order]
  const [limit, hasDeck] = [limitFor(plan, flyers), flyers.some(isShip)]
  const lots: Lot[] = []
  for (const [index, flyer] of flyers.entries()) {
    if (!isAloft(flyer, limit)) lots.push({ index, flyer, share, mostPoints: 0, canFail: true })
    else if (isShip(flyer)) {
      const mostPoints = Math.ceil(pointsLeft(flyer))
      for (const [roll, count] of rollsFor(flyer.count, index, rolls)) {
        lots.push({
          index,
          flyer: counting(flyer, count),
          share: (share * roll) / MEAN_ROLL,
          mostPoints,
          canFail: true,
        })
      }
    } else if (order === 'press-on') {
      lots.push({ index, flyer, share, mostPoints: pointsUntilPast(flyer, limit), canFail: true })
    } else {
      const mostPoints = hasDeck ? 0 : Math.max(0, pointsUntilPast(flyer, MUST_LAND) - 1)
      lots.push({ index, flyer, share, mostPoints, canFail: hasDeck })
    }
  }
  return lots
}

/** The points of wind that it takes to put a lot out of the air. */
export const enduranceOf = ({ share, mostPoints, canFail }: Lot): number =>
  canFail ? Math.max(0, Math.ceil((mostPoints - 1 / 2) / share)) : Infinity

export const afterWind = ({ flyer, share, mostPoints }: Lot, points: number): VoyageFlyer =>
  hurt(flyer, Math.min(mostPoints, Math.round(points * share)))
