// The harm that one flyer can expect to do another. The engine plans each attack, and this takes its average for its dice.
import { sumOf } from '@shared/lists'
import { clamp, distance } from '@shared/skirmish/geometry'
import { bodyOf, type Fighter, type Flyer, type Skirmish } from '@shared/skirmish/state'
import { worthOf } from '../../combat/aim'
import { boardingEdge } from '../../combat/boarding'
import { approachesOf } from '../../combat/contact'
import { dives, meleeOf, ramOf } from '../../combat/melee'
import { chanceOfShot, plannedShots } from '../../combat/shooting'
import { isBelcher, readyPieces } from '../../combat/shots'
import { multiplierOf, type Strike } from '../../combat/strike'
import { chanceOfRolling } from '../../combat/tables'
import { isShip } from '../../flyer'
import { Airspace } from '../../round/airspace'
import { hovers, type Shot, type Sortie } from '../../round/sortie'
import { usableArms } from '../threat'
import { shareOf } from './stakes'

/** The shots of one flyer at another in a round. */
export interface Volley {
  readonly shots: readonly Shot[]
  /** Of the target. */
  readonly share: number
}

const NO_VOLLEY: Volley = { shots: [], share: 0 }
const EMPTY_SKY = new Airspace([])
/** A lead in a boarding action at which trying to grapple is worth the foe's whole ship. */
const OVERWHELMING_EDGE = 150

/**
 * Half of a ship's guns bear on one foe and none reloads in a round, so the spare half are best kept for that foe's next.
 * But belchers share their power, and one that is not fired with the other is wasted.
 */
export const hasSpareBelcher = ({ round }: Skirmish, ship: Flyer): boolean =>
  sumOf(bodyOf(ship).arms, (arm) => (isBelcher(arm.weapon) ? readyPieces(arm, round + 1) : 0)) > 1

export const shareOfShot = (shot: Shot, flyer = shot.foe.flyer, victim = shot.victim): number => {
  const { arm, fighter, count } = shot
  return shareOf(flyer, victim, (count / arm.weapon.count) * worthOf(arm.weapon, fighter, victim, chanceOfShot(shot)))
}

function shareOfStrike(strike: Strike): number {
  const { harm, fighter, target, victim, count, aim } = strike
  const worth = worthOf(harm, fighter, victim, chanceOfRolling(aim.needed), multiplierOf(strike))
  return shareOf(target, victim, (count / harm.count) * worth)
}

/** How a flyer moves, as far as its blows depend on that: 0 on the spot, 1 level or up, and more for each deeper dive. */
function attitudeOf(sortie: Sortie, stoops: readonly number[]): number {
  if (!dives(sortie)) return hovers(sortie) ? 0 : 1
  return 2 + countBelow(stoops, 1 - sortie.course.move.climb)
}

function countBelow(limits: readonly number[], feet: number): number {
  let count = 0
  for (const limit of limits) if (limit < feet) count++
  return count
}

/**
 * One flyer against one foe. Thousands of pairs of courses come to a handful of cases, by range and by who dives,
 * so the engine is asked once about each case.
 */
export class Harms {
  /** The distances at which any shot changes, and the drops at which any blow does. */
  private readonly ranges: number[]
  private readonly minimumRanges: number[]
  readonly longestRange: number
  readonly firesSpareGuns: boolean
  private readonly stoops: number[]
  private readonly volleys = new Map<number, Volley>()
  private readonly blows = new Map<number, number>()
  private boarding: number | undefined

  constructor(
    private readonly skirmish: Skirmish,
    flyer: Flyer,
    foe: Flyer,
  ) {
    const weapons = usableArms(flyer, foe).map(({ arm }) => arm.weapon)
    this.minimumRanges = [...new Set(weapons.flatMap(({ minimumRange }) => minimumRange || []))]
    this.ranges = [...new Set(weapons.flatMap(({ ranges }) => ranges))]
    this.longestRange = Math.max(0, ...this.ranges)
    this.firesSpareGuns = hasSpareBelcher(skirmish, flyer)
    this.stoops = bodyOf(flyer).figures.passes.flatMap((blows) => blows.flatMap(({ stoop }) => stoop ?? []))
  }

  volley(own: Sortie, foe: Sortie, willPass: boolean): Volley {
    const { ranges, minimumRanges, longestRange } = this
    const [ours, theirs] = [own.course, foe.course]
    if (longestRange === 0 || distance(ours.start, theirs.start) - ours.length - theirs.length > longestRange)
      return NO_VOLLEY
    let [nearest, farthest] = [Infinity, 0]
    for (const { feet } of approachesOf(ours, theirs)) {
      nearest = Math.min(nearest, feet)
      farthest = Math.max(farthest, feet)
    }
    if (nearest > longestRange) return NO_VOLLEY

    const band = countBelow(ranges, nearest) * (minimumRanges.length + 1) + countBelow(minimumRanges, farthest)
    const key = 8 * band + 4 * Number(own.order.fire !== undefined) + 2 * Number(hovers(own)) + Number(willPass)
    let volley = this.volleys.get(key)
    if (!volley) this.volleys.set(key, (volley = this.volleyIn(EMPTY_SKY, own, foe, willPass)))
    return volley
  }

  /** Worked out afresh, for a weapon that a friend may be in the way of. */
  volleyIn(airspace: Airspace, own: Sortie, foe: Sortie, willPass: boolean): Volley {
    const shots = plannedShots(this.skirmish.round + 1, own, foe, airspace, willPass)
    return { shots, share: sumOf(shots, shareOfShot) }
  }

  /** In a pass or in answer to one, by all who take no part in the volley. */
  blow(own: Sortie, foe: Sortie, { shots }: Volley = NO_VOLLEY): number {
    const shooters: Fighter[] = []
    for (const { fighter, arm } of shots) if (arm.weapon.kind !== 'breath') shooters.push(fighter)
    const key = 2 * (8 * attitudeOf(own, this.stoops) + attitudeOf(foe, [])) + Math.sign(shooters.length)
    let share = this.blows.get(key)
    if (share === undefined) {
      const strikers = own.flyer.fighters.filter((fighter) => !shooters.includes(fighter))
      share = this.blowsBy(strikers, own, foe)
      this.blows.set(key, share)
    }
    return share
  }

  /** A creature's pass, or a ship's attempt to ram or board. */
  pass(own: Sortie, foe: Sortie, volley?: Volley): number {
    if (!isShip(own.flyer)) return this.blow(own, foe, volley)
    if (own.order.action === 'board')
      return (this.boarding ??= clamp(boardingEdge(this.skirmish, own.flyer, foe.flyer) / OVERWHELMING_EDGE, 0, 1))
    const ram = own.order.action === 'ram' ? ramOf(own, foe.flyer) : undefined
    return ram ? shareOfStrike(ram) : 0
  }

  /** By shots and blows together, if the two were to meet. It is worked out afresh, for an order that chooses its aim. */
  inAll(own: Sortie, foe: Sortie): number {
    const shots = this.volleyIn(EMPTY_SKY, own, foe, false).share
    return isShip(own.flyer) ? shots : shots + this.blowsBy(own.flyer.fighters, own, foe)
  }

  private blowsBy(strikers: readonly Fighter[], own: Sortie, foe: Sortie): number {
    const bout = { round: this.skirmish.round + 1, style: 'pass' } as const
    return sumOf(strikers, (fighter) => sumOf(meleeOf(own, fighter, foe, bout), shareOfStrike))
  }
}

/** The `Harms` of every pair that is asked about in a round. */
export class HarmTable {
  private readonly pairs = new Map<number, Harms>()

  constructor(private readonly skirmish: Skirmish) {}

  of(flyer: Flyer, foe: Flyer): Harms {
    const key = flyer.id * this.skirmish.flyers.length + foe.id
    let harms = this.pairs.get(key)
    if (!harms) this.pairs.set(key, (harms = new Harms(this.skirmish, flyer, foe)))
    return harms
  }
}
