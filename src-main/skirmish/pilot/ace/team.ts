// Who flies with whom, on an ace's side.
import { sumOf } from '@shared/lists'
import { bodyOf, isFighting, type Flyer } from '@shared/skirmish/state'
import type { Survey } from '../survey'

const PAIR = 2

/** Two who dive together are enough for most foes, so a pack of four hunts as two pairs and has twice the chances. */
export function sectionOf(flyer: Flyer, pack: readonly Flyer[]): readonly Flyer[] {
  if (pack.length < 2 * PAIR) return pack
  return pack.indexOf(flyer) < PAIR ? pack.slice(0, PAIR) : pack.slice(PAIR)
}

/** Those behind whom a hunted flyer hangs back. It has none unless, between them, they are as stout as it is. */
export function escortOf({ duties }: Survey, flyer: Flyer, wing: readonly Flyer[]): Flyer[] {
  if (!duties?.isHunted(flyer)) return []
  const escort = wing.filter((friend) => friend !== flyer && friend.condition === 'flying' && isFighting(friend))
  return sumOf(escort, (friend) => bodyOf(friend).hp) >= bodyOf(flyer).hp ? escort : []
}
