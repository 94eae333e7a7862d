import { capitalise } from '@shared/wording'

/** A vocabulary as the options of a Select or Choice. */
export const optionsOf = <Value extends string>(values: readonly Value[]): { value: Value; label: string }[] =>
  values.map((value) => ({ value, label: capitalise(value) }))

/** Fleets or flyers as options, each shown by name and chosen by id. */
export const optionsById = <Id>(items: readonly { id: Id; name: string }[]): { value: Id; label: string }[] =>
  items.map(({ id, name }) => ({ value: id, label: name }))
