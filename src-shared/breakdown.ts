import { z } from 'zod'

/** A number that explains itself: a label, and the terms that it came from. */
export const breakdownSchema = z.object({
  label: z.string(),
  value: z.number(),
  note: z.string().optional(),
  /** Set where the rules are silent and we decided; it says what we decided. */
  ruling: z.string().optional(),
  get terms(): z.ZodOptional<z.ZodArray<typeof breakdownSchema>> {
    return z.array(breakdownSchema).optional()
  },
})
export type Breakdown = z.output<typeof breakdownSchema>
export type Remarks = Pick<Breakdown, 'note' | 'ruling'>

export const term = (label: string, value: number, remarks?: Remarks): Breakdown => ({ label, value, ...remarks })

/** Adds the terms up, leaving out those that neither count nor have anything to say. */
export function sum(label: string, terms: readonly Breakdown[], remarks?: Remarks): Breakdown {
  return {
    ...term(
      label,
      terms.reduce((total, { value }) => total + value, 0),
      remarks,
    ),
    terms: terms.filter(({ value, note }) => value !== 0 || note !== undefined),
  }
}
