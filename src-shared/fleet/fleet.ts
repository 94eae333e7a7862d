import { z } from 'zod'
import { quickSchema } from '../army/quick'
import { sumOf } from '../lists'
import { checkFormat, idSchema, nameSchema, notesSchema, validateFile } from '../validate'
import { formatNumber } from '../wording'
import { commandSchema } from './command'
import { forceUnitSchema, MOST_VESSELS, unitSchema, type Unit } from './unit'

export const FLEET_HEADER = { format: 'skymarshal.fleet', version: 1 } as const
export const MOST_UNITS = 5000

/** From best to worst. */
export const FATIGUES = ['none', 'moderate', 'serious'] as const
export const fatigueSchema = z.enum(FATIGUES)
export type Fatigue = (typeof FATIGUES)[number]

const listOf = (unit: z.ZodType<Unit>): z.ZodArray<z.ZodType<Unit>> =>
  z
    .array(unit)
    .max(MOST_UNITS)
    .refine(
      (units) => sumOf(units, ({ count }) => count) <= MOST_VESSELS,
      `a fleet can have at most ${formatNumber(MOST_VESSELS)} vessels and creatures`,
    )

export const fleetFileSchema = z.strictObject({
  format: z.literal(FLEET_HEADER.format),
  version: z.literal(FLEET_HEADER.version),
  id: idSchema.optional(),
  name: nameSchema,
  homePort: z.string().max(200).optional(),
  fatigue: fatigueSchema.default('none'),
  crew: commandSchema.optional(),
  marines: commandSchema.optional(),
  units: listOf(unitSchema),
  notes: notesSchema.optional(),
})

/** A fleet or an army, as the rules and the editors take it. An army has a file format of its own. */
export const fleetSchema = fleetFileSchema.extend({
  kind: z.literal('army').optional(),
  /** An army that has this is rated by the quick BR. */
  quick: quickSchema.optional(),
  units: listOf(forceUnitSchema),
})
export type Fleet = z.output<typeof fleetSchema>

/** Checks the contents of a fleet file and fills in the defaults. */
export function parseFleet(value: unknown): Fleet {
  checkFormat(value, FLEET_HEADER.format, FLEET_HEADER.version)
  return validateFile(fleetFileSchema, value)
}
