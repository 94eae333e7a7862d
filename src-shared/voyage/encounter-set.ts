import { z } from 'zod'
import { readDice, writeDice, type DiceExpression } from '../notation/dice-expression'
import { diceSchema } from '../notation/schemas'
import { notA, plain } from '../notation/text'
import { nameSchema, notated } from '../validate'
import { bandSchema } from './weather'

export const SET_IDS = ['mystara', 'athas'] as const
export const setIdSchema = z.enum(SET_IDS)
export type SetId = (typeof SET_IDS)[number]

/** Dice, or a fixed number as no dice and a plus. */
export const readNumberAppearing = (text: string): DiceExpression =>
  /^\s*[1-9]\d{0,3}\s*$/.test(text) ? { count: 0, sides: 1, plus: Number(text) } : readDice(text)

export const numberAppearingSchema = notated((text) => {
  const dice = readNumberAppearing(text)
  return dice.count === 0 ? String(dice.plus) : writeDice(dice)
})

const rowSchema = z.strictObject({
  from: z.int(),
  to: z.int(),
  /** A creature, or another table of the set to roll on. */
  name: nameSchema,
  number: numberAppearingSchema.default('1'),
  /** The catalogue's id for it, where its name alone would not find it. */
  entry: nameSchema.optional(),
})
export type EncounterRow = z.output<typeof rowSchema>

type Rolls = Pick<EncounterRow, 'from' | 'to'>

export const writeRolls = ({ from, to }: Rolls): string => (from === to ? String(from) : `${from}–${to}`)

export function readRolls(text: string): Rolls {
  const [, from, to = from] = /^(\d{1,4})(?: ?(?:-|to) ?(\d{1,4}))?$/.exec(plain(text)) ?? []
  if (from === undefined) throw notA(text, 'a roll, such as 7 or 2-3')
  return { from: Number(from), to: Number(to) }
}

/** A table with no band is a sub-table. */
const tableSchema = z.strictObject({
  name: nameSchema,
  band: bandSchema.optional(),
  dice: diceSchema,
  rows: z.array(rowSchema).max(200),
})
export type EncounterTable = z.output<typeof tableSchema>

export const encounterSetSchema = z.strictObject({
  source: z.string().max(500),
  tables: z.array(tableSchema).max(30),
})
export type EncounterSet = z.output<typeof encounterSetSchema>

/** A set as its editor shows it. */
export interface SetReview {
  /** Why it cannot be rolled on. */
  readonly problems: readonly string[]
  /** For each row of each table: its chance, and where it leads. */
  readonly rows: readonly (readonly { chance: number; leadsTo: 'table' | 'statistics' | 'name' }[])[]
}
