// The ace starts from the orders that a regular would give. Then each flyer of a wing in turn looks for a better one,
// given what its friends mean to do.
import { itemAt } from '@shared/lists'
import type { Side } from '@shared/side'
import type { CharacterActions } from '@shared/skirmish/character-action'
import { distance } from '@shared/skirmish/geometry'
import type { Order } from '@shared/skirmish/order'
import { bodyOf, takesOrders, type Flyer } from '@shared/skirmish/state'
import { greatest, range } from 'd3'
import { chunk, uniq } from 'es-toolkit'
import { MUTUAL_REACH } from '../../combat/contact'
import { Course } from '../../flight/course'
import { Envelope } from '../../flight/envelope'
import { isShip, peopleOn, speedOf } from '../../flyer'
import { shipSparedBy } from '../../goals/figures'
import { isHelpless, isInvisible } from '../../magic/traits'
import { Radar } from '../../radar'
import type { Sortie } from '../../round/sortie'
import { keepStation } from '../formation'
import type { Survey } from '../survey'
import { canHarm } from '../threat'
import { Foresight } from './foresight'
import { Future } from './future'
import { hasSpareBelcher, HarmTable } from './harms'
import { Judge } from './judge'
import { reasonFor } from './reasons'
import { Search } from './search'
import { Stakes } from './stakes'
import { escortOf, sectionOf } from './team'

type Plan = Pick<Sortie, 'order' | 'course'>

/** These bound the work for each flyer, however large the fight. */
const WING = 8
const NEAREST_FOES = 4
const MOST_TARGETS = 3

const isSeen = (flyer: Flyer): boolean => !isInvisible(bodyOf(flyer))

/** Gives one side's orders for one round. */
export class Ace {
  private readonly foresight: Foresight
  private readonly harms: HarmTable
  private readonly radar: Radar
  private readonly stakes: Stakes
  private readonly wings = new Map<Flyer, readonly Flyer[]>()
  private readonly plans = new Map<Flyer, Plan>()

  constructor(
    private readonly survey: Survey,
    side: Side,
    actions: CharacterActions,
  ) {
    this.foresight = new Foresight(survey, side, actions)
    this.harms = new HarmTable(survey.skirmish)
    this.radar = new Radar(survey.skirmish, isSeen)
    this.stakes = new Stakes(survey)
    const flyers = survey.skirmish.flyers.filter((flyer) => flyer.side === side && takesOrders(flyer))
    for (const wing of chunk(flyers, WING)) for (const flyer of wing) this.wings.set(flyer, wing)
  }

  planFor(flyer: Flyer): Plan {
    const wing = this.wings.get(flyer) ?? []
    if (!this.plans.has(flyer)) this.planWing(wing)
    return this.planSoFar(flyer)
  }

  /** Against foes that it can read, the first to choose think again when they know what the rest will do. */
  private planWing(wing: readonly Flyer[]): void {
    const targets = wing.flatMap((flyer) => this.survey.targets.of(flyer) ?? [])
    const again = this.foresight.guessesAt(targets) === 1 ? wing.slice(0, -1) : []
    for (const flyer of [...wing, ...again]) this.plans.set(flyer, this.choose(flyer, wing))
  }

  private sortieSoFar(flyer: Flyer): Sortie {
    const { order, course } = this.planSoFar(flyer)
    return this.foresight.sortieOf(flyer, order, course)
  }

  private planSoFar(flyer: Flyer): Plan {
    return this.plans.get(flyer) ?? this.foresight.usualFor(flyer)
  }

  private choose(flyer: Flyer, wing: readonly Flyer[]): Plan {
    const { order, course, task } = this.foresight.usualFor(flyer)
    const target = this.survey.targets.of(flyer)
    if (task === 'goal' || task === 'retreat') return { course, order: { ...order, reason: task } }
    if (task === 'other' || flyer.condition !== 'flying' || !target || !isSeen(target))
      return { course, order: this.aimed(flyer, order, course) }
    const hangsBack = (one: Flyer): boolean => escortOf(this.survey, one, wing).length > 0
    if (!hangsBack(flyer) && !this.isFoeNear(flyer, target)) return { course, order: { ...order, reason: 'close' } }

    const formation = this.foresight.formationOf(flyer, target).filter((mate) => !hangsBack(mate))
    const pack = hangsBack(flyer) ? [flyer] : sectionOf(flyer, formation)
    const [leader = flyer] = pack
    if (leader !== flyer) return this.behind(leader, flyer)
    const best = this.search(flyer, target, pack, wing)
    return { course: best.course, order: this.aimed(flyer, best.order, best.course) }
  }

  private search(flyer: Flyer, target: Flyer, pack: readonly Flyer[], wing: readonly Flyer[]): Plan {
    const { foresight, harms, stakes } = this
    const { skirmish } = this.survey
    const friends = wing.filter((friend) => !pack.includes(friend)).map((friend) => this.sortieSoFar(friend))
    const foes = this.foesInMind(flyer, target, friends)
    const count = foresight.guessesAt(foes, pack.length > 1)
    const guesses = foes.map((foe) => foresight.guessesOf(foe, count, wing))
    const strength = pack.filter((mate) => distance(flyer, mate) <= MUTUAL_REACH).length
    const futures = range(count).map((guess) => {
      const sorties = guesses.map((ofFoe) => itemAt(ofFoe, guess))
      return new Future(flyer, strength, friends, sorties, harms, stakes)
    })

    const { order, course } = foresight.usualFor(flyer)
    const usual = foresight.sortieOf(flyer, order, course)
    const escort = escortOf(this.survey, flyer, wing).map((friend) => this.sortieSoFar(friend))
    const search = new Search(skirmish, new Judge(skirmish, stakes, usual, futures, escort), foresight, usual)
    const chosen = search.bestAgainst(this.targetsAmong(foes, flyer, target), friends)
    const foe = foes.find(({ id }) => id === chosen.sortie.order.target) ?? target
    const reason = reasonFor(chosen, search.asUsual, {
      target: foe,
      isSheltered: escort.length > 0,
      isQuarry: this.survey.duties?.turnsOn(foe) === true,
      isMenace: stakes.isMenace(foe) && this.survey.targets.of(foe) !== flyer,
      isHunted: guesses.some(([likeliest]) => likeliest?.order.target === flyer.id),
      isShared: friends.some((friend) => friend.order.target === foe.id),
    })

    const { move, targetSeat, action } = chosen.sortie.order
    const keepsSpareGuns =
      order.secondTarget === null || (isShip(foe) && isShip(flyer) && !hasSpareBelcher(skirmish, flyer))
    return {
      course: chosen.sortie.course,
      order: {
        move,
        target: foe.id,
        ...(targetSeat !== undefined && { targetSeat }),
        ...(keepsSpareGuns && { secondTarget: null }),
        ...(action && { action }),
        reason,
      },
    }
  }

  /** In formation, at the leader's target. */
  private behind(leader: Flyer, flyer: Flyer): Plan {
    const { order, course: leaders } = this.planFor(leader)
    const envelope = new Envelope(this.survey.skirmish, flyer, true)
    const move = keepStation(envelope, leaders)
    const course = new Course(envelope.grid, flyer, move)
    return { course, order: { ...order, move, reason: 'formation' } }
  }

  /** At whichever part of a ship it would hurt most: the hull, or some of those aboard. */
  private aimed(flyer: Flyer, order: Order, course: Course): Order {
    const { foresight, survey } = this
    const ship = survey.skirmish.flyers[order.target ?? -1]
    if (!ship || !isShip(ship) || order.targetSeat !== undefined || order.action === 'bomb') return order
    const [harms, foe] = [this.harms.of(flyer, ship), itemAt(foresight.guessesOf(ship, 1, [flyer]), 0)]
    const groups = peopleOn(ship).filter(({ figures }) => figures.group)
    const parts = ship === shipSparedBy(survey.skirmish, flyer.side) ? groups : [bodyOf(ship), ...groups]
    const orders = [order, ...parts.map(({ seat }) => ({ ...order, targetSeat: seat }))]
    return greatest(orders, (aimed: Order) => harms.inAll(foresight.sortieOf(flyer, aimed, course), foe)) ?? order
  }

  /** Until the two could come to grips next round, there is nothing to do but close. */
  private isFoeNear(flyer: Flyer, target: Flyer): boolean {
    const foe = this.radar.nearestFoe(flyer) ?? target
    const reach = Math.max(MUTUAL_REACH, this.harms.of(flyer, foe).longestRange, this.harms.of(foe, flyer).longestRange)
    return distance(flyer, foe) <= 2 * (speedOf(flyer) + speedOf(foe)) + reach
  }

  /** The regular's target, then the nearest foes, with those that its friends go for first. */
  private foesInMind(flyer: Flyer, target: Flyer, friends: readonly Sortie[]): Flyer[] {
    const near = this.radar.foesNear(flyer, NEAREST_FOES, speedOf(flyer) + MUTUAL_REACH)
    const shared = near.filter(({ id }) => friends.some(({ order }) => order.target === id))
    return uniq([target, ...shared, ...near])
  }

  private targetsAmong(foes: readonly Flyer[], flyer: Flyer, target: Flyer): Flyer[] {
    const { skirmish, duties, targets } = this.survey
    if (targets.isFixed(flyer)) return [target]
    const isPrey = (foe: Flyer): boolean =>
      !isHelpless(bodyOf(foe)) && !duties?.turnsOn(foe) && canHarm(skirmish, flyer, foe)
    return foes.filter((foe) => foe === target || isPrey(foe)).slice(0, MOST_TARGETS)
  }
}
