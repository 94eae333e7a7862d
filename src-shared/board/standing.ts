import { z } from 'zod'
import { sideSchema } from '../side'
import { CONDITIONS, DESCENTS, ENDINGS, MORALE_TRIGGERS } from '../skirmish/state'
import { skirmishRecordSchema } from './record'

const count = z.int().min(0)

const fighterSchema = z.object({
  hp: z.number(),
  fullHp: z.number(),
  hpEach: z.number(),
  splinters: z.number(),
  arms: z.array(z.object({ charges: count.nullable(), readyIn: z.array(z.number()) })),
  attackedIn: count,
  attackRun: count,
  fallen: z.boolean(),
})

const flyerSchema = z.object({
  fighters: z.array(fighterSchema),
  x: z.number(),
  y: z.number(),
  z: z.number(),
  heading: z.number(),
  speed: z.number(),
  sinceTurn: z.number(),
  weave: z.number(),
  helm: z.number(),
  momentum: z.object({ descent: z.enum(DESCENTS), headlong: z.boolean(), strain: count }),
  condition: z.enum(CONDITIONS),
  withdrawing: z.boolean(),
  crippled: z.boolean(),
  fatigued: z.boolean(),
  slowed: z.boolean(),
  provoked: z.boolean(),
  fallen: z.number(),
  moraleChecked: z.array(z.enum(MORALE_TRIGGERS)),
  target: count.nullable(),
  unpredictable: z.boolean(),
  carrier: count.nullable(),
  grapple: z.object({ with: count, holder: z.boolean(), boardingRounds: count }).nullable(),
})

/** The part of a `Skirmish` that play changes. Parsing a state with it drops the rest. */
export const positionSchema = z.object({
  round: count,
  lastAttackIn: count.nullable(),
  outcome: z.object({ winner: sideSchema.nullable(), reason: z.enum(ENDINGS) }).nullable(),
  flyers: z.array(flyerSchema),
})
export type Position = z.output<typeof positionSchema>

/** How a fight stood after `moment` inputs, and what had happened, in a form that needs no replay. */
export const standingSchema = z.object({ moment: count, position: positionSchema, record: skirmishRecordSchema })
export type Standing = z.output<typeof standingSchema>
