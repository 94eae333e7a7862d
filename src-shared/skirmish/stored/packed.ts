// A fight as it is stored: its whole state once, and after each input only what then differed from that.
import { z } from 'zod'
import { happeningSchema, rollSchema } from '../events'
import { inputSchema } from '../input'
import { pilotsSchema } from '../pilot-skill'
import { skirmishRecordSchema } from '../record'
import { MOST_FLYERS } from '../rules'
import { setupSchema } from '../setup'
import { armSchema, fighterSchema, flyerSchema, skirmishSchema } from '../state'

const index = z.int().min(0)

const fighterChangesSchema = fighterSchema
  .omit({ figures: true, seat: true })
  .extend({ arms: z.array(armSchema.omit({ weapon: true }).partial()) })
  .partial()
export type FighterChanges = z.output<typeof fighterChangesSchema>

/** How a flyer differs from one with the same statistics. What is left out is the same, to the end of any list. */
const flyerChangesSchema = flyerSchema
  .omit({ id: true, profile: true })
  .extend({
    fighters: z.array(fighterChangesSchema),
    /** The seats of characters who have come aboard since, in full. */
    joined: z.array(fighterSchema),
  })
  .partial()
export type FlyerChanges = z.output<typeof flyerChangesSchema>

/** How a fight differs from its start. */
const positionSchema = skirmishSchema
  .pick({ round: true, lastAttackIn: true, areas: true, goal: true, chase: true, outcome: true })
  .extend({
    flyers: z.array(flyerChangesSchema).max(MOST_FLYERS),
    pilots: pilotsSchema.optional(),
    /** Characters who have flown off since, in full. */
    flownOff: z.array(flyerSchema).optional(),
  })
export type FightPosition = z.output<typeof positionSchema>

export const storedStartSchema = z.strictObject({
  /** Says whose losses are whose. No statistic is worked out from it again. */
  setup: setupSchema,
  state: skirmishSchema.extend({
    /** The first flyer with each set of statistics. */
    models: skirmishSchema.shape.flyers,
    flyers: z.array(flyerChangesSchema.extend({ model: index })).max(MOST_FLYERS),
  }),
  /** For a fight whose first rounds are known only by their record: where they left it. */
  resumed: z.strictObject({ position: positionSchema, record: skirmishRecordSchema }).optional(),
})
export type StoredStart = z.output<typeof storedStartSchema>

export const storedStepSchema = z.strictObject({
  input: inputSchema,
  rolls: z.array(rollSchema).readonly(),
  events: z.array(happeningSchema),
  /** Each as the flyer, then x, y, z, x, y, z… in whole feet. */
  paths: z.array(z.tuple([index], z.int())),
  position: positionSchema,
})
export type StoredStep = z.output<typeof storedStepSchema>
