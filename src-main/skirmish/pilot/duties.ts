// What a goal asks of each flyer, on the side that has it and on the side that would thwart it.
import { foeOf } from '@shared/side'
import { isBoarder } from '@shared/skirmish/characters'
import { distance } from '@shared/skirmish/geometry'
import type { GoalState } from '@shared/skirmish/goal'
import { bodyOf, isInTheOpen, type Flyer, type Skirmish } from '@shared/skirmish/state'
import { least } from 'd3'
import { agentsOf, bearersOf, isErrand, isHunt, isInPlay, runnersOf, subjectIn, type Figure } from '../goals/figures'
import type { Radar } from '../radar'

export type Duty =
  /** Leave the fight. */
  | { readonly kind: 'run' }
  /** Keep out of harm's way without leaving. */
  | { readonly kind: 'evade' }
  | { readonly kind: 'scout' | 'raid' | 'capture'; readonly subject: Flyer }

const isHalfSpent = ({ hp, fullHp }: Figure['fighter']): boolean => 2 * hp <= fullHp

/** For one round. */
export class Duties {
  private readonly subject: Figure | undefined
  private readonly runners: readonly Flyer[]
  /** The flyers that can scout or raid. */
  private readonly agents: ReadonlySet<Flyer>
  private readonly isDeedDone: boolean
  /** Raiders are on the subject's deck, and must be fetched. */
  private readonly isRaidAboard: boolean
  private readonly wanted: ReadonlySet<Flyer>

  constructor(
    skirmish: Skirmish,
    private readonly goal: GoalState,
    private readonly radar: Radar,
  ) {
    const agents = isErrand(goal) ? agentsOf(skirmish, goal).filter(isInPlay) : []
    this.subject = subjectIn(skirmish)
    this.runners = runnersOf(skirmish, goal).map(({ flyer }) => flyer)
    this.agents = new Set(agents.map(({ flyer }) => flyer))
    this.isDeedDone = bearersOf(skirmish, goal).some(isInPlay)
    this.isRaidAboard = goal.kind === 'raid' && agents.some(({ fighter }) => isBoarder(fighter))
    // Shooting at what is to be scouted gains nothing.
    const hunted = goal.kind === 'scout' && !this.isDeedDone ? this.agents : this.runners
    this.wanted = new Set(this.isRaidAboard && this.subject ? [this.subject.flyer] : hunted)
  }

  /** Its foes go for it before any other, and its friends can least afford to lose it. */
  turnsOn(flyer: Flyer): boolean {
    return this.wanted.has(flyer)
  }

  /** The other side's goal is to destroy or capture it, or someone on it. */
  isHunted(flyer: Flyer): boolean {
    return isHunt(this.goal) && flyer.side !== this.goal.side && flyer === this.subject?.flyer
  }

  /** Only their own goal takes the players out of a fight, unless the pilot `mayLeave` with them. */
  of(flyer: Flyer, mayLeave: boolean): Duty | undefined {
    const { goal, subject } = this
    const isSubject = flyer === subject?.flyer
    if (flyer.side !== goal.side) {
      const mayRun = mayLeave && subject && this.isHunted(flyer)
      return mayRun && (isHalfSpent(subject.fighter) || isHalfSpent(bodyOf(flyer))) ? { kind: 'run' } : undefined
    }
    switch (goal.kind) {
      case 'destroy':
        return undefined
      case 'capture':
        return subject && { kind: 'capture', subject: subject.flyer }
      case 'scout':
      case 'raid':
        if (subject && this.isRaidAboard) return { kind: 'raid', subject: subject.flyer }
        if (this.isDeedDone) return this.runners.includes(flyer) ? { kind: 'run' } : undefined
        return subject && this.agents.has(flyer) ? { kind: goal.kind, subject: subject.flyer } : undefined
      case 'escape':
        return !subject || isSubject ? { kind: 'run' } : undefined
      case 'protect':
      case 'last':
        return !subject || isSubject ? { kind: 'evade' } : undefined
    }
  }

  /** The foe to go for before any other: one that the goal turns on, or else whoever is nearest to such a friend. */
  quarryFor(flyer: Flyer, isPrey: (foe: Flyer) => boolean): Flyer | undefined {
    const { runners, radar } = this
    const isOpen = (foe: Flyer): boolean => foe.side === foeOf(flyer.side) && isInTheOpen(foe) && isPrey(foe)
    const quarry = least([...this.wanted].filter(isOpen), (foe) => distance(flyer, foe))
    if (quarry) return quarry
    const ward = runners.length === 1 ? runners.find(({ side }) => side === flyer.side) : undefined
    return ward && ward !== flyer ? radar.nearestFoe(ward, isPrey) : undefined
  }

  /** Those who must bring a ward down in time waste no shot on its guards. */
  isWardOfFoe(flyer: Flyer, foe: Flyer): boolean {
    return this.goal.kind === 'protect' && flyer.side !== this.goal.side && foe === this.subject?.flyer
  }

  /** The seat of the character who is hunted there, if there is one. */
  seatOn(foe: number): number | undefined {
    const { subject, goal } = this
    if (foe !== subject?.flyer.id || isErrand(goal) || goal.kind === 'capture') return undefined
    return 'character' in subject.mark && !isBoarder(subject.fighter) ? subject.fighter.seat : undefined
  }
}
