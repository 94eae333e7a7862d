import { z } from 'zod'
import { reasonSchema } from './reason'

const index = z.int().min(0).max(100_000)

/** Turn so many degrees (to the right if positive), then fly so many steps: hexes, squares or inches. */
const legSchema = z.strictObject({ turn: z.int().min(-180).max(180), steps: z.int().min(0).max(100_000) })
export type Leg = Readonly<z.output<typeof legSchema>>

/** A round's flying, written the same way in every system. The climb (or, if negative, drop) is in feet. */
export const moveSchema = z.strictObject({
  legs: z.array(legSchema).max(200),
  climb: z.int().min(-100_000).max(100_000),
})
export type Move = z.output<typeof moveSchema>

export const STAY: Move = { legs: [], climb: 0 }

export const isSameMove = (one: Move, other: Move): boolean =>
  one.climb === other.climb &&
  one.legs.length === other.legs.length &&
  one.legs.every(({ turn, steps }, index) => turn === other.legs[index]?.turn && steps === other.legs[index].steps)

export const ACTIONS = [
  'withdraw',
  'bomb',
  'ram',
  'grapple',
  'board',
  'breakFree',
  'launch',
  'land',
  'surrender',
] as const
export type SpecialAction = (typeof ACTIONS)[number]

export const ACTION_NAMES: Record<SpecialAction, string> = {
  withdraw: 'Withdraw',
  bomb: 'Bomb',
  ram: 'Ram',
  grapple: 'Grapple',
  board: 'Grapple and board',
  breakFree: 'Break free',
  launch: 'Launch from the deck',
  land: 'Land on a deck',
  surrender: 'Surrender',
}

/** What one flyer does in a round. Any choice of attack that is left out is made for the best. */
export const orderSchema = z.strictObject({
  move: moveSchema,
  /** A foe's id; or, to land, a friendly ship's. */
  target: index.optional(),
  /** Whom to aim at there, as an index into the target's `fighters`. */
  targetSeat: index.optional(),
  /** For the guns that cannot bear on `target`; or null to keep them loaded. */
  secondTarget: index.nullable().optional(),
  /** Which either-or attack to make, as an index into its `passes`; or null to make no pass, and only shoot. */
  pass: index.nullable().optional(),
  /** The one arm that a fighter is to use, even if friends are in the way; or null to hold fire. */
  fire: z
    .array(z.strictObject({ seat: index, arm: index.nullable() }))
    .max(250)
    .optional(),
  action: z.enum(ACTIONS).optional(),
  /** Why an ace chose it. */
  reason: reasonSchema.optional(),
})
export type Order = z.output<typeof orderSchema>

/** The keys of step-by-step plotting. */
export const PLOT_STEPS = ['forward', 'left', 'right', 'up', 'down', 'back'] as const
export type PlotStep = (typeof PLOT_STEPS)[number]
