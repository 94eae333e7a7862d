// One way that the round may go: everyone's move but one flyer's, against which each of that flyer's moves is weighed.
import { sumOf } from '@shared/lists'
import type { Flyer } from '@shared/skirmish/state'
import { victimFor } from '../../combat/aim'
import { caughtBy, isInside, zoneOf } from '../../combat/area'
import { placeAt } from '../../combat/contact'
import { isShip } from '../../flyer'
import { Airspace } from '../../round/airspace'
import { passSegment } from '../../round/attack-plan'
import type { Shot, Sortie } from '../../round/sortie'
import { stanceAfter, type Stance } from '../promise'
import { shareOfShot, type Harms, type HarmTable, type Volley } from './harms'
import type { Stakes } from './stakes'
import { WEIGHTS } from './weights'

/** A foe in this future, and what passes between it and the flyer's friends. */
export interface Opponent {
  readonly sortie: Sortie
  readonly stance: Stance
  /** The flyer's on it, and its on the flyer. */
  readonly given: Harms
  readonly taken: Harms
  /** The share of it that friends take. */
  harmed: number
  /** The segment in which it strikes its one blow of the round at a friend, and what that costs. */
  busyAt: number
  busyCost: number
  /** The friends who go for it. */
  readonly hunters: Sortie[]
}

/** What comes of a move, in the worth of the flyers that are hurt. */
export class Exchange {
  /** To foes: by blows, ram or grapnel; and by shots. */
  struck = 0
  shot = 0
  /** To its own side: by blows; by shots; and by a breath or a spell's area. */
  blows = 0
  shots = 0
  blasts = 0

  get gain(): number {
    return this.struck + this.shot
  }

  get loss(): number {
    return this.blows + this.shots + this.blasts
  }

  add(other: Exchange): void {
    this.struck += other.struck
    this.shot += other.shot
    this.blows += other.blows
    this.shots += other.shots
    this.blasts += other.blasts
  }
}

const fillsArea = ({ arm }: Shot): boolean => Boolean(arm.weapon.area)

/** What a shot that fills an area does to someone whom it was not aimed at. */
function shareCaught(shot: Shot, flyer: Flyer): number {
  const victim = victimFor(shot.arm.weapon, shot.fighter, flyer, 0)
  return victim ? shareOfShot(shot, flyer, victim) : 0
}

export class Future {
  readonly opponents: readonly Opponent[]
  /** Nobody attacks, unless the flyer brings that about. */
  isQuiet = true
  private readonly airspace: Airspace
  /** Areas that others aim, which the flyer may fly into. */
  private readonly areas: { readonly shot: Shot; readonly by: Sortie }[] = []

  constructor(
    private readonly flyer: Flyer,
    /** How many make its move together, itself among them. */
    readonly strength: number,
    friends: readonly Sortie[],
    foes: readonly Sortie[],
    private readonly harms: HarmTable,
    private readonly stakes: Stakes,
  ) {
    this.airspace = new Airspace([...friends, ...foes])
    this.opponents = foes.map((foe) => this.opponentOf(foe, friends))
  }

  /** Each flyer strikes once a round, at whoever it meets first. So a foe that is busy can be hit for nothing. */
  exchangeOf(own: Sortie): Exchange {
    const { flyer, stakes } = this
    const exchange = new Exchange()
    let firstAt = Infinity
    let firstGain = 0
    let [blows, shots, blasts] = [0, 0, 0]
    for (const opponent of this.opponents) {
      const { sortie: foe, given, taken } = opponent
      const isTarget = own.order.target === foe.flyer.id
      const isHunter = foe.order.target === flyer.id
      const ourPass = isTarget ? (passSegment(own, foe) ?? Infinity) : Infinity
      const theirPass = isHunter ? (passSegment(foe, own) ?? Infinity) : Infinity
      const ours = isTarget || given.firesSpareGuns ? this.volleyOf(given, own, foe, ourPass) : undefined
      const theirs = isHunter || isShip(foe.flyer) ? this.volleyOf(taken, foe, own, theirPass) : undefined

      const shot = (ours?.share ?? 0) * (isTarget ? 1 : WEIGHTS.spareGuns)
      if (ours && shot > 0) exchange.shot += this.gainOn(opponent, 0, shot) + this.splashOf(ours, own)
      if (theirs?.shots.some(fillsArea)) {
        blasts += theirs.share
        exchange.blasts += this.splashOf(theirs, foe)
      } else if (theirs) shots += theirs.share * (isHunter ? 1 : WEIGHTS.spareGuns)
      if (ourPass === Infinity && theirPass === Infinity) continue

      // A ship's ram or grapnel is no blow: it is not answered, and does not use up its crew's.
      if (isShip(flyer) && ourPass < Infinity) exchange.struck += this.gainOn(opponent, shot, given.pass(own, foe))
      if (isShip(foe.flyer) && theirPass < Infinity) blows += taken.pass(foe, own)
      const [ourBlow, theirBlow] = [given.blow(own, foe, ours), taken.blow(foe, own, theirs)]
      const meetAt = Math.min(
        isShip(flyer) || ourBlow === 0 ? Infinity : ourPass,
        isShip(foe.flyer) || theirBlow === 0 || theirPass > opponent.busyAt ? Infinity : theirPass,
      )
      if (meetAt < opponent.busyAt) {
        blows += theirBlow
        exchange.blows -= opponent.busyCost
      }
      if (meetAt < firstAt)
        [firstAt, firstGain] = [meetAt, this.gainOn(opponent, shot, ourBlow * (isTarget ? this.strength : 1))]
    }
    for (const { shot, by } of this.areas) {
      const zone = zoneOf(shot.arm.weapon, by, shot.foe, shot.moment)
      if (!zone || !isInside(zone, placeAt(own.course, shot.moment.segment, shot.moment.share))) continue
      // A friend holds its breath for one who is in the way.
      if (by.flyer.side === flyer.side) exchange.shot -= stakes.lossOf(shot.foe.flyer, shareOfShot(shot))
      else blasts += shareCaught(shot, flyer)
    }

    const lost = blows + shots + blasts
    const cost = lost === 0 ? 0 : stakes.lossOf(flyer, lost) / lost
    exchange.struck += firstGain
    exchange.blows += cost * blows
    exchange.shots += cost * shots
    exchange.blasts += cost * blasts
    return exchange
  }

  private opponentOf(foe: Sortie, friends: readonly Sortie[]): Opponent {
    const { flyer, harms, stakes } = this
    const opponent: Opponent = {
      sortie: foe,
      stance: stanceAfter(foe.course, foe.course.run),
      given: harms.of(flyer, foe.flyer),
      taken: harms.of(foe.flyer, flyer),
      harmed: 0,
      busyAt: Infinity,
      busyCost: 0,
      hunters: friends.filter(({ order }) => order.target === foe.flyer.id),
    }
    const attack = (by: Sortie, on: Sortie): number => {
      const pair = harms.of(by.flyer, on.flyer)
      const passAt = passSegment(by, on) ?? Infinity
      const volley = this.volleyOf(pair, by, on, passAt)
      for (const shot of volley.shots) if (fillsArea(shot)) this.areas.push({ shot, by })
      const passed = passAt < Infinity ? pair.pass(by, on, volley) : 0
      if (passed > 0 && !isShip(by.flyer) && passAt < opponent.busyAt) {
        const friend = by === foe ? on : by
        opponent.busyAt = passAt
        opponent.busyCost = stakes.lossOf(friend.flyer, harms.of(foe.flyer, friend.flyer).blow(foe, friend))
      }
      if (volley.share + passed > 0) this.isQuiet = false
      return volley.share + passed
    }
    opponent.harmed = sumOf(opponent.hunters, (friend) => attack(friend, foe))
    const prey = friends.find((friend) => friend.flyer.id === foe.order.target)
    if (prey) attack(foe, prey)
    return opponent
  }

  private volleyOf(harms: Harms, own: Sortie, foe: Sortie, passAt: number): Volley {
    const willPass = passAt < Infinity && !isShip(own.flyer)
    const volley = harms.volley(own, foe, willPass)
    return volley.shots.some(fillsArea) ? harms.volleyIn(this.airspace, own, foe, willPass) : volley
  }

  /** What a volley's areas do to others than its target. */
  private splashOf({ shots }: Volley, by: Sortie): number {
    return sumOf(shots, (shot) =>
      fillsArea(shot)
        ? sumOf(caughtBy(shot.arm.weapon, by, shot.foe, shot.moment, this.airspace), ({ flyer }) =>
            flyer === shot.foe.flyer ? 0 : this.stakes.lossOf(flyer, shareCaught(shot, flyer)),
          )
        : 0,
    )
  }

  /** What taking a `further` share of a foe gains, after what friends take and the flyer has taken `already`. */
  private gainOn({ sortie: { flyer }, harmed }: Opponent, already: number, further: number): number {
    return this.stakes.lossOf(flyer, harmed + already + further) - this.stakes.lossOf(flyer, harmed + already)
  }
}
