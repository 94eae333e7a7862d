import { z } from 'zod'
import { campaignSchema } from '../campaign/campaign'
import { spanSchema } from '../chronicle/span'
import { unitSchema, type Unit } from '../fleet/unit'
import { REPORT_FORMATS } from '../report/report'
import { daysSchema, type Outlook } from '../time/condition'
import { encounterSetSchema, setIdSchema, type EncounterSet, type SetReview } from '../voyage/encounter-set'
import type { Forecast } from '../voyage/forecast'
import { planSchema, travellersSchema } from '../voyage/plan'
import { encounterSchema } from '../voyage/voyage'
import { takes, type SavedPath } from './call'

const designs = z.array(unitSchema)

export const voyageCalls = {
  'chronicle.export': takes(spanSchema.extend({ format: z.enum([...REPORT_FORMATS, 'csv']) })).gives<SavedPath>(),

  'time.outlook': takes(z.strictObject({ campaign: campaignSchema, days: daysSchema })).gives<Outlook>(),

  /** For a fleet that is under way, it covers the rest of the voyage. */
  'voyage.forecast': takes(
    z.strictObject({ campaign: campaignSchema, travellers: travellersSchema, plan: planSchema }),
  ).gives<Forecast>(),

  'encounter.shippedSet': takes(setIdSchema).gives<EncounterSet>(),
  'encounter.reviewSet': takes(z.strictObject({ set: encounterSetSchema, designs })).gives<SetReview>(),
  'encounter.statistics': takes(z.strictObject({ encounter: encounterSchema, designs })).gives<Unit | null>(),
}
