import type { CampaignFleet, CampaignUnit } from '../campaign/campaign-fleet'
import { vesselsOf, withVessels } from '../fleet/vessels'
import type { Side } from '../side'
import type { Setup, Squadron } from '../skirmish/setup'

/** A longer line would not fit the map at a size that can be read. */
export const DEFAULT_PER_RANK = 15

/** So many of each of a unit's `vesselsOf`, as they now are; by default all of them. */
export function drawnFrom(fleet: CampaignFleet, unit: CampaignUnit, side: Side, counts?: readonly number[]): Squadron {
  const vessels = vesselsOf(unit).map((vessel, index) => ({ ...vessel, count: counts?.[index] ?? vessel.count }))
  const command = fleet.marines ?? fleet.crew
  return {
    side,
    unit: withVessels(unit, vessels),
    origin: { fleetId: fleet.id, unitId: unit.id },
    ...(command && { command }),
  }
}

/** Keeps some squadrons. Creatures keep their carrier if it stays, and otherwise start in the air. */
export function keepSquadrons({ squadrons }: Setup, keeps: (squadron: Squadron, index: number) => boolean): Squadron[] {
  const kept = squadrons.filter(keeps)
  return kept.map(({ carrier, ...squadron }) => {
    const index = kept.findIndex((one) => carrier !== undefined && one === squadrons[carrier])
    return index < 0 ? squadron : { ...squadron, carrier: index }
  })
}

/** The fleets that any of a set-up's squadrons were drawn from. */
export const sourceFleets = (fleets: readonly CampaignFleet[], { squadrons }: Setup): CampaignFleet[] =>
  fleets.filter(({ id }) => squadrons.some(({ origin }) => origin?.fleetId === id))
