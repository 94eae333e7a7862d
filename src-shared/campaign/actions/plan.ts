import { z } from 'zod'
import { fleetAmendmentSchema } from '../../plan/amendment'

export const planActions = [
  z.strictObject({ type: z.literal('plan.apply'), amendments: z.array(fleetAmendmentSchema).min(1) }),
] as const
