// The characters' actions, from one round to the next.
import { InputError } from '@shared/input-error'
import type { CharacterActions } from '@shared/skirmish/character-action'
import type { Happening } from '@shared/skirmish/events'
import type { Skirmish } from '@shared/skirmish/state'
import { capitalise } from '@shared/wording'
import { allToPilot, carriedOver } from './characters/declared'
import { actionRefusal } from './characters/refusal'
import { characterNumbered } from './characters/targets'

export interface Handover {
  /** The pilot acts for each player's character who has declared nothing, and may spend what they have. */
  readonly partyToPilot?: boolean | undefined
}

export const refusalsOf = (state: Skirmish, actions: CharacterActions): { character: string; refusal: string }[] =>
  Object.entries(actions).flatMap(([character, action]) => {
    const refusal = actionRefusal(state, Number(character), action)
    if (!refusal) return []
    const name = characterNumbered(state, Number(character))?.fighter.figures.name
    return { character, refusal: name ? `${name}: ${refusal}` : capitalise(refusal) }
  })

export function checkActions(state: Skirmish, actions: CharacterActions): void {
  const [first] = refusalsOf(state, actions)
  if (first) throw new InputError(first.refusal)
}

export const actionsFor = (
  state: Skirmish,
  declared: CharacterActions = {},
  { partyToPilot }: Handover,
): CharacterActions => (partyToPilot ? { ...carriedOver(state, allToPilot(state)), ...declared } : declared)

/** What stands declared for the next round. A handover lasts only for its own run of rounds. */
export const actionsAfter = (
  { state, events }: { readonly state: Skirmish; readonly events: readonly Happening[] },
  played: CharacterActions = {},
  { partyToPilot }: Handover,
): CharacterActions => (partyToPilot ? {} : carriedOver(state, played, events))
