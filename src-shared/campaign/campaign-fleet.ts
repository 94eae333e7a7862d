import type { z } from 'zod'
import { fleetSchema, type Fleet } from '../fleet/fleet'
import type { Unit } from '../fleet/unit'

export type CampaignUnit = Unit & { id: string }

/** In a campaign every fleet and unit has an id, by which battles, skirmishes and voyages refer to it. */
export type CampaignFleet = Omit<Fleet, 'units'> & { id: string; units: CampaignUnit[] }

export const campaignFleetSchema = fleetSchema.refine(
  ({ id, units }) => id !== undefined && units.every((unit) => unit.id !== undefined),
  'the fleet and each of its units need an id',
) as z.ZodType<CampaignFleet>
