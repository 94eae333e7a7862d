import { z } from 'zod'
import { campaignSchema } from '../campaign/campaign'
import { unitSchema, type Unit } from '../fleet/unit'
import type { MarchOutlook } from '../march/outlook'
import type { RolledWait } from '../time/condition'
import { idSchema } from '../validate'
import { encounterSetSchema, setIdSchema, type EncounterSet, type SetReview } from '../voyage/encounter-set'
import type { VoyageForecast } from '../voyage/forecast'
import { planSchema, travellersSchema } from '../voyage/plan'
import { encounterSchema } from '../voyage/voyage'
import { takes } from './call'

const designs = z.array(unitSchema)

export const voyageCalls = {
  /** What the forces are waiting for, as rolled. */
  'time.waits': takes(campaignSchema).gives<RolledWait[]>(),

  /** For a fleet that is under way, it covers the rest of the voyage. */
  'voyage.forecast': takes(
    z.strictObject({ campaign: campaignSchema, travellers: travellersSchema, plan: planSchema }),
  ).gives<VoyageForecast>(),
  /** Says that a forecast may soon be wanted. */
  'voyage.rehearse': takes(z.null()).gives<null>(),

  /** For an army that is under way, it covers the rest of the march. */
  'march.outlook': takes(
    z.strictObject({ campaign: campaignSchema, armyId: idSchema, plan: planSchema }),
  ).gives<MarchOutlook>(),

  'encounter.shippedSet': takes(setIdSchema).gives<EncounterSet>(),
  'encounter.reviewSet': takes(z.strictObject({ set: encounterSetSchema, designs })).gives<SetReview>(),
  'encounter.statistics': takes(
    z.strictObject({ encounter: encounterSchema.pick({ name: true, entry: true }), designs }),
  ).gives<Unit | null>(),
}
