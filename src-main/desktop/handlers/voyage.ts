import { forceById, forcesOf } from '@shared/campaign/forces'
import type { voyageCalls } from '@shared/ipc/voyage-calls'
import { escortedMarch } from '../../campaign/march/preview'
import { outlookFor } from '../../campaign/war/preview'
import { waitsOf } from '../../time/waits'
import { shippedSet, statisticsFor } from '../../voyage/encounter-sets'
import { forecastVoyage } from '../../voyage/forecast'
import { voyageRehearsal } from '../../voyage/rehearsal'
import { reviewSet } from '../../voyage/review-set'
import type { Handlers } from '../handler'

export const voyageHandlers: Handlers<typeof voyageCalls> = {
  'time.waits': (campaign) => forcesOf(campaign).flatMap((force) => waitsOf(force, campaign)),

  'voyage.forecast': ({ campaign, travellers, plan }, { workers }) =>
    forecastVoyage(outlookFor(campaign, travellers, plan), workers),
  async 'voyage.rehearse'(_, { workers }) {
    await workers.rehearse(voyageRehearsal())
    return null
  },

  'march.outlook': ({ campaign, armyId, plan }) => escortedMarch(campaign, forceById(campaign, armyId), plan),

  'encounter.shippedSet': shippedSet,
  'encounter.reviewSet': ({ set, designs }) => reviewSet(set, designs),
  'encounter.statistics': ({ encounter, designs }) => statisticsFor(encounter, designs) ?? null,
}
