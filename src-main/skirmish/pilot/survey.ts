import { itemAt } from '@shared/lists'
import type { Move } from '@shared/skirmish/order'
import type { Flyer, Skirmish } from '@shared/skirmish/state'
import { Envelope } from '../flight/envelope'
import { Radar } from '../radar'
import { Duties } from './duties'
import { hedges, NARROW } from './hedge'
import { isPatient } from './reading'
import { spreadOf } from './spread'
import { Targets } from './targets'

const GUESSES = 20

/** What follows from the state at the start of a round, and from no die or order. So both sides' pilots share it. */
export class Survey {
  readonly radar: Radar
  readonly duties: Duties | undefined
  readonly targets: Targets
  private hedges: Map<string, Move> | undefined

  constructor(readonly skirmish: Skirmish) {
    this.radar = new Radar(skirmish)
    this.duties = skirmish.goal && new Duties(skirmish, skirmish.goal, this.radar)
    this.targets = new Targets(skirmish, this.radar, this.duties)
  }

  /** Each hunter guesses differently, so that several cover more of the sky than one. */
  hedgeAgainst(envelope: Envelope, foe: Flyer, pack: number): Move {
    const { skirmish } = this
    const { id } = envelope.flyer
    const key = `${id} ${foe.id} ${pack}`
    const known = (this.hedges ??= new Map<string, Move>()).get(key)
    if (known) return known
    const possible = spreadOf(new Envelope(skirmish, foe, true), GUESSES, skirmish.round + id)
    const hunt = { foe, possible, pack, isPatient: isPatient(skirmish, envelope.flyer) }
    const move = itemAt(hedges(envelope, hunt, NARROW), 0)
    this.hedges.set(key, move)
    return move
  }
}
