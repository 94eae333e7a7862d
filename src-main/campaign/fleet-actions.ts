import type { fleetActions } from '@shared/campaign/actions/fleet'
import type { Campaign } from '@shared/campaign/campaign'
import type { CampaignFleet, CampaignUnit } from '@shared/campaign/campaign-fleet'
import { fleetSchema } from '@shared/fleet/fleet'
import { designOf } from '@shared/fleet/refit'
import type { Unit } from '@shared/fleet/unit'
import { InputError } from '@shared/input-error'
import { itemAt } from '@shared/lists'
import { validate } from '@shared/validate'
import { countOf } from '@shared/wording'
import { noteMerger, noteSplit } from './fates'
import { fleetById, putFleet } from './fleets'
import { addUnderFreeName, removeFleet } from './membership'
import type { Reducers } from './reducer'
import { mergeFleets, splitFleet } from './regroup'

function unitById({ units }: CampaignFleet, id: string | undefined): CampaignUnit {
  const unit = units.find((candidate) => candidate.id === id)
  if (!unit) throw new InputError('That unit is no longer in the fleet')
  return unit
}

const otherDesigns = ({ designs }: Campaign, name: string): Unit[] => designs.filter((design) => design.name !== name)

export const fleetReducers: Reducers<typeof fleetActions> = {
  'fleet.add': (campaign, { fleet }) => ({
    label: `add ${fleet.name}`,
    campaign: addUnderFreeName(campaign, fleet)[0],
  }),

  'fleet.duplicate'(campaign, { fleetId }) {
    const fleet = fleetById(campaign, fleetId)
    return { label: `duplicate ${fleet.name}`, campaign: addUnderFreeName(campaign, fleet)[0] }
  },

  'fleet.delete': (campaign, { fleetId }) => ({
    label: `delete ${fleetById(campaign, fleetId).name}`,
    campaign: removeFleet(campaign, fleetId),
  }),

  'fleet.edit'(campaign, { fleetId, details }) {
    const { name, units } = fleetById(campaign, fleetId)
    return { label: `edit ${name}`, campaign: putFleet(campaign, { ...details, id: fleetId, units }) }
  },

  'fleet.addUnits'(campaign, { fleetId, units }) {
    const fleet = fleetById(campaign, fleetId)
    return {
      label: `add ${units.length === 1 ? itemAt(units, 0).name : countOf(units.length, 'unit')}`,
      campaign: putFleet(campaign, { ...fleet, units: [...fleet.units, ...units.map(({ id, ...unit }) => unit)] }),
    }
  },

  'fleet.editUnit'(campaign, { fleetId, unit }) {
    const fleet = fleetById(campaign, fleetId)
    const before = unitById(fleet, unit.id)
    const units = fleet.units.map((other) => (other === before ? unit : other))
    return { label: `edit ${before.name}`, campaign: putFleet(campaign, { ...fleet, units }) }
  },

  'fleet.removeUnit'(campaign, { fleetId, unitId }) {
    const fleet = fleetById(campaign, fleetId)
    const unit = unitById(fleet, unitId)
    const units = fleet.units.filter((other) => other !== unit)
    return { label: `remove ${unit.name}`, campaign: putFleet(campaign, { ...fleet, units }) }
  },

  'fleet.split'(campaign, { fleetId, name, departures }) {
    const { staying, leaving } = splitFleet(fleetById(campaign, fleetId), departures)
    const left = putFleet(campaign, { ...staying, id: fleetId })
    const [split, part] = addUnderFreeName(left, { ...leaving, name })
    return { label: `split ${staying.name}`, campaign: noteSplit(split, fleetId, part.id) }
  },

  'fleet.merge'(campaign, { fleetId, joiningId }) {
    if (fleetId === joiningId) throw new InputError('A fleet cannot join itself')
    const joining = fleetById(campaign, joiningId)
    const merged = validate(fleetSchema, mergeFleets(fleetById(campaign, fleetId), joining))
    return {
      label: `merge ${joining.name} into ${merged.name}`,
      campaign: removeFleet(putFleet(noteMerger(campaign, fleetId, joiningId), { ...merged, id: fleetId }), joiningId),
    }
  },

  'design.save': (campaign, { unit }) => ({
    label: `save the design ${unit.name}`,
    campaign: { ...campaign, designs: [...otherDesigns(campaign, unit.name), designOf(unit)] },
  }),

  'design.delete': (campaign, { name }) => ({
    label: `delete the design ${name}`,
    campaign: { ...campaign, designs: otherDesigns(campaign, name) },
  }),
}
