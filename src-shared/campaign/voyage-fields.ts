import { z } from 'zod'
import { conditionSchema, datedRecordSchema } from '../time/condition'
import { encounterSetSchema, setIdSchema } from '../voyage/encounter-set'
import { voyageRecordSchema, voyageSchema } from '../voyage/voyage'
import { entryHeaderSchema } from './entry-header'

/** What a campaign stores of voyages and of the time between battles. Every field has a default. */
export const voyageFields = {
  /** Of its hull, that a ship in port repairs in a day. */
  repairPercent: z.int().min(0).max(100).default(2),
  /** By fleet id. */
  conditions: z.record(z.string(), conditionSchema).default({}),
  records: z.array(datedRecordSchema).default([]),
  voyage: voyageSchema.nullable().default(null),
  /** Only the sets that the DM has edited. */
  encounterSets: z.partialRecord(setIdSchema, encounterSetSchema).default({}),
}

/** The log entries that voyages and rests write. */
export const voyageEntries = [
  entryHeaderSchema.extend({ kind: z.literal('voyage'), detail: voyageRecordSchema }),
  entryHeaderSchema.extend({ kind: z.literal('rest'), detail: z.null() }),
] as const
