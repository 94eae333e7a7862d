import type { Encounter } from '@shared/board/encounter'
import { DEFAULT_PER_RANK, drawnFrom } from '@shared/board/squadrons'
import type { Campaign } from '@shared/campaign/campaign'
import { designOf } from '@shared/fleet/refit'
import { setupSchema, type Setup } from '@shared/skirmish/setup'
import { validate } from '@shared/validate'
import { fleetById } from '../campaign/fleets'
import { entryNamed } from '../catalogue/search'

/** The whole fleet is side A. */
export function encounterSetup(campaign: Campaign, encounter: Encounter, seed: string): Setup {
  const { name, separation, altitude, wind, fleetId, creature, count } = encounter
  const fleet = fleetById(campaign, fleetId)
  const unit = designOf(typeof creature === 'string' ? entryNamed(creature).unit : creature)
  const setup = validate(setupSchema, {
    name,
    seed,
    separation,
    altitude,
    wind,
    perRank: DEFAULT_PER_RANK,
    sideNames: { a: fleet.name, b: count > 1 ? `${unit.name} flight` : unit.name },
    squadrons: [
      ...fleet.units.filter((own) => own.count > 0).map((own) => drawnFrom(fleet, own, 'a')),
      { side: 'b', unit: { ...unit, count } },
    ],
  })
  return { ...setup, ceiling: Math.max(setup.ceiling, altitude) }
}
