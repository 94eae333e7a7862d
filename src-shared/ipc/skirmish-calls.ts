import { z } from 'zod'
import { campaignSkirmishSchema, fightSchema } from '../board/fight'
import type { Frame, Scene } from '../board/frame'
import type { Spot } from '../skirmish/geometry'
import { ordersSchema, type Orders } from '../skirmish/input'
import { moveSchema, PLOT_STEPS, type Move } from '../skirmish/order'
import type { Options, Preview } from '../skirmish/preview'
import type { Forecast } from '../skirmish/results'
import { MOST_RUNS } from '../skirmish/rules'
import { pointSchema, setupSchema, type Scenario } from '../skirmish/setup'
import type { Flyer } from '../skirmish/state'
import { takes } from './call'

const flyer = z.int().min(0)
const runs = z.int().min(1).max(MOST_RUNS)
const inFight = z.strictObject({ fight: fightSchema })

export const skirmishCalls = {
  'skirmish.scenarios': takes(z.null()).gives<readonly Scenario[]>(),
  'skirmish.frame': takes(inFight).gives<Frame>(),
  /** The skirmish on a campaign's table, after so many of its inputs. */
  'skirmish.scene': takes(z.strictObject({ skirmish: campaignSkirmishSchema, moment: z.int().min(0) })).gives<Scene>(),
  /** One flyer in full, with its options if it takes orders. */
  'skirmish.flyer': takes(inFight.extend({ flyer })).gives<{ flyer: Flyer; options: Options | null }>(),
  'skirmish.reach': takes(inFight.extend({ flyer, altitude: z.int() })).gives<readonly Spot[]>(),

  /** A legal move for each flyer, as near as it can get to its goal. */
  'skirmish.steer': takes(inFight.extend({ goals: z.array(z.strictObject({ flyer, goal: pointSchema })) })).gives<
    { flyer: number; move: Move; preview: Preview }[]
  >(),
  'skirmish.plot': takes(
    inFight.extend({ moves: z.array(z.strictObject({ flyer, move: moveSchema })), step: z.enum(PLOT_STEPS) }),
  ).gives<{ flyer: number; move: Move }[]>(),
  /** The pilot's orders, against a foe of its own choosing unless one is given. */
  'skirmish.suggest': takes(inFight.extend({ flyers: z.array(flyer), target: flyer.optional() })).gives<Orders>(),
  'skirmish.preview': takes(inFight.extend({ orders: ordersSchema })).gives<Record<string, Preview>>(),

  /** How many piloted rounds come before contact, or before the end. Progress is the count so far. */
  'skirmish.roundsUntil': takes(inFight.extend({ until: z.enum(['contact', 'end']) })).gives<number, number>(),
  'skirmish.forecast': takes(inFight.extend({ runs })).gives<Forecast, Forecast>(),
  'skirmish.compare': takes(z.strictObject({ setup: setupSchema, runs })).gives<Forecast[], Forecast[]>(),
}
