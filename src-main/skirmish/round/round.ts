import { itemAt } from '@shared/lists'
import type { Change, Deed, Happening, Roll } from '@shared/skirmish/events'
import type { Order } from '@shared/skirmish/order'
import type { Fighter, Flyer, Skirmish } from '@shared/skirmish/state'
import type { Hit } from '../combat/wounds'
import { rollName, type Dice } from '../../dice/dice'
import type { Course } from '../flight/course'
import { nameOf, speedOf } from '../flyer'
import { Airspace } from './airspace'

/** One flyer's part in a round. */
export interface Sortie {
  readonly flyer: Flyer
  readonly order: Order
  course: Course
  /** It began the round with some speed. */
  readonly couldMove: boolean
  /** It is flying too fast for a flyby, and can only charge. */
  passesOnlyAtEnd: boolean
  /** It will end its move by hitting the ground. */
  impact: { feet: number; avoidable: boolean } | null
  /** Feet that it drops if it starts to fall, where that is less than usual. */
  shortFall: number | null
  wounded: boolean
  inMelee: boolean
  /** Whom it rammed or battered, or was rammed or battered by. */
  struckBodily: Flyer | undefined
}

export const sortieOf = (flyer: Flyer, order: Order, course: Course): Sortie => ({
  flyer,
  order,
  course,
  couldMove: speedOf(flyer) > 0,
  passesOnlyAtEnd: false,
  impact: null,
  shortFall: null,
  wounded: false,
  inMelee: false,
  struckBodily: undefined,
})

/** A faller's course goes nowhere, because its fall comes after the segments, but it is not hovering. */
export const hovers = ({ flyer, course }: Sortie): boolean => course.isHovering && flyer.condition !== 'falling'

/** What a roll is for. With the round and the roller, it tells the roll from every other. */
export interface Occasion {
  readonly purpose: string
  readonly subject?: string
  /** The foe concerned. */
  readonly other?: Flyer | undefined
  readonly index?: number | undefined
}

/** The record of a round. A forecast keeps none. */
class RoundLog {
  readonly happenings: Happening[] = []
  readonly rolls = new Map<string, Roll>()

  constructor(private readonly clock: Round) {}

  add(flyer: Flyer, seat: number, deed: Deed): void {
    this.happenings.push({ round: this.clock.number, segment: this.clock.segment, flyer: flyer.id, seat, ...deed })
  }
}

/** A round being played. It changes the skirmish that it is given. */
export class Round {
  readonly log: RoundLog | undefined
  airspace = new Airspace([])
  segment = 0
  /** Blows struck in this segment, which land together at its end. */
  hits: Hit[] = []
  /** Those that a grapple has stopped in this segment. */
  halted: Sortie[] = []

  constructor(
    readonly skirmish: Skirmish,
    readonly dice: Dice,
    { logged }: { logged: boolean },
  ) {
    this.log = logged ? new RoundLog(this) : undefined
  }

  get number(): number {
    return this.skirmish.round
  }

  /** By flyer id. */
  get sorties(): readonly Sortie[] {
    return this.airspace.sorties
  }

  sortieOf(id: number): Sortie {
    return itemAt(this.sorties, id)
  }

  roll(flyer: Flyer, fighter: Fighter, occasion: Occasion, count: number, sides: number): number {
    const { purpose, subject = '', other, index = 0 } = occasion
    const key = [this.number, flyer.id, fighter.seat, purpose, subject, other?.id ?? '', index]
    const total = this.dice.roll(count, sides, key)
    if (this.log) {
      const what = [purpose, subject, index > 0 ? `(${index + 1})` : ''].filter(Boolean).join(' ')
      const name = rollName(key)
      this.log.rolls.set(name, { name, label: `${nameOf(flyer, fighter)}: ${what}`, count, sides, total })
    }
    return total
  }

  note(flyer: Flyer, change: Change, seat = 0, target?: Flyer): void {
    this.log?.add(flyer, seat, { kind: 'change', change, ...(target && { target: target.id }) })
  }
}
