import type { Modifier } from '@shared/battle/modifier'
import type { ModifierGroup } from '@shared/battle/ruleset'
import { tableTerm, term, type Breakdown } from '@shared/breakdown'
import { InputError } from '@shared/input-error'
import { BOOK_TABLES } from '../rules/ruleset'

const BOOK_AMOUNTS = new Map(
  BOOK_TABLES.modifiers.flatMap(({ modifiers }) => modifiers.map(({ id, amount }) => [id, amount] as const)),
)

export function chosenModifiers(chosen: readonly Modifier[], groups: readonly ModifierGroup[]): Breakdown[] {
  if (chosen.length === 0) return []
  const listed = groups.flatMap(({ name, exclusive, modifiers }) => {
    const taken = modifiers.filter(({ id }) => chosen.includes(id))
    if (exclusive && taken.length > 1) {
      throw new InputError(`modifiers: a side takes one of ${name}, not ${taken.map(({ id }) => id).join(' and ')}`)
    }
    return taken
  })
  const custom = chosen.filter((modifier) => typeof modifier !== 'string')
  return [
    ...listed.map(({ id, label, amount }) => tableTerm(label, amount, BOOK_AMOUNTS.get(id) ?? amount)),
    ...custom.map(({ label, amount }) => term(label, amount)),
  ]
}
