import { z } from 'zod'
import { checkedOnce } from '../checked-once'
import { skirmishRecordSchema } from '../skirmish/record'
import { bySideSchema } from '../side'
import { outcomeSchema } from '../skirmish/state'
import { storedStartSchema, storedStepSchema } from '../skirmish/stored/packed'
import { entryOfKind, entryWithDetail } from './entry-of-kind'

const count = z.int().min(0)

const tollSchema = z.strictObject({
  /** Null if the DM broke it off. */
  outcome: outcomeSchema.nullable(),
  /** Ground pieces are no flyers. `piecesLost` were wrecked or silenced. */
  flyers: bySideSchema(z.strictObject({ all: count, lost: count, piecesLost: count.optional() })),
  /** The names of the characters who died. */
  dead: z.array(z.string()),
})

export const FIGHT_DETAIL_SCHEMAS = {
  'skirmish-start': checkedOnce(storedStartSchema),
  'skirmish-step': checkedOnce(storedStepSchema),
  skirmish: checkedOnce(skirmishRecordSchema),
}

export const skirmishEntries = [
  /** Written when it finishes. Its forces have a side and no strength. */
  entryWithDetail(
    'skirmish',
    {
      name: z.string().optional(),
      sideNames: bySideSchema(z.string()),
      rounds: count,
      ...tollSchema.shape,
      /** What each side knows of it, if either missed anything. */
      seenBy: bySideSchema(tollSchema).optional(),
      /** The DM put it away without taking its losses from the fleets. */
      lossesDiscarded: z.literal(true).optional(),
    },
    FIGHT_DETAIL_SCHEMAS.skirmish,
  ),
  entryOfKind('skirmish-losses', {}),

  // The fight on the table, round by round. These are no part of the chronicle, and go when it leaves the table.
  entryWithDetail('skirmish-start', {}, FIGHT_DETAIL_SCHEMAS['skirmish-start']),
  entryWithDetail('skirmish-step', {}, FIGHT_DETAIL_SCHEMAS['skirmish-step']),
] as const
