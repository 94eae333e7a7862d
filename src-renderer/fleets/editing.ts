import type { Campaign } from '@shared/campaign/campaign'
import type { CampaignUnit } from '@shared/campaign/force'
import { fleetById, type CampaignFleet } from '@shared/campaign/forces'
import { withCount } from '@shared/fleet/refit'
import { forceUnitSchema, type Unit } from '@shared/fleet/unit'
import { InputError } from '@shared/input-error'
import { validate } from '@shared/validate'
import { dispatchEdit } from '../storage/dispatch-edit'
import { Lens } from './lens'

const keyFor = (owner: string, field: string | undefined): string | undefined => field && owner + field

/** For a fleet's own details; its units have `unitLens`. */
export const fleetLens = (fleet: CampaignFleet): Lens<CampaignFleet> =>
  new Lens(fleet, (change, field) =>
    dispatchEdit(
      (campaign) => {
        const { id, units, ...details } = change(fleetById(campaign, fleet.id))
        return { type: 'fleet.edit', fleetId: id, details }
      },
      keyFor(fleet.id, field),
    ),
  )

export function unitIn(campaign: Campaign, fleetId: string, unitId: string): CampaignUnit {
  const unit = fleetById(campaign, fleetId).units.find(({ id }) => id === unitId)
  if (!unit) throw new InputError('That unit is no longer in its fleet')
  return unit
}

/** The last unit of a list with another count, unless an undo or a refusal has left some other unit last. */
export function recounted(last: Unit | undefined, name: string, count: number): Unit {
  if (last?.name !== name) throw new InputError(`No count was changed: the ${name} that you picked is not in the list`)
  return withCount(last, count)
}

export const unitLens = (fleet: Pick<CampaignFleet, 'id'>, unit: CampaignUnit): Lens<Unit> =>
  new Lens<Unit>(unit, (change, field) =>
    dispatchEdit(
      (campaign) => {
        const latest = unitIn(campaign, fleet.id, unit.id)
        return { type: 'fleet.editUnit', fleetId: fleet.id, unit: validate(forceUnitSchema, change(latest)) }
      },
      keyFor(`${fleet.id}/${unit.id}`, field),
    ),
  )
