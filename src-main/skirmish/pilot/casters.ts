// Flying for those who cast from a spell's or a carpet's flight, which they can do only when nearly still.
import type { CharacterAction, CharacterActions } from '@shared/skirmish/character-action'
import { distance } from '@shared/skirmish/geometry'
import type { Order } from '@shared/skirmish/order'
import { bodyOf, type Fighter, type Flyer } from '@shared/skirmish/state'
import { isMagicAction } from '../magic/casting'
import { actionOf } from '../round/sortie'
import { loiter, standOff } from './flying'
import type { Pursuit } from './tactics'
import { spellRangeOn } from './threat'

/** A lone player who has declared nothing spends nothing, so there is no point in keeping to a wand's range. */
export const holdsChargesBack = (flyer: Flyer, actions: CharacterActions): boolean =>
  actionOf({ actions }, bodyOf(flyer)) === undefined

/** Undefined if nobody on it means to cast. */
export function casterOrder(
  { survey: { skirmish }, envelope, foe, expected }: Pursuit,
  actions: CharacterActions,
): Order | undefined {
  const { flyer } = envelope
  if (flyer.profile.device === null) return undefined
  const actionFor = (fighter: Fighter): CharacterAction | undefined => actionOf({ actions }, fighter)
  if (flyer.fighters.map(actionFor).some(isMagicAction)) return { move: loiter(envelope, foe), target: foe.id }
  const range = spellRangeOn(
    skirmish,
    flyer,
    foe,
    flyer.fighters.filter((fighter) => actionFor(fighter)?.kind === 'pilot'),
  )
  if (range === undefined) return undefined
  const isInRange = distance(flyer, expected.finish) <= range
  return { move: isInRange ? loiter(envelope, expected.finish) : standOff(envelope, expected, range), target: foe.id }
}
