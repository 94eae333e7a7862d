import { z } from 'zod'
import { encounterSchema } from '../../board/encounter'

export const skirmishActions = [encounterSchema.extend({ type: z.literal('skirmish.meet') })] as const
