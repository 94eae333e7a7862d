import { z } from 'zod'
import { characterActionsSchema, STATIONS } from './character-action'
import { orderSchema } from './order'
import { pilotSkillSchema } from './pilot-skill'
import { placeSchema } from './setup'
import { CONDITIONS, isGroundPiece, type Flyer } from './state'

const MOST_POINTS = 10_000_000

/** The DM's last word on one flyer. Points, effects and stations are those of the fighter in `seat`, by default itself. */
export const overrideSchema = z.strictObject({
  flyer: z.int().min(0),
  seat: z.int().min(0).optional(),
  hp: z.int().min(0).max(MOST_POINTS).optional(),
  /** Damage if negative, and otherwise healing. It stops at 0 and at full hit points. */
  hpChange: z.int().min(-MOST_POINTS).max(MOST_POINTS).optional(),
  /** The name of a spell's effect that ends. */
  endEffect: z.string().max(200).optional(),
  /** On the ship that they are on: choosing an engine or another flyer is an action. */
  station: z.enum(STATIONS).extract(['deck', 'helm', 'below']).optional(),
  place: placeSchema.optional(),
  condition: z.enum(CONDITIONS).exclude(['aboard']).optional(),
  withdrawing: z.boolean().optional(),
  fatigued: z.boolean().optional(),
  /** The fight goes on while this flyer, or any other, is withdrawing with a foe left to follow it. */
  chase: z.literal(true).optional(),
  /** From now on, for this flyer's whole side. */
  pilot: pilotSkillSchema.optional(),
  note: z.string().max(500).optional(),
})
export type Override = z.output<typeof overrideSchema>

/** Those that the DM can put a flyer in. */
export const conditionsOpenTo = (flyer: Flyer): NonNullable<Override['condition']>[] =>
  isGroundPiece(flyer)
    ? ['emplaced', 'surrendered', 'dead']
    : overrideSchema.shape.condition.unwrap().options.filter((condition) => condition !== 'emplaced')

const FEET_WHEN_LIFTED = 100

/** One that is put back in the air, and given no height, cannot stay on the ground. */
export const altitudeIn = (condition: Override['condition'], feet: number): number =>
  feet === 0 && (condition === 'flying' || condition === 'gliding') ? FEET_WHEN_LIFTED : feet

/** By flyer id. */
export const ordersSchema = z.record(z.string().regex(/^(0|[1-9]\d*)$/), orderSchema)
export type Orders = z.output<typeof ordersSchema>

/** Totals from real dice, by `Roll.name`. An override rolls too, if it ends the fight with someone falling. */
const typedRolls = z.record(z.string().max(500), z.int()).optional()

/** What moves a fight on: a round, or the DM's word. */
export const inputSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('round'),
    /** The pilot flies whoever has no order. */
    orders: ordersSchema.optional(),
    /** A player character who has none fights on, and spends nothing. Any other is left to the pilot. */
    actions: characterActionsSchema.optional(),
    rolls: typedRolls,
  }),
  overrideSchema.extend({ kind: z.literal('override'), rolls: typedRolls }),
])
export type Input = z.output<typeof inputSchema>
