import { z } from 'zod'
import { dateSchema } from '../calendar'
import { inputSchema } from '../skirmish/input'
import { setupSchema, type Setup } from '../skirmish/setup'
import { standingSchema } from './standing'

const MOST_INPUTS = 5000

/** All that is needed to give a skirmish back, as it stood after the last input. */
export const fightSchema = z.strictObject({
  setup: setupSchema,
  inputs: z.array(inputSchema).max(MOST_INPUTS),
  /** Where it was taken up, if its earlier inputs no longer replay as they were played. */
  from: standingSchema.optional(),
})
export type Fight = z.output<typeof fightSchema>

/** A finished skirmish is in the log, but can still be corrected. Once its losses are applied it is settled. */
const STAGES = ['setting-up', 'fighting', 'finished', 'settled'] as const

/** The one skirmish that a campaign has on its table. */
export const campaignSkirmishSchema = fightSchema.extend({
  stage: z.enum(STAGES),
  /** After the last input. */
  standing: standingSchema.optional(),
  /** Its log entry, from the first time that it finished. */
  logged: z.strictObject({ entryId: z.int().min(1), date: dateSchema }).optional(),
  fromVoyage: z.boolean().optional(),
})
export type CampaignSkirmish = z.output<typeof campaignSkirmishSchema>

/** A skirmish that the DM has not named is known by its sides. */
export const titleOf = ({ name, sideNames }: Setup): string =>
  name === setupSchema.shape.name.parse(undefined) ? `${sideNames.a} against ${sideNames.b}` : name
