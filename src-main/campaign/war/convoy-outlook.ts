import type { Campaign } from '@shared/campaign/campaign'
import type { VoyageOutlook } from '../../voyage/trial'
import type { Placed } from '../../war/course'
import { escortsWith } from '../../war/steering'
import { travellingOf, voyageOf } from '../voyage/travel'
import type { Sailing } from './orders'

/** What lies ahead along a course, for a fleet and the escorts that are with it. */
export const convoyOutlook = (campaign: Campaign, force: Placed, { plan, course }: Sailing): VoyageOutlook => ({
  ...travellingOf(campaign, force, plan),
  escorts: escortsWith(campaign, force).map((escort) => travellingOf(campaign, escort, voyageOf(escort).plan)),
  milesLeft: course.milesLeft,
  way: { map: campaign.map ?? undefined, route: [force.point, ...course.ahead] },
  repairPercent: campaign.repairPercent,
})
