import { z } from 'zod'
import { commandSchema } from '../fleet/command'
import { unitSchema } from '../fleet/unit'
import { skirmishChangesSchema } from '../house-rules/changes'
import { sumOf } from '../lists'
import { bySideSchema, sideSchema } from '../side'
import { idSchema, nameSchema } from '../validate'
import { formatNumber } from '../wording'
import { goalSchema } from './goal'
import { groundKindSchema, MOST_BOMBS } from './ground'
import { pilotsSchema, REGULAR_PILOTS } from './pilot-skill'
import { MOST_FLYERS, rulesSchema } from './rules'

const MOST_FEET = 1_000_000
const coordinate = z.number().min(-MOST_FEET).max(MOST_FEET)
const altitude = z.int().min(0).max(100_000)

export const pointSchema = z.strictObject({ x: coordinate, y: coordinate, z: altitude })

/** Where a flyer is and which way it faces. The engine moves it to the nearest cell and facing. */
export const placeSchema = pointSchema.extend({ heading: z.number().min(-360).max(360) })
export type Place = z.output<typeof placeSchema>

/** Like flyers on one side: one for each of the unit's `count`, in the order of `vesselsOf`. */
export const squadronSchema = z.strictObject({
  side: sideSchema,
  /** Riders and player characters are the `characters` of its `vessels`. */
  unit: unitSchema,
  /** The campaign unit that it was drawn from. */
  origin: z.strictObject({ fleetId: idSchema, unitId: idSchema }).optional(),
  /** Who leads those aboard in a boarding action. */
  command: commandSchema.optional(),
  /** By `Flyer.member`. A flyer with no place takes its turn in its side's line. */
  places: z.array(placeSchema.nullable()).max(MOST_FLYERS).optional(),
  /** Creatures that start on deck: the index of the squadron whose first ship carries them. */
  carrier: z.int().min(0).optional(),
  /** Makes it walls, towers or engines. Its unit is then a ship, whose hull is their hit points. */
  ground: groundKindSchema.optional(),
  /** The stronghold that those are part of: a place's, or else the one in the battle's set-up. Their losses come off it. */
  partOf: z.strictObject({ placeId: idSchema.optional() }).optional(),
  /** The loads of rocks that each carries against ground pieces, if not the usual number. */
  bombs: z.int().min(0).max(MOST_BOMBS).optional(),
})
export type Squadron = z.output<typeof squadronSchema>

export const UNNAMED = 'Skirmish'

export const setupSchema = z.strictObject({
  name: nameSchema.default(UNNAMED),
  rules: rulesSchema.default('classes'),
  seed: z.string().max(200),
  sideNames: bySideSchema(nameSchema).default({ a: 'Side A', b: 'Side B' }),
  pilots: pilotsSchema.default(REGULAR_PILOTS),
  /** Of the two default lines, in feet. */
  altitude: altitude.default(1000),
  separation: z.int().min(0).max(100_000).default(1200),
  /** Flyers in each rank of a side. Without it, a side is one line however long. */
  perRank: z.int().min(1).max(MOST_FLYERS).optional(),
  ceiling: altitude.min(100).default(5000),
  /** Miles an hour. Only Fly checks feel it. */
  wind: z.int().min(0).max(300).default(0),
  rolledHitPoints: z.boolean().default(false),
  /** The house rule by which no wound short of death brings a winged creature down. */
  wingedFightOn: z.boolean().optional(),
  ruleChanges: skirmishChangesSchema.optional(),
  goal: goalSchema.optional(),
  squadrons: z
    .array(squadronSchema)
    .max(MOST_FLYERS)
    .refine(
      (squadrons) => sumOf(squadrons, ({ unit }) => unit.count) <= MOST_FLYERS,
      `a skirmish can have at most ${formatNumber(MOST_FLYERS)} flyers`,
    ),
})
export type Setup = z.output<typeof setupSchema>

export interface Scenario {
  readonly id: string
  readonly summary: string
  readonly setup: Setup
}
