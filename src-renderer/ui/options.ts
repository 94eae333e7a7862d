import { capitalise } from '@shared/wording'

/** A vocabulary as the options of a Select, Tabs or Choice. */
export const optionsOf = <Value extends string>(values: readonly Value[]): { value: Value; label: string }[] =>
  values.map((value) => ({ value, label: capitalise(value) }))
