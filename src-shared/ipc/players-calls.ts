import { z } from 'zod'
import { campaignSchema } from '../campaign/campaign'
import { logEntrySchema } from '../log/entry'
import { ACTIVITIES, type Show } from '../secrecy/show'
import { idSchema } from '../validate'
import { takes } from './call'
import { HOLDS, type Hold } from './holds'

/** A display's id, or an ordinary window. */
const placeSchema = z.union([z.number(), z.literal('window')])
export type ScreenPlace = z.output<typeof placeSchema>

export interface ScreenStatus {
  /** Once its display is unplugged, it waits for one to come back. */
  readonly state: 'closed' | 'open' | 'unplugged'
  readonly holds: Readonly<Record<Hold, boolean>>
  /** Where it is, or would open. */
  readonly place: ScreenPlace
  /** All but the DM's own. */
  readonly displays: readonly { readonly id: number; readonly name: string }[]
}

const showRequestSchema = z.strictObject({
  campaign: campaignSchema,
  /** Only the entries of what is being played. */
  log: z.array(logEntrySchema),
  /** What the DM last turned to. */
  activity: z.enum(ACTIVITIES).optional(),
  /** The DM's choice, which counts only in a campaign with no party. */
  factionId: idSchema.optional(),
  /** Whose voyage the DM is looking at. */
  voyagerId: idSchema.optional(),
})
export type ShowRequest = z.output<typeof showRequestSchema>

export const playersCalls = {
  'players.setOpen': takes(z.boolean()).gives<null>(),
  'players.toggleHold': takes(z.enum(HOLDS)).gives<null>(),
  'players.moveTo': takes(placeSchema).gives<null>(),
  /** Brings the screen up to date, unless it is held. */
  'players.show': takes(showRequestSchema).gives<null>(),
  'players.showing': takes(z.null()).gives<Show>(),
}
