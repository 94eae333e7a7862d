// A long list of units seldom changes, so what is learnt about one is kept for as long as the list itself.
import { z } from 'zod'
import { faultsOf } from '../schema-faults'
import { plainWording } from '../validate'

/** A shorter list is sent and checked as quickly as it is recognised. */
const SHORTEST = 500

export const isLongList = (value: unknown): value is unknown[] => Array.isArray(value) && value.length >= SHORTEST

const settledLists = new WeakSet<readonly unknown[]>()

/** Declares that a long list has its defaults filled in, and that neither it nor its items will be changed in place. */
export function settled<Value>(list: Value): Value {
  // Immer does not look inside what is frozen.
  if (isLongList(list)) settledLists.add(Object.freeze(list))
  return list
}

/** The schema of a list that seldom changes. It settles a long one, and checks it only once. */
export function remembered<Item>(schema: z.ZodType<Item[]>): z.ZodType<Item[]> {
  const checked = new WeakSet<unknown[]>()
  return z.unknown().transform((value, context) => {
    if (isLongList(value) && checked.has(value)) return value as Item[]
    const options: z.core.ParseContextInternal<z.core.$ZodIssue> = {
      error: plainWording,
      abortEarly: isLongList(value),
    }
    const result = schema.safeParse(value, options)
    if (!result.success) {
      for (const { path, message } of faultsOf(result.error.issues))
        context.addIssue({ code: 'custom', path, message, continue: false })
      return z.NEVER
    }
    if (!isLongList(value)) return result.data
    const list = settledLists.has(value) ? (value as Item[]) : settled(result.data)
    checked.add(list)
    return list
  })
}

/**
 * A pure function of a list and some small JSON arguments, which keeps its latest answer for each settled list.
 * Nobody may change that answer in place.
 */
export function remembering<Item, Rest extends unknown[], Answer>(
  work: (list: readonly Item[], ...rest: Rest) => Answer,
): (list: readonly Item[], ...rest: Rest) => Answer {
  const latest = new WeakMap<readonly Item[], { json: string; answer: Answer }>()
  return (list, ...rest) => {
    if (!settledLists.has(list)) return work(list, ...rest)
    const json = JSON.stringify(rest)
    const known = latest.get(list)
    if (known?.json === json) return known.answer
    // From a copy, since the arguments may be parts of a draft that the answer outlives.
    const answer = work(list, ...(JSON.parse(json) as Rest))
    latest.set(list, { json, answer })
    return answer
  }
}

/** The same for a list made from another, which is settled if that one is. */
export const rememberingList = <Item, Rest extends unknown[]>(
  make: (list: readonly Item[], ...rest: Rest) => Item[],
): ((list: readonly Item[], ...rest: Rest) => Item[]) =>
  remembering((list: readonly Item[], ...rest: Rest) =>
    settledLists.has(list) ? settled(make(list, ...rest)) : make(list, ...rest),
  )
