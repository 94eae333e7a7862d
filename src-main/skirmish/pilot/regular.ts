// The regular pilot, who flies each flyer by rules of thumb. A novice is a regular who lacks some of them.
import type { CharacterActions } from '@shared/skirmish/character-action'
import { GRIDS } from '@shared/skirmish/grid'
import { STAY, type Order } from '@shared/skirmish/order'
import { bodyOf, takesOrders, type Flyer, type Skirmish } from '@shared/skirmish/state'
import type { Dice } from '../../dice/dice'
import { MUTUAL_REACH, REACH } from '../combat/contact'
import { partnerOf } from '../combat/grapple'
import { Course, straightOn } from '../flight/course'
import { Envelope } from '../flight/envelope'
import { isShip } from '../flyer'
import { isHelpless } from '../magic/traits'
import { bombingOrder } from './bomber'
import { casterOrder, holdsChargesBack } from './casters'
import type { Duties } from './duties'
import { dutyOrder, grappledDutyOrder } from './goal-tactics'
import { creatureOrder, grappledOrder, retreatOrder, shipOrder, suitsFormation, type Pursuit } from './tactics'
import { lateToFire } from './novice'
import { isNovice, isPatient, isUnreadable } from './reading'
import type { Survey } from './survey'
import type { Targets } from './targets'
import { answersToPlayers, reluctance } from '../characters/unbidden'
import { standingOrder, wouldStrand } from './standing-orders'

/** In a plain `fight` any other move or target would serve. For the rest, the order itself matters. */
export type Task = 'fight' | 'goal' | 'retreat' | 'other'

export interface RegularPlan {
  readonly order: Order
  readonly course: Course
  readonly task: Task
}

type Decision = readonly [Task, Order]

export class Regular {
  private readonly skirmish: Skirmish
  private readonly targets: Targets
  private readonly duties: Duties | undefined
  /** By flyer: its plan, and the rougher one that its foes expect of it. */
  private readonly plans: (RegularPlan | undefined)[]
  private readonly guesses: (RegularPlan | undefined)[]

  constructor(
    private readonly survey: Survey,
    private readonly dice: Dice,
    private readonly actions: CharacterActions,
  ) {
    this.skirmish = survey.skirmish
    this.targets = survey.targets
    this.duties = survey.duties
    this.plans = Array<undefined>(this.skirmish.flyers.length)
    this.guesses = Array<undefined>(this.skirmish.flyers.length)
  }

  planFor(flyer: Flyer): RegularPlan {
    return (this.plans[flyer.id] ??= this.plan(flyer, (foe) => this.expectedCourse(flyer, foe)))
  }

  private isDuel(flyer: Flyer, foe: Flyer): boolean {
    return this.targets.of(foe) === flyer
  }

  /** It expects of its foe the move that it would make in the foe's place. */
  private expectedCourse(flyer: Flyer, foe: Flyer): Course {
    if (!takesOrders(foe) || isUnreadable(this.skirmish, foe)) return this.straightOn(foe)
    if (this.isDuel(flyer, foe)) {
      // Neither of two who make for each other can outguess the other. So, by the toss of a coin each round,
      // one commits itself as if its foe would fly straight on, and the other answers that.
      const toss = this.dice.roll(1, 2, [this.skirmish.round, Math.min(flyer.id, foe.id), 'pilot'])
      return flyer.id < foe.id === (toss === 1) ? this.straightOn(foe) : this.planFor(foe).course
    }
    const prey = this.targets.of(foe)
    if (!prey || this.isDuel(foe, prey)) return this.planFor(foe).course
    // A chain of pursuers could be any length, or a ring, so it is followed no further.
    return (this.guesses[foe.id] ??= this.plan(foe, (other) => this.straightOn(other))).course
  }

  /** Each can find its own way to a foe whose course is known. Against any other they keep together, behind the first. */
  formationOf(flyer: Flyer, foe: Flyer): Flyer[] {
    const { skirmish } = this
    if (!isUnreadable(skirmish, foe) || !isPatient(skirmish, flyer) || !suitsFormation(flyer, foe)) return [flyer]
    return this.targets
      .packOf(flyer)
      .filter(
        (mate) => mate === flyer || (!mate.unpredictable && this.targets.of(mate) === foe && suitsFormation(mate, foe)),
      )
  }

  private packAgainst(flyer: Flyer, foe: Flyer): Pursuit['pack'] {
    const pack = this.formationOf(flyer, foe)
    const [leader = flyer] = pack
    return { size: pack.length, ...(leader !== flyer && { leader: this.planFor(leader).course }) }
  }

  private straightOn(flyer: Flyer): Course {
    return straightOn(GRIDS[this.skirmish.rules], flyer)
  }

  private plan(flyer: Flyer, expect: (foe: Flyer) => Course): RegularPlan {
    const [task, order] = this.decide(flyer, expect)
    return { task, order: this.aimed(order), course: new Course(GRIDS[this.skirmish.rules], flyer, order.move) }
  }

  /** At the character whom the goal turns on, if they are on its target. */
  private aimed(order: Order): Order {
    const targetSeat = order.target === undefined ? undefined : this.duties?.seatOn(order.target)
    return targetSeat === undefined ? order : { ...order, targetSeat }
  }

  private heldOrder(flyer: Flyer, partner: Flyer): Order {
    const order = grappledOrder(this.skirmish, flyer, partner)
    const holdsOn = order.action === 'breakFree' && isShip(flyer) && wouldStrand(flyer, partner, this.actions)
    return holdsOn ? { move: STAY, target: partner.id } : order
  }

  private decide(flyer: Flyer, expect: (foe: Flyer) => Course): Decision {
    const { skirmish, actions } = this
    const { radar } = this.survey
    if (isHelpless(bodyOf(flyer))) return ['other', { move: STAY }]
    const standing = standingOrder(flyer)
    if (standing) return ['other', standing]
    const partner = partnerOf(skirmish, flyer)
    const mayLeave = !answersToPlayers(flyer, actions)
    const duty = flyer.withdrawing ? undefined : this.duties?.of(flyer, mayLeave)
    if (partner) {
      const order = duty && grappledDutyOrder(skirmish, duty, flyer, partner)
      return order ? ['goal', order] : ['other', this.heldOrder(flyer, partner)]
    }
    if (flyer.condition === 'aboard') return ['other', { move: STAY, ...(!flyer.withdrawing && { action: 'launch' }) }]

    const foe = this.targets.of(flyer)
    if (flyer.condition === 'emplaced') return ['other', { move: STAY, ...(foe && { target: foe.id }) }]

    const envelope = new Envelope(skirmish, flyer, true)
    if (duty) {
      // Only its target's course is guessed at, so that no two flyers wait on each other's plans.
      const courseOf = (other: Flyer): Course => (other === foe ? expect(other) : this.straightOn(other))
      const order = dutyOrder(duty, { skirmish, envelope, radar, foe, expect: courseOf })
      if (order) return ['goal', order]
    }
    if (!foe) return ['retreat', retreatOrder(envelope, radar.nearestFoe(flyer), mayLeave)]
    const bombing = bombingOrder(envelope, foe)
    if (bombing) return ['other', bombing]
    const reach = this.isDuel(flyer, foe) ? MUTUAL_REACH : REACH
    const pack = this.packAgainst(flyer, foe)
    const [task, order] = this.engage(
      { survey: this.survey, envelope, foe, expected: expect(foe), reach, pack },
      mayLeave,
    )
    return [task, task === 'fight' && isNovice(skirmish, flyer) ? lateToFire(flyer, foe, order) : order]
  }

  private engage(pursuit: Pursuit, mayLeave: boolean): Decision {
    const { actions, survey } = this
    const { foe } = pursuit
    const { flyer } = pursuit.envelope
    if (isShip(flyer)) {
      const mindsOneFoe = this.duties?.isWardOfFoe(flyer, foe)
      return [
        'fight',
        shipOrder(pursuit, mindsOneFoe ? null : survey.radar.nearestFoe(flyer, (other) => other !== foe)),
      ]
    }
    const casting = casterOrder(pursuit, actions)
    if (casting) return ['other', casting]
    const shunsMelee = reluctance({ actions }, bodyOf(flyer), { closes: true }) !== undefined
    const order = creatureOrder(pursuit, { holdsChargesBack: holdsChargesBack(flyer, actions), shunsMelee, mayLeave })
    if (order.action === 'withdraw') return ['retreat', order]
    return [shunsMelee || order.action || order.pass === null ? 'other' : 'fight', order]
  }
}
