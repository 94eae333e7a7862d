import type { Encounter } from '@shared/board/encounter'
import { DEFAULT_PER_RANK, drawnFrom } from '@shared/board/squadrons'
import type { Campaign } from '@shared/campaign/campaign'
import { setupSchema, type Setup, type Squadron } from '@shared/skirmish/setup'
import { validate } from '@shared/validate'
import { fleetById } from '../campaign/fleets'
import { entryNamed } from '../catalogue/search'

function travellersOf(campaign: Campaign, { fleetId, party }: Encounter): { name: string; squadrons: Squadron[] } {
  if (fleetId === undefined) {
    return { name: party?.name ?? 'The party', squadrons: (party?.units ?? []).map((unit) => ({ side: 'a', unit })) }
  }
  const fleet = fleetById(campaign, fleetId)
  const units = fleet.units.filter(({ count }) => count > 0)
  return { name: fleet.name, squadrons: units.map((unit) => drawnFrom(fleet, unit, 'a')) }
}

/** The travellers are side A. */
export function encounterSetup(campaign: Campaign, encounter: Encounter, seed: string): Setup {
  const { name, separation, altitude, wind, creature, count } = encounter
  const travellers = travellersOf(campaign, encounter)
  const { unit } = entryNamed(creature)
  const { ceiling } = setupSchema.shape
  return validate(setupSchema, {
    name,
    seed,
    separation,
    altitude,
    wind,
    perRank: DEFAULT_PER_RANK,
    ceiling: Math.max(altitude, ceiling.parse(undefined)),
    sideNames: { a: travellers.name, b: count > 1 ? `${unit.name} flight` : unit.name },
    squadrons: [...travellers.squadrons, { side: 'b', unit: { ...unit, count } }],
  })
}
