import { z } from 'zod'
import { battleSetupSchema, clashDecisionSchema } from '../../battle/setup'
import { idSchema } from '../../validate'

export const battleActions = [
  z.strictObject({
    type: z.literal('battle.commitRound'),
    setup: battleSetupSchema,
    decisions: z.array(clashDecisionSchema),
  }),
  z.strictObject({ type: z.literal('battle.end') }),
  z.strictObject({ type: z.literal('battle.capture'), captiveId: idSchema, captorId: idSchema }),
] as const
