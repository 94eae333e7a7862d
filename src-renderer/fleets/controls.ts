import { checked, READ, type Reader } from '@shared/fleet/figures'
import { readWholeNumber } from '@shared/notation/numbers'
import type { z } from 'zod'
import { optionsOf } from '../ui/options'
import { optional } from '../ui/readers'

interface Box<Value> {
  readonly read: Reader<Value>
  write?(value: Value): string
  readonly placeholder?: string
  readonly multiline?: boolean
  readonly lazy?: boolean
}

/** How one property is edited: in a text box, from a list, or by a tick. */
export type Control<Value> = { readonly label: string; readonly span?: number } & (
  Box<Value> | { readonly options: readonly { value: Value; label: string }[] } | { readonly tick: true }
)

/** The controls of a form, in order, by the property that each edits. */
export type Controls<Owner> = { readonly [Key in keyof Owner]?: Control<Owner[Key]> }

export const tick = (label: string): { label: string; tick: true } => ({ label, tick: true })

/** A whole number within the limits of its schema, which may be left out. */
export const optionalNumber = (
  label: string,
  schema: z.ZodType<number | undefined>,
  placeholder?: string,
): Control<number | undefined> => ({ label, read: optional(checked(schema, readWholeNumber)), placeholder })

export const optionalChoice = <Value extends string>(
  label: string,
  values: readonly Value[],
  unset: string,
): Control<Value | undefined> => ({ label, options: [{ value: undefined, label: unset }, ...optionsOf(values)] })

export const NAME: Control<string> = { label: 'Name', read: READ.name, span: 2 }
export const NOTES: Control<string | undefined> = { label: 'Notes', read: optional(READ.notes), multiline: true }
