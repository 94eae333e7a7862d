import { z } from 'zod'
import { logEntrySchema } from '../log/entry'
import { characterActionsSchema } from '../skirmish/character-action'
import type { Scene } from '../skirmish/frame'
import type { CellRun } from '../skirmish/grid'
import { ordersSchema, type Orders } from '../skirmish/input'
import { moveSchema, PLOT_STEPS, type Move } from '../skirmish/order'
import type { Options, Preview } from '../skirmish/preview'
import { pendingSchema, whoseDiceSchema } from '../skirmish/question'
import type { Forecast } from '../skirmish/results'
import { MOST_RUNS } from '../skirmish/rules'
import { pointSchema, setupSchema, type Scenario } from '../skirmish/setup'
import type { Flyer } from '../skirmish/state'
import { takes } from './call'

const flyer = z.int().min(0)
const runs = z.int().min(1).max(MOST_RUNS)
const inFight = z.strictObject({ handle: z.int() })

export const skirmishCalls = {
  'skirmish.scenarios': takes(z.null()).gives<readonly Scenario[]>(),
  /** A set-up as it would start. */
  'skirmish.opening': takes(setupSchema).gives<Scene>(),
  /** A stored fight at the last of these entries: its start, and then steps, the first of which followed so many others. */
  'skirmish.scene': takes(
    z.strictObject({
      entries: z.array(logEntrySchema),
      after: z.int().min(0),
      /** Shown as far as its question. */
      waiting: z.strictObject({ pending: pendingSchema, whose: whoseDiceSchema }).optional(),
    }),
  ).gives<Scene>(),
  /** One flyer in full, with its options if it takes orders, and the cells that it can reach at any altitude given. */
  'skirmish.flyer': takes(inFight.extend({ flyer, reachAt: z.int().optional() })).gives<{
    flyer: Flyer
    options: Options | null
    reach: readonly CellRun[]
  }>(),

  /** A legal move for each flyer, as near as it can get to its goal. */
  'skirmish.steer': takes(inFight.extend({ goals: z.array(z.strictObject({ flyer, goal: pointSchema })) })).gives<
    { flyer: number; move: Move; preview: Preview }[]
  >(),
  'skirmish.plot': takes(
    inFight.extend({ moves: z.array(z.strictObject({ flyer, move: moveSchema })), step: z.enum(PLOT_STEPS) }),
  ).gives<{ flyer: number; move: Move }[]>(),
  /** The pilot's orders, against a foe of its own choosing unless one is given. */
  'skirmish.suggest': takes(inFight.extend({ flyers: z.array(flyer), target: flyer.optional() })).gives<Orders>(),
  'skirmish.preview': takes(inFight.extend({ orders: ordersSchema, actions: characterActionsSchema })).gives<
    Record<string, Preview>
  >(),

  /** How many rounds come before contact, or the end, if the first has these orders and actions. Progress is the count so far. */
  'skirmish.roundsUntil': takes(
    inFight.extend({
      orders: ordersSchema.optional(),
      actions: characterActionsSchema.optional(),
      partyToPilot: z.boolean().optional(),
      until: z.enum(['contact', 'end']),
    }),
  ).gives<number, number>(),
  /** Says that a forecast of this fight may soon be wanted. */
  'skirmish.rehearse': takes(inFight).gives<null>(),
  'skirmish.forecast': takes(inFight.extend({ runs })).gives<Forecast, Forecast>(),
  /** From the set-up, under each flight system. */
  'skirmish.compare': takes(inFight.extend({ runs })).gives<Forecast[], Forecast[]>(),
}
