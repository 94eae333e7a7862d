// Weighs one flyer's possible orders over the futures that it thinks likely.
import { itemAt, sumOf } from '@shared/lists'
import { GRIDS } from '@shared/skirmish/grid'
import { MOST_ROUNDS } from '@shared/skirmish/rules'
import type { Flyer, Skirmish } from '@shared/skirmish/state'
import { Course } from '../../flight/course'
import { isShip, speedOf } from '../../flyer'
import { sortieOf, type Sortie } from '../../round/sortie'
import { lullIn } from '../reading'
import { prefersRange } from '../tactics'
import { bestRange } from '../threat'
import { Exchange, type Future, type Opponent } from './future'
import { costOfPursuer, supportFrom, worthOfPursuit, type Pairing, type Temper } from './placing'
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

  /** `usual` is the regular's order for the flyer. Every future has the same opponents, its target first. */
  constructor(
    private readonly skirmish: Skirmish,
    private readonly stakes: Stakes,
    usual: Sortie,
    readonly futures: readonly Future[],
  ) {
    const { opponents } = itemAt(futures, 0)
    this.pairings = opponents.map((opponent) => this.pairingOf(usual, opponent))
    const { pass, speed } = itemAt(this.pairings, 0)
    this.supports = futures.map((future) =>
      future.opponents.map(({ sortie, hunters }) =>
        Math.min(
          1,
          sumOf(hunters, ({ course }) => supportFrom(course, sortie.course, speed)),
        ),
      ),
    )
    const lull = lullIn(skirmish)
    const caution = Math.max(0, 1 - (lull / WEIGHTS.patience) ** 2) * (1 - skirmish.round / MOST_ROUNDS)
    const attack = Math.max(pass, LEAST_ATTACK * stakes.worthOf(itemAt(opponents, 0).sortie.flyer))
    this.temper = { caution, attack, urge: WEIGHTS.urge * lull * attack }
  }

  canShoot(foe: Flyer): boolean {
    return itemAt(this.futures, 0).opponents.some(({ sortie, given }) => sortie.flyer === foe && given.longestRange > 0)
  }

  weigh(sortie: Sortie): Verdict {
    const { futures, pairings, temper } = this
    const { flyer, order, course } = sortie
    const total = new Exchange()
    let worth = 0
    for (const [guess, future] of futures.entries()) {
      const exchange = future.exchangeOf(sortie)
      total.add(exchange)
      worth += exchange.gain - temper.caution * exchange.loss + (future.isQuiet && exchange.gain > 0 ? temper.urge : 0)
      for (const [index, { sortie: foe }] of future.opponents.entries()) {
        const pairing = itemAt(pairings, index)
        const isTarget = foe.flyer.id === order.target
        if (isTarget) worth += worthOfPursuit(course, foe.course, pairing, this.supports[guess]?.[index] ?? 0, temper)
        const meansToMeet = isTarget && pairing.range === 0 && !isShip(flyer)
        if (foe.order.target === flyer.id && !meansToMeet) worth -= costOfPursuer(course, foe.course, pairing, temper)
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
      speed: speedOf(flyer),
      foesSpeed: speedOf(other),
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
