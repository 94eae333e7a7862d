import { z } from 'zod'
import { skirmishChangesSchema } from '../house-rules/changes'
import { foldSchema } from '../report/fold'
import { bySideSchema, sideSchema } from '../side'
import { featSchema } from './feat'
import { pilotSkillSchema } from './pilot-skill'
import { rulesSchema } from './rules'

const count = z.int().min(0)
const pathSchema = z.array(z.array(z.int()))

const flyerRecordSchema = z.object({
  name: z.string(),
  side: sideSchema,
  /** The name of its unit, if it has no name of its own. */
  unit: z.string().optional(),
  isShip: z.boolean().optional(),
  /** A wall, a tower or an engine, which is otherwise told of as a ship is. */
  isGround: z.boolean().optional(),
  /** How it ended, in words. */
  fate: z.string(),
  lost: z.boolean(),
  /** A character who took to the air in mid-fight. They have a path, but are not counted among the side's flyers. */
  flewOff: z.boolean().optional(),
  hp: z.number(),
  fullHp: z.number(),
  peopleLost: count,
  /** Its start, then each round's flying; each as x, y, x, y… in whole feet. */
  path: pathSchema,
})
export type FlyerRecord = z.output<typeof flyerRecordSchema>

const strengthSchema = z.object({ fighting: count, fatigued: count, hp: z.number(), people: count })
export type Strength = z.output<typeof strengthSchema>

const wholeRecordSchema = z.object({
  rules: rulesSchema,
  flyers: z.array(flyerRecordSchema),
  /** The paths had too many points to keep them all. */
  thinned: z.boolean().default(false),
  characters: z.array(
    z.object({
      name: z.string(),
      side: sideSchema,
      player: z.boolean(),
      hp: z.number(),
      fullHp: z.number(),
      dead: z.boolean(),
    }),
  ),
  /** At the start, and after each round. */
  strengths: z.array(bySideSchema(strengthSchema)).min(1),
  /** By round, from 0: every roll, for the DM; and what onlookers saw, with no figures. */
  account: z.array(z.array(foldSchema)),
  story: z.array(z.array(z.string())),
  feats: z.array(featSchema).optional(),
})

const sideRecordSchema = wholeRecordSchema.omit({ rules: true, thinned: true, account: true })
export type SideRecord = z.output<typeof sideRecordSchema>

/** A finished skirmish in words and figures. Nothing here is replayed, so no change to the rules can alter it. */
export const skirmishRecordSchema = wholeRecordSchema.extend({
  ruleChanges: skirmishChangesSchema.optional(),
  /** The skills that flew each side, in order. Left out if all were regular. */
  pilots: bySideSchema(z.array(pilotSkillSchema)).optional(),
  /** What each side saw, if anything was hidden, invisible or out of sight. */
  seenBy: bySideSchema(sideRecordSchema).optional(),
})
export type SkirmishRecord = z.output<typeof skirmishRecordSchema>
