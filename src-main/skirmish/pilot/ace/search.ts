// The orders that an ace considers. Trying every move would take too long, so it picks a way to go, and then how.
import { itemAt } from '@shared/lists'
import { distance, type Point, type Spot } from '@shared/skirmish/geometry'
import { isSameMove, type Move, type Order } from '@shared/skirmish/order'
import { SEGMENTS } from '@shared/skirmish/rules'
import type { Flyer, Skirmish } from '@shared/skirmish/state'
import { uniq } from 'es-toolkit'
import { boardingEdge } from '../../combat/boarding'
import { MUTUAL_REACH } from '../../combat/contact'
import { moveRefusal } from '../../flight/check-move'
import { Course } from '../../flight/course'
import { Envelope } from '../../flight/envelope'
import { isShip, speedOf } from '../../flyer'
import { actionsOpenTo } from '../../round/check-order'
import type { Sortie } from '../../round/sortie'
import { bearingsOff, DIVES, facingAfter, floorFor, intercept, meanPlace, moveOf, paces, safeClimb } from '../flying'
import { hedges, NARROW, WIDE } from '../hedge'
import { isPatient } from '../reading'
import type { Foresight } from './foresight'
import type { Judge, Verdict } from './judge'
import { WEIGHTS } from './weights'

const TURNS = [-120, -50, 0, 50, 120]
/** The segments in which it might meet a foe. */
const MEETINGS = [2, 5, SEGMENTS]
const [SLOWEST, MIDDLING, FASTEST] = [0, 1, 2]
const WAYS_REFINED = 2

/** A foe to go for, and how. */
interface Quarry {
  readonly foe: Flyer
  readonly action: Order['action']
  readonly courses: readonly Course[]
  readonly meanEnd: Point
  readonly tried: Verdict[]
}

const better = (one: Verdict, other: Verdict): Verdict => (other.worth > one.worth ? other : one)

/** For one flyer in one round. */
export class Search {
  readonly asUsual: Verdict
  private readonly flyer: Flyer
  private readonly envelope: Envelope

  constructor(
    private readonly skirmish: Skirmish,
    private readonly judge: Judge,
    private readonly foresight: Foresight,
    private readonly usual: Sortie,
  ) {
    this.flyer = usual.flyer
    this.envelope = new Envelope(skirmish, usual.flyer, true)
    this.asUsual = judge.weigh(usual)
  }

  /** The first of the targets is the regular's. */
  bestAgainst(targets: readonly Flyer[], friends: readonly Sortie[]): Verdict {
    const { flyer, envelope } = this
    const quarries = targets.map((foe) => this.quarryOf(foe))
    const ways = quarries.flatMap((quarry, index) => {
      const direct = intercept(envelope, itemAt(quarry.courses, 0), MUTUAL_REACH)
      for (const move of [this.usual.order.move, ...(direct ? [direct] : []), ...this.movesBeside(friends, quarry)])
        this.weigh(quarry, move)
      const meetings = MEETINGS.map((segment) => meanPlace(quarry.courses, segment))
      const spots = index === 0 ? [...meetings, ...bearingsOff(flyer, TURNS)] : meetings.slice(1)
      return spots.map((spot) => ({ quarry, spot, worth: this.sample(quarry, spot) }))
    })
    if (this.judge.isHunting) this.hunt(itemAt(quarries, 0), friends)
    else {
      ways.sort((one, other) => other.worth - one.worth)
      for (const { quarry, spot } of ways.slice(0, this.judge.futures.length > 1 ? 1 : WAYS_REFINED))
        this.refine(quarry, spot)
    }
    return quarries.flatMap(({ tried }) => tried).reduce(better)
  }

  /** Few moves have much chance of meeting a foe that may go anywhere, so it sifts many before it prices any. */
  private hunt(quarry: Quarry, friends: readonly Sortie[]): void {
    const { flyer, judge } = this
    const { foe, courses: possible } = quarry
    const earlier = friends.filter((friend) => friend.order.target === foe.id && friend.flyer.id < flyer.id)
    const beaters = earlier.map(({ course }) => course)
    const hunt = {
      foe,
      possible,
      pack: itemAt(judge.futures, 0).strength,
      isPatient: isPatient(this.skirmish, flyer),
      beaters,
    }
    const moves = hedges(this.envelope, hunt, this.foresight.isCrowded ? NARROW : WIDE)
    for (const move of moves.slice(0, WEIGHTS.shortlist)) this.weigh(quarry, move)
  }

  private quarryOf(foe: Flyer): Quarry {
    const courses = this.judge.futures.flatMap(({ opponents }) =>
      opponents.filter(({ sortie }) => sortie.flyer === foe).map(({ sortie }) => sortie.course),
    )
    return { foe, action: this.actionAgainst(foe), courses, meanEnd: meanPlace(courses, SEGMENTS), tried: [] }
  }

  /** A boarding action is a throw of the dice, so it wants more of a lead than a regular does. */
  private actionAgainst(foe: Flyer): Order['action'] {
    const { flyer, skirmish } = this
    const { action, target } = this.usual.order
    if (action === 'board' && target === foe.id) {
      const hasNoChoice = !this.judge.canShoot(foe)
      if (hasNoChoice || boardingEdge(skirmish, flyer, foe) >= WEIGHTS.edge) return 'board'
    }
    return foe.condition === 'flying' && actionsOpenTo(flyer).includes('ram') ? 'ram' : undefined
  }

  /** The moves of friends close by with the same target, so that all arrive together. */
  private movesBeside(friends: readonly Sortie[], { foe, meanEnd }: Quarry): Move[] {
    return friends
      .filter(({ order, flyer }) => order.target === foe.id && distance(this.flyer, flyer) <= 2 * MUTUAL_REACH)
      .map(({ order }) => order.move)
      .filter((move) => this.flyer.z + move.climb >= floorFor(meanEnd) && !moveRefusal(this.envelope, move))
  }

  /** Enough to judge a way by: fast at the foe's height or in a dive, and slower in a climb. */
  private sample(quarry: Quarry, spot: Spot): number {
    const { flyer } = this
    const gap = quarry.meanEnd.z - flyer.z
    const canDive = !isShip(flyer)
    const fast = this.along(
      quarry,
      spot,
      canDive && gap < 0 ? Math.min(gap, -DIVES.fast * speedOf(flyer)) : gap,
      FASTEST,
    )
    return better(fast, this.along(quarry, spot, canDive ? gap + WEIGHTS.perch : gap, MIDDLING)).worth
  }

  /** Every height and speed worth trying along a way. */
  private refine(quarry: Quarry, spot: Spot): void {
    const { flyer, envelope } = this
    const gap = quarry.meanEnd.z - flyer.z
    const dives = [DIVES.shallow, DIVES.fast].map((share) => -share * speedOf(flyer))
    const wanted = isShip(flyer) ? [0, gap, -envelope.heights.drop] : [0, gap, gap + WEIGHTS.perch, ...dives]
    for (const climb of uniq([...wanted, envelope.heights.rise]))
      for (const pace of [SLOWEST, MIDDLING, FASTEST]) this.along(quarry, spot, climb, pace)
  }

  private along(quarry: Quarry, goal: Spot, wanted: number, pace: number): Verdict {
    const { envelope } = this
    const climb = safeClimb(envelope, wanted, floorFor(quarry.meanEnd))
    const steps = itemAt(paces(envelope, climb), pace)
    return this.weigh(
      quarry,
      moveOf(envelope, climb, { goal, steps, thenFace: facingAfter(envelope, goal, quarry.meanEnd) }),
    )
  }

  private weigh({ foe, action, tried }: Quarry, move: Move): Verdict {
    const known = tried.find(({ sortie }) => isSameMove(sortie.order.move, move))
    if (known) return known
    const { flyer, usual } = this
    const order: Order = {
      move,
      target: foe.id,
      targetSeat: usual.order.target === foe.id ? usual.order.targetSeat : undefined,
      action: action === 'ram' && !move.legs.some(({ steps }) => steps > 0) ? undefined : action,
    }
    const verdict = this.judge.weigh(this.foresight.sortieOf(flyer, order, new Course(this.envelope.grid, flyer, move)))
    tried.push(verdict)
    return verdict
  }
}
