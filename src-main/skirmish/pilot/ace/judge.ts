// Weighs one flyer's possible orders over the futures that it thinks likely.
import { itemAt, sumOf } from '@shared/lists'
import { GRIDS } from '@shared/skirmish/grid'
import { MOST_ROUNDS } from '@shared/skirmish/rules'
import type { Flyer, Skirmish } from '@shared/skirmish/state'
import { Course } from '../../flight/course'
import { Envelope } from '../../flight/envelope'
import { isShip } from '../../flyer'
import { sortieOf, type Sortie } from '../../round/sortie'
import { agilityOf, stanceAfter, type Stance } from '../promise'
import { lullIn } from '../reading'
import { prefersRange } from '../tactics'
import { bestRange } from '../threat'
import { Exchange, type Future, type Opponent } from './future'
import { costOfPursuer, supportFrom, worthOfPursuit, worthOfShelter, type Pairing, type Temper } from './placing'
import type { Stakes } from './stakes'
import { WEIGHTS } from './weights'

export interface Verdict {
  readonly sortie: Sortie
  readonly worth: number
  /** Summed over the futures. */
  readonly exchange: Exchange
}

/** It keeps this share of its best range in hand, since the foe moves too. */
const STAND_OFF = 0.8
/** For one whose attacks cannot be priced, as a share of its target. */
const LEAST_ATTACK = 0.1
const LEVEL_FLIGHT = { legs: [{ turn: 0, steps: 1 }], climb: 0 }

export class Judge {
  /** By the place of each foe among a future's opponents. */
  private readonly pairings: readonly Pairing[]
  private readonly supports: readonly (readonly number[])[]
  private readonly temper: Temper
  private readonly escort: readonly Stance[]

  /** `usual` is the regular's order for the flyer. Every future has the same opponents, its target first. */
  constructor(
    private readonly skirmish: Skirmish,
    private readonly stakes: Stakes,
    usual: Sortie,
    readonly futures: readonly Future[],
    /** Those who are to fight for it, if it is to hang back. */
    escort: readonly Sortie[],
  ) {
    const { opponents } = itemAt(futures, 0)
    this.pairings = opponents.map((opponent) => this.pairingOf(usual, opponent))
    const { pass, agility } = itemAt(this.pairings, 0)
    this.supports = futures.map((future) =>
      future.opponents.map(({ stance, hunters }) =>
        Math.min(
          1,
          sumOf(hunters, ({ course }) => supportFrom(stanceAfter(course, agility.speed), stance)),
        ),
      ),
    )
    const lull = lullIn(skirmish)
    const caution = Math.max(0, 1 - (lull / WEIGHTS.patience) ** 2) * (1 - skirmish.round / MOST_ROUNDS)
    const attack = Math.max(pass, LEAST_ATTACK * stakes.worthOf(itemAt(opponents, 0).sortie.flyer))
    this.escort = escort.map(({ course }) => stanceAfter(course, course.run))
    // No lull tempts one who hangs back, since a fight that peters out is a hunt that has failed.
    this.temper =
      escort.length > 0 ? { caution: 1, attack, urge: 0 } : { caution, attack, urge: WEIGHTS.urge * lull * attack }
  }

  /** It is a creature that means to come to blows with the regular's target, and must guess where that will be. */
  get isHunting(): boolean {
    const { range, canDive, isRead } = itemAt(this.pairings, 0)
    return range === 0 && canDive && !isRead && this.escort.length === 0
  }

  canShoot(foe: Flyer): boolean {
    return itemAt(this.futures, 0).opponents.some(({ sortie, given }) => sortie.flyer === foe && given.longestRange > 0)
  }

  weigh(sortie: Sortie): Verdict {
    const { futures, pairings, temper, escort } = this
    const { flyer, order, course } = sortie
    const total = new Exchange()
    const own = stanceAfter(course, itemAt(pairings, 0).agility.speed)
    const hangsBack = escort.length > 0
    let worth = 0
    for (const [guess, future] of futures.entries()) {
      const exchange = future.exchangeOf(sortie)
      total.add(exchange)
      worth += exchange.gain - temper.caution * exchange.loss + (future.isQuiet && exchange.gain > 0 ? temper.urge : 0)
      for (const [index, { sortie: foe, stance }] of future.opponents.entries()) {
        const pairing = itemAt(pairings, index)
        const isTarget = !hangsBack && foe.flyer.id === order.target
        if (isTarget) worth += worthOfPursuit(own, stance, pairing, this.supports[guess]?.[index] ?? 0, temper)
        if (hangsBack && index === 0) worth += worthOfShelter(own, stance, escort, pairing, temper)
        const meansToMeet = isTarget && pairing.range === 0 && !isShip(flyer)
        if (foe.order.target === flyer.id && !meansToMeet) worth -= costOfPursuer(own, stance, pairing, temper)
      }
    }
    return { sortie, worth: worth / futures.length, exchange: total }
  }

  private pairingOf(usual: Sortie, { sortie, given, taken }: Opponent): Pairing {
    const { stakes } = this
    const [own, foe] = [this.inLevelFlight(usual), this.inLevelFlight(sortie)]
    const [flyer, other] = [own.flyer, foe.flyer]
    const closes = isShip(flyer) ? isShip(other) && usual.order.action === 'ram' : !prefersRange(flyer, other)
    const [blow, foesBlow] = [stakes.lossOf(other, given.blow(own, foe)), stakes.lossOf(flyer, taken.blow(foe, own))]
    return {
      agility: agilityOf(new Envelope(this.skirmish, flyer, true)),
      isRead: this.futures.length === 1,
      canDive: !isShip(flyer),
      canBeDivedOn: !isShip(other),
      pass: stakes.lossOf(other, given.pass(own, foe) * itemAt(this.futures, 0).strength),
      answer: isShip(flyer) ? 0 : foesBlow,
      foesPass: stakes.lossOf(flyer, taken.pass(foe, own)),
      ownAnswer: isShip(other) ? 0 : blow,
      range: closes || given.longestRange === 0 ? 0 : STAND_OFF * (bestRange(flyer, other) ?? 0),
    }
  }

  private inLevelFlight({ flyer, order, actions }: Sortie): Sortie {
    return sortieOf(flyer, order, new Course(GRIDS[this.skirmish.rules], flyer, LEVEL_FLIGHT), actions)
  }
}
