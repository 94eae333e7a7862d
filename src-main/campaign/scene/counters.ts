import { carriesParty } from '@shared/campaign/battle-sides'
import type { Campaign } from '@shared/campaign/campaign'
import { forcesOf, voyageUnderWay } from '@shared/campaign/forces'
import { passengersOf } from '@shared/march/berths'
import type { MapPoint } from '@shared/war-map/point'
import type { ForceCounter } from '@shared/war-map/scene'
import { describeErrand } from '@shared/war/errand-words'
import { liveryOf } from '@shared/war/faction'
import { roughSizeOf } from '@shared/war/sighting'
import { isPlaced, isSamePoint, type Placed } from '../../war/course'
import { likelyArrival } from './arrival'

/** An army aboard a fleet has no counter of its own. */
export const forcesOnMap = (campaign: Campaign): Placed[] =>
  forcesOf(campaign)
    .filter(isPlaced)
    .filter(({ destroyed, position }) => !destroyed && position.at !== 'aboard')

/** It outlasts the voyage, but not a move by the DM's hand. */
function trackOf({ orders, point }: Placed): readonly MapPoint[] {
  const track = orders?.course?.behind ?? []
  const end = track.at(-1)
  return end && isSamePoint(end, point) ? track : []
}

/** All that the DM knows of a force. A pursuer's route ends where its quarry truly is. */
export function counterOf(campaign: Campaign, force: Placed): ForceCounter {
  const { id, name, kind, point } = force
  const voyage = voyageUnderWay(force)
  const errand = voyage?.course?.errand
  return {
    id,
    name,
    ...(kind === 'army' && { kind }),
    point,
    livery: liveryOf(campaign.factions, force.factionId),
    size: roughSizeOf(force),
    doing: describeErrand(campaign, force),
    hasParty: [force, ...passengersOf(campaign, force)].some((one) => carriesParty(campaign, one)),
    track: trackOf(force),
    route: [point, ...(voyage?.course?.ahead ?? [])],
    arrives: likelyArrival(campaign, force),
    radius: errand && 'radius' in errand ? errand.radius : undefined,
  }
}
