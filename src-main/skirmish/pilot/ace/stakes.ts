// What each flyer is worth, so that a wound to a griffon can be set against a hole in a hull.
import { sumOf } from '@shared/lists'
import { bodyOf, headsOf, isFit, type Fighter, type Flyer } from '@shared/skirmish/state'
import { meanDamage } from '../../combat/aim'
import { shootersIn, standingObstacle } from '../../combat/shots'
import { damageOf, isShip, peopleOn } from '../../flyer'
import { wingLimits } from '../../round/falling'
import type { Survey } from '../survey'
import { heaviestPass } from '../threat'
import { WEIGHTS } from './weights'

/** Damage a round, if everything hits. */
const firepowerOf = (flyer: Flyer): number =>
  heaviestPass(flyer) +
  sumOf(flyer.fighters.filter(isFit), (fighter) =>
    sumOf(fighter.arms, (arm) => {
      const { weapon, readyIn } = arm
      const volley = meanDamage(weapon, fighter) * weapon.count * readyIn.length * shootersIn(fighter)
      return standingObstacle(flyer, fighter, arm) ? 0 : volley / weapon.roundsPerShot
    }),
  )

/** The damage that takes an unhurt flyer out of the fight. */
const enduranceOf = (flyer: Flyer): number => Math.min(bodyOf(flyer).fullHp, wingLimits(flyer).flies + 1)

/** So many points of damage to one fighter, as a share of what would take its flyer out. It is more for the wounded. */
export function shareOf(flyer: Flyer, victim: Fighter, points: number): number {
  if (victim.seat > 0) {
    // A crew's nerve, and its work at the guns, go by heads.
    const heads = Math.max(1, sumOf(peopleOn(flyer), headsOf)) + (isShip(flyer) ? 0 : 1)
    return ((victim.arms.length > 0 ? WEIGHTS.shooters : 1) * WEIGHTS.people * points) / victim.hpEach / heads
  }
  const endurance = enduranceOf(flyer)
  return points / Math.sqrt(endurance * Math.max(1, endurance - damageOf(victim)))
}

export class Stakes {
  private readonly worths = new Map<Flyer, number>()

  constructor(private readonly survey: Survey) {}

  /** It goes for a flyer that the goal turns on. */
  isMenace(flyer: Flyer): boolean {
    const prey = this.survey.targets.of(flyer)
    return prey !== null && this.survey.duties?.turnsOn(prey) === true
  }

  worthOf(flyer: Flyer): number {
    let worth = this.worths.get(flyer)
    if (worth === undefined) {
      const importance = this.survey.duties?.turnsOn(flyer) ? WEIGHTS.goal : this.isMenace(flyer) ? WEIGHTS.menace : 1
      worth = importance * Math.sqrt((1 + firepowerOf(flyer)) * enduranceOf(flyer))
      this.worths.set(flyer, worth)
    }
    return worth
  }

  /** What it costs a flyer's side to lose that share of it in one round. */
  lossOf(flyer: Flyer, share: number): number {
    const lost = Math.min(1, share)
    return lost === 0 ? 0 : this.worthOf(flyer) * lost * (1 + WEIGHTS.focus * lost)
  }
}
