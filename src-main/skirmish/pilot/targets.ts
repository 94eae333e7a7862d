import { itemAt } from '@shared/lists'
import { distance } from '@shared/skirmish/geometry'
import type { PilotSkill } from '@shared/skirmish/pilot-skill'
import { bodyOf, isFighting, isInTheOpen, takesOrders, type Flyer, type Skirmish } from '@shared/skirmish/state'
import { least } from 'd3'
import { MUTUAL_REACH } from '../combat/contact'
import { isShip, speedOf } from '../flyer'
import { isHelpless, isInvisible } from '../magic/traits'
import type { Radar } from '../radar'
import type { Duties } from './duties'
import { fancyAmong } from './novice'
import { isNovice, isUnreadable } from './reading'
import { canHarm, usableArms } from './threat'

/** It keeps its target until another is this many times nearer. */
const LOYALTY = 1.5
/** Creatures of a squadron hunt in fours, since their prey can strike back at only one of them. */
const PACK = 4
/** How many rounds out of its way a creature will go to join its pack's attack. */
const ROUNDS_TO_JOIN = 2
/** Against foes that it cannot read, joining is worth less than keeping them in reach. */
const ROUNDS_TO_JOIN_A_HUNT = 0.5
/** A foe this many rounds' flight from its friends has strayed. A hunter looks for one as far as `ROUNDS_TO_A_STRAY`. */
const ROUNDS_ASTRAY: Record<PilotSkill, number> = { novice: Infinity, regular: 4, ace: 6 }
const ROUNDS_TO_A_STRAY = 12

/** One who cannot be seen, or can do nothing, is left until last. */
const isIgnored = (foe: Flyer): boolean => isInvisible(bodyOf(foe)) || isHelpless(bodyOf(foe))

/** Whom each flyer goes for this round. */
export class Targets {
  private readonly chosen: (Flyer | null | undefined)[]
  private readonly assigned = new Set<Flyer>()

  constructor(
    private readonly skirmish: Skirmish,
    private readonly radar: Radar,
    private readonly duties?: Duties,
  ) {
    this.chosen = Array<undefined>(skirmish.flyers.length)
  }

  /** Sends a flyer after a foe that it might not have chosen. */
  assign(flyer: Flyer, foe: Flyer): void {
    this.chosen[flyer.id] = foe
    this.assigned.add(flyer)
  }

  /** Its target is the DM's choice, the goal's or a stray, and not to be changed for a better. */
  isFixed(flyer: Flyer): boolean {
    const foe = this.of(flyer)
    return this.assigned.has(flyer) || (foe !== null && this.duties?.turnsOn(foe) === true)
  }

  /** Null if it is out of the fight or leaving it, or if there is no foe that it can harm. */
  of(flyer: Flyer): Flyer | null {
    const chosen = this.chosen[flyer.id]
    return chosen === undefined ? (this.chosen[flyer.id] = this.choose(flyer)) : chosen
  }

  private choose(flyer: Flyer): Flyer | null {
    if (flyer.withdrawing || !takesOrders(flyer)) return null
    const { skirmish, radar } = this
    const isPrey = (foe: Flyer): boolean => !isIgnored(foe) && canHarm(skirmish, flyer, foe)
    const quarry = this.duties?.quarryFor(flyer, (foe) => !isInvisible(bodyOf(foe)) && canHarm(skirmish, flyer, foe))
    if (quarry) return quarry
    const nearest =
      radar.nearestFoe(flyer, isPrey) ??
      radar.nearestFoe(flyer, (foe) => isIgnored(foe) && canHarm(skirmish, flyer, foe))
    if (!nearest) return skirmish.chase ? this.fugitiveFor(flyer) : null
    if (isNovice(skirmish, flyer))
      return (
        fancyAmong(flyer, radar.foesNear(flyer, PACK, speedOf(flyer) / 2).filter(isPrey), skirmish.round) ?? nearest
      )
    const range = distance(flyer, nearest)
    const suits = (foe: Flyer | null, within: number): foe is Flyer =>
      foe !== null && isInTheOpen(foe) && isFighting(foe) && distance(flyer, foe) <= within && isPrey(foe)

    const shared = isShip(flyer) ? null : this.packTarget(flyer)
    // A shooter loses its shot if it holds out for a foe that stays beyond range.
    if (!isShip(flyer) && usableArms(flyer, nearest).some(({ arm }) => arm.weapon.kind !== 'breath')) {
      return suits(shared, range + MUTUAL_REACH) ? shared : nearest
    }
    const isHunt = !isShip(flyer) && isUnreadable(skirmish, nearest)
    const stray = isHunt ? this.strayFor(flyer, isPrey) : undefined
    if (stray) {
      this.assigned.add(flyer)
      return stray
    }
    if (suits(shared, range + (isHunt ? ROUNDS_TO_JOIN_A_HUNT : ROUNDS_TO_JOIN) * speedOf(flyer))) return shared
    const last = flyer.target === null ? null : itemAt(skirmish.flyers, flyer.target)
    return suits(last, LOYALTY * range + MUTUAL_REACH) ? last : nearest
  }

  /**
   * Foes that scatter take too long to reach one after another. So one that is far from all those whom the first of
   * the pack go for gets a hunter of its own.
   */
  private strayFor(flyer: Flyer, isPrey: (foe: Flyer) => boolean): Flyer | undefined {
    const marked = this.packOf(flyer).flatMap((mate) => (mate.id < flyer.id && this.of(mate)) || [])
    const apart = ROUNDS_ASTRAY[this.skirmish.pilots[flyer.side]] * speedOf(flyer)
    if (marked.length === 0) return undefined
    return this.radar
      .foesNear(flyer, PACK, ROUNDS_TO_A_STRAY * speedOf(flyer))
      .find((foe) => marked.every((other) => distance(foe, other) > apart) && isPrey(foe))
  }

  private fugitiveFor(flyer: Flyer): Flyer | null {
    const { skirmish } = this
    const fugitives = skirmish.flyers.filter(
      (foe) => foe.side !== flyer.side && foe.condition === 'flying' && canHarm(skirmish, flyer, foe),
    )
    return least(fugitives, (foe) => distance(flyer, foe)) ?? null
  }

  /** Those of its pack that still fight, itself among them, in order. */
  packOf(flyer: Flyer): Flyer[] {
    const first = flyer.id - (flyer.member % PACK)
    return this.skirmish.flyers
      .slice(first, first + PACK)
      .filter((mate) => mate === flyer || (mate.squadron === flyer.squadron && isFighting(mate)))
  }

  /** The target of the first of its pack, if that is another. */
  private packTarget(flyer: Flyer): Flyer | null {
    const [leader = flyer] = this.packOf(flyer)
    return leader === flyer ? null : this.of(leader)
  }
}
