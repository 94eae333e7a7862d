import { once } from 'es-toolkit'
import { z } from 'zod'

/**
 * The schema of something large that is never changed in place. What it has given out once, it passes unread.
 * It is compiled when first used, unless the page's policy forbids that.
 */
export function checkedOnce<Schema extends z.ZodType<object>>(schema: Schema): Schema {
  const checked = new WeakSet()
  const quickSchema = once(() => (z.config().jitless ? schema : z.compile(schema)))
  return z.withParser(schema, (value) => {
    if (checked.has(value as object)) return value as z.output<Schema>
    const { data } = quickSchema().safeParse(value)
    if (!data) return z.INVALID
    checked.add(data)
    return data
  })
}
