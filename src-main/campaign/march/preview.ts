import { isArmy } from '@shared/army/army'
import type { Orders } from '@shared/campaign/actions/orders'
import type { Campaign } from '@shared/campaign/campaign'
import type { Force } from '@shared/campaign/force'
import { findForce, forceById, voyageUnderWay } from '@shared/campaign/forces'
import type { MarchOutlook } from '@shared/march/outlook'
import type { VoyagePlan } from '@shared/voyage/plan'
import { MOST_DAYS } from '@shared/voyage/voyage'
import type { OrdersPreview } from '@shared/war/preview'
import { findPlace, isHostileTo } from '../../war/ports'
import { escortsWith } from '../../war/steering'
import { daysAlong } from '../scene/arrival'
import { sailingFor, type Sailing } from '../war/orders'
import { marchOutlook } from './outlook'

function remarksOn(campaign: Campaign, army: Force, { course, plan }: Sailing): string[] {
  const { errand, placeId } = course
  const place = findPlace(campaign, placeId)
  if (place && isHostileTo(campaign, army, place))
    return [`${place.name} is an enemy’s${place.stronghold ? ' stronghold. To halt there is to besiege it' : ''}.`]
  if (errand.kind === 'escort' && findForce(campaign, errand.targetId)?.position.at === 'voyage')
    return [`The figures are to where ${plan.destination} is today, and it is on the march.`]
  return 'radius' in errand ? ['It stays out, on its supplies, until it has new orders.'] : []
}

/** It waits for the escorts that are with it. */
export function escortedMarch(
  campaign: Campaign,
  army: Force,
  plan: VoyagePlan,
  course = voyageUnderWay(army)?.course,
): MarchOutlook {
  const alone = marchOutlook(army, plan, course)
  if (!army.point || !course?.ahead.length) return alone
  const escorted = daysAlong(campaign, escortsWith(campaign, army), [army.point, ...course.ahead])
  return { ...alone, days: Math.max(alone.days, Math.min(escorted, MOST_DAYS)) }
}

export const isMarchOrder = (campaign: Campaign, { forceId }: Orders): boolean => isArmy(forceById(campaign, forceId))

export function previewMarch(campaign: Campaign, orders: Orders): OrdersPreview {
  const army = forceById(campaign, orders.forceId)
  const sailing = sailingFor(campaign, orders)
  const { plan, course } = sailing
  const march = escortedMarch(campaign, army, plan, course)
  const date = campaign.date + march.days
  return {
    plan,
    route: army.point ? [army.point, ...course.ahead] : [],
    miles: course.milesLeft,
    forecast: null,
    march,
    dates: march.days > 0 ? { early: date, expected: date, late: date } : null,
    remarks: remarksOn(campaign, army, sailing),
  }
}
