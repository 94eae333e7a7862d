import type { CharacterFigures } from './figures'
import type { Remedy } from './remedy'

export interface SpellsOfLevel {
  readonly level: number
  readonly spells: readonly { readonly name: string; readonly isCast: boolean }[]
}

/** All that the rules make of a character, for showing them at a glance. */
export interface CharacterSummary {
  readonly figures: CharacterFigures
  /** What they have prepared, from the lowest level. */
  readonly spellLevels: readonly SpellsOfLevel[]
  /** Each wand and item, with its charges if it can run out. */
  readonly carried: readonly { readonly name: string; readonly left: number | null }[]
  readonly remedies: readonly Remedy[]
  /** What each of their items does; null for one that is only carried. */
  readonly itemUses: readonly (string | null)[]
  readonly experience: number
  /** Left out at the class's top level. */
  readonly nextLevelAt?: number
}
