import { z } from 'zod'
import type { Tactic } from '../battle/tactic'
import type { PricedAdvice } from '../money/budget'
import type { CountStep } from '../plan/balance'
import type { Chances } from '../plan/chances'
import { FINEST_MARGIN, type BattleForecast } from '../plan/forecast'
import { MEASURES, type TacticsGrid } from '../plan/tactics-grid'
import { sideSchema } from '../side'
import { idSchema } from '../validate'
import { setupInCampaign } from './battle-calls'
import { takes } from './call'

export const planCalls = {
  'plan.chances': takes(setupInCampaign).gives<Chances>(),
  /** Readies the threads for the Plan screen's views. */
  'plan.rehearse': takes(setupInCampaign).gives<null>(),
  'plan.grid': takes(setupInCampaign).gives<TacticsGrid>(),
  /** A tactic drawn from the side's best mix, with the campaign's dice for the coming round. */
  'plan.drawTactic': takes(setupInCampaign.extend({ side: sideSchema, measure: z.enum(MEASURES) })).gives<Tactic>(),
  'plan.advise': takes(setupInCampaign.extend({ side: sideSchema })).gives<PricedAdvice[]>(),
  'plan.balance': takes(
    setupInCampaign.extend({ fleetId: idSchema, unitId: idSchema, group: z.int().min(0).optional() }),
  ).gives<CountStep[]>(),
  /** Reports rougher forecasts until the win chances are known to `within`. When cancelled it gives the last, or null. */
  'plan.forecast': takes(setupInCampaign.extend({ within: z.number().min(FINEST_MARGIN).max(1) })).gives<
    BattleForecast | null,
    BattleForecast
  >(),
}
