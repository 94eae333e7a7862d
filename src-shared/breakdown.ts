import { z } from 'zod'
import { formatSigned } from './wording'

/** A number that explains itself: a label, and the terms that it came from. */
export const breakdownSchema = z.object({
  label: z.string(),
  value: z.number(),
  note: z.string().optional(),
  /** Set where the rules are silent and we decided; it says what we decided. */
  ruling: z.string().optional(),
  /** Set where the campaign has changed a table; it says what the book has. */
  houseRule: z.string().optional(),
  get terms(): z.ZodOptional<z.ZodArray<typeof breakdownSchema>> {
    return z.array(breakdownSchema).optional()
  },
})
export type Breakdown = z.output<typeof breakdownSchema>
export type Remarks = Pick<Breakdown, 'note' | 'ruling' | 'houseRule'>

export const term = (label: string, value: number, remarks?: Remarks): Breakdown =>
  remarks ? { label, value, ...remarks } : { label, value }

/** The mark for a figure that is not the book's. */
export const againstBook = <Figure>(own: Figure, book: Figure, write: (figure: Figure) => string): Remarks =>
  own === book ? {} : { houseRule: `the book has ${write(book)}` }

/** A term from a table that the campaign may have changed. */
export const tableTerm = (label: string, amount: number, byBook: number, remarks?: Remarks): Breakdown =>
  term(label, amount, { ...remarks, ...againstBook(amount, byBook, formatSigned) })

/** Adds the terms up, leaving out those that neither count nor have anything to say. */
export function sum(label: string, terms: readonly Breakdown[], remarks?: Remarks): Breakdown {
  let value = 0
  const shown: Breakdown[] = []
  for (const one of terms) {
    value += one.value
    if (one.value !== 0 || (one.note ?? one.houseRule) !== undefined) shown.push(one)
  }
  return remarks ? { label, value, ...remarks, terms: shown } : { label, value, terms: shown }
}
