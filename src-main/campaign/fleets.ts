import type { Campaign } from '@shared/campaign/campaign'
import type { CampaignFleet } from '@shared/campaign/campaign-fleet'
import type { Fleet } from '@shared/fleet/fleet'
import { InputError } from '@shared/input-error'
import { takeNumber } from './counters'

export function fleetById({ fleets }: Pick<Campaign, 'fleets'>, id: string): CampaignFleet {
  const fleet = fleets.find((candidate) => candidate.id === id)
  if (!fleet) throw new InputError('That fleet is no longer in the campaign')
  return fleet
}

/** Replaces the fleet with this id, or adds it. Units that lack an id, or repeat one, get their own. */
export function putFleet(campaign: Campaign, fleet: Fleet & { id: string }): Campaign {
  let counted = campaign
  const given = new Set(fleet.units.map(({ id }) => id))
  const freshId = (): string => {
    const [next, number] = takeNumber(counted, 'unit')
    counted = next
    return given.has(`unit-${number}`) ? freshId() : `unit-${number}`
  }
  const used = new Set<string>()
  const units = fleet.units.map((unit) => {
    const id = unit.id === undefined || used.has(unit.id) ? freshId() : unit.id
    used.add(id)
    return { ...unit, id }
  })

  const index = campaign.fleets.findIndex(({ id }) => id === fleet.id)
  const stored = { ...fleet, units }
  return { ...counted, fleets: index < 0 ? [...campaign.fleets, stored] : campaign.fleets.with(index, stored) }
}

/** Adds a fleet, last in the list, under a new id whatever id it came with. */
export function addFleet(campaign: Campaign, fleet: Fleet): [Campaign, CampaignFleet] {
  const [counted, number] = takeNumber(campaign, 'fleet')
  const id = `fleet-${number}`
  const added = putFleet(counted, { ...fleet, id })
  return [added, fleetById(added, id)]
}
