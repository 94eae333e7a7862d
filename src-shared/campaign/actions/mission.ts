import { z } from 'zod'
import { missionKindSchema, missionPlanSchema } from '../../mission/stored'
import { idSchema } from '../../validate'

const ofKind = z.strictObject({ kind: missionKindSchema })

export const missionActions = [
  ofKind.extend({ type: z.literal('mission.plan'), plan: missionPlanSchema }),
  /** How many of one unit fly in the opposition. The other units' numbers stay as they are offered. */
  ofKind.extend({ type: z.literal('mission.setEscort'), fleetId: idSchema, unitId: idSchema, count: z.int().min(0) }),
  /** Sets up its skirmish, whose aftermath brings the result back. */
  ofKind.extend({ type: z.literal('mission.open') }),
  ofKind.extend({ type: z.literal('mission.declare'), succeeded: z.boolean() }),
] as const
