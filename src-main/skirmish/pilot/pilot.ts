// The automatic pilot. It never sees the other side's orders or the dice to come, and makes the same legal moves as a player.
import type { Side } from '@shared/side'
import type { CharacterActions } from '@shared/skirmish/character-action'
import type { Orders } from '@shared/skirmish/input'
import { isTargetable, takesOrders, type Flyer, type Skirmish } from '@shared/skirmish/state'
import { seededDice, type Dice } from '../../dice/dice'
import { flyerWithId } from '../flyer'
import type { Sortie } from '../round/sortie'
import { Ace } from './ace/ace'
import { isAce } from './reading'
import { Regular } from './regular'
import { Survey } from './survey'

/** Gives orders for one round. Each depends only on the state, and not on which other flyers it is asked about. */
export class Pilot {
  readonly survey: Survey
  private readonly regular: Regular
  private readonly aces: Partial<Record<Side, Ace>> = {}

  constructor(
    skirmish: Skirmish,
    dice: Dice,
    private readonly actions: CharacterActions = {},
  ) {
    this.survey = new Survey(skirmish)
    this.regular = new Regular(this.survey, dice, actions)
  }

  planFor(flyer: Flyer): Pick<Sortie, 'order' | 'course'> {
    if (!isAce(this.survey.skirmish, flyer)) return this.regular.planFor(flyer)
    return (this.aces[flyer.side] ??= new Ace(this.survey, flyer.side, this.actions)).planFor(flyer)
  }
}

/** The pilot's orders for those of these flyers that take any. Given a target, all who are its foes go for it. */
export function pilotOrders(state: Skirmish, ids: readonly number[], target?: number): Orders {
  const pilot = new Pilot(state, seededDice(state.seed))
  const flyers = ids.map((id) => flyerWithId(state, id)).filter(takesOrders)
  const foe = target === undefined ? undefined : flyerWithId(state, target)
  for (const flyer of flyers)
    if (foe && foe.side !== flyer.side && isTargetable(foe)) pilot.survey.targets.assign(flyer, foe)
  return Object.fromEntries(flyers.map((flyer) => [flyer.id, pilot.planFor(flyer).order]))
}
