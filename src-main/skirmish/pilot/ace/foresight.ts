// What an ace expects of everyone else, from nothing but the state of the fight and its own side's declarations.
import { itemAt } from '@shared/lists'
import type { Side } from '@shared/side'
import type { CharacterActions } from '@shared/skirmish/character-action'
import { charactersIn, sideOf } from '@shared/skirmish/characters'
import { GRIDS } from '@shared/skirmish/grid'
import type { Order } from '@shared/skirmish/order'
import { takesOrders, type Flyer } from '@shared/skirmish/state'
import { seededDice } from '../../../dice/dice'
import { straightOn, type Course } from '../../flight/course'
import { Envelope } from '../../flight/envelope'
import { sortieOf, type Sortie } from '../../round/sortie'
import { isUnreadable } from '../reading'
import { Regular, type Task } from '../regular'
import { spreadOf } from '../spread'
import type { Survey } from '../survey'
import { WEIGHTS } from './weights'

const NOT_THE_FIGHTS_DICE = seededDice('foresight')

export class Foresight {
  readonly actions: CharacterActions = {}
  /** So many are in the fight that it must think less about each. */
  readonly isCrowded: boolean
  private readonly regular: Regular

  constructor(
    private readonly survey: Survey,
    side: Side,
    declared: CharacterActions,
  ) {
    for (const { flyer, fighter, character } of charactersIn(survey.skirmish)) {
      const action = sideOf(flyer, fighter) === side ? declared[character.number] : { kind: 'pilot' as const }
      if (action) this.actions[character.number] = action
    }
    this.isCrowded = survey.skirmish.flyers.filter(takesOrders).length > WEIGHTS.crowd
    this.regular = new Regular(survey, NOT_THE_FIGHTS_DICE, this.actions)
  }

  /** What a regular would do in that flyer's place. */
  usualFor(flyer: Flyer): { readonly order: Order; readonly course: Course; readonly task: Task } {
    return this.regular.planFor(flyer)
  }

  /** Those who fly as one against a foe, leader first. */
  formationOf(flyer: Flyer, foe: Flyer): Flyer[] {
    return this.regular.formationOf(flyer, foe).filter((mate) => this.usualFor(mate).task === 'fight')
  }

  /** Spare guns are left out, to be reckoned one foe at a time. */
  sortieOf(flyer: Flyer, { move, target, targetSeat, pass, fire, action }: Order, course: Course): Sortie {
    return sortieOf(flyer, { move, target, targetSeat, secondTarget: null, pass, fire, action }, course, this.actions)
  }

  /** How many futures it takes to cover what these foes may do. */
  guessesAt(foes: readonly Flyer[], forPack = false): number {
    if (!foes.some((foe) => this.mayDoAnything(foe))) return 1
    const guesses = this.isCrowded ? WEIGHTS.guessesInACrowd : WEIGHTS.guesses
    return forPack ? 2 * guesses : guesses
  }

  /** A foe that cannot be read makes the usual move in one guess, and others in the rest, at each of its `prey` in turn. */
  guessesOf(foe: Flyer, count: number, prey: readonly Flyer[]): Sortie[] {
    const { skirmish } = this.survey
    if (!takesOrders(foe)) {
      const course = straightOn(GRIDS[skirmish.rules], foe)
      return Array<Sortie>(count).fill(this.sortieOf(foe, { move: course.move }, course))
    }
    const { order, course } = this.usualFor(foe)
    const usual = this.sortieOf(foe, order, course)
    if (!this.mayDoAnything(foe)) return Array<Sortie>(count).fill(usual)
    const spread = spreadOf(new Envelope(skirmish, foe, true), count - 1, skirmish.round + foe.id)
    const others = spread.map((_, guess) => {
      // Starting each foe at another place in its spread keeps them from all turning the same way.
      const course = itemAt(spread, (guess + 5 * foe.id) % spread.length)
      return this.sortieOf(foe, { move: course.move, target: itemAt(prey, (guess + foe.id) % prey.length).id }, course)
    })
    return [usual, ...others]
  }

  private mayDoAnything(foe: Flyer): boolean {
    return foe.condition === 'flying' && !foe.grapple && isUnreadable(this.survey.skirmish, foe)
  }
}
