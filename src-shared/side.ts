import { z } from 'zod'

export const SIDES = ['a', 'b'] as const
export const sideSchema = z.enum(SIDES)
export type Side = (typeof SIDES)[number]
export type BySide<Value> = Record<Side, Value>

export const foeOf = (side: Side): Side => (side === 'a' ? 'b' : 'a')
export const bySide = <Value>(valueFor: (side: Side) => Value): BySide<Value> => ({
  a: valueFor('a'),
  b: valueFor('b'),
})
export const bySideSchema = <Schema extends z.ZodType>(schema: Schema): z.ZodObject<BySide<Schema>> =>
  z.object({ a: schema, b: schema })
