import { z } from 'zod'
import { fleetSchema } from '../../fleet/fleet'

export const fleetActions = [z.strictObject({ type: z.literal('fleet.add'), fleet: fleetSchema })] as const
