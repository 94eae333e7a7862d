import { z } from 'zod'
import { houseRulesSchema } from '../../battle/house-rules'
import { nameSchema } from '../../validate'

export const settingsActions = [
  z.strictObject({ type: z.literal('campaign.rename'), name: nameSchema }),
  z.strictObject({ type: z.literal('campaign.setHouseRules'), houseRules: houseRulesSchema }),
] as const
