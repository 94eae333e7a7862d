import { z } from 'zod'
import { houseRulesSchema } from '../battle/house-rules'
import type { FleetRating } from '../battle/rating'
import type { LossChoices, UnitLosses } from '../battle/result'
import { battleSetupSchema, type BattlePreview } from '../battle/setup'
import type { ShownRound } from '../battle/shown-round'
import { campaignSchema } from '../campaign/campaign'
import { remembered } from '../campaign/remembered'
import { fleetSchema, MOST_UNITS } from '../fleet/fleet'
import type { BattlePicture } from '../picture/battle-picture'
import { figurePlaceSchema } from '../picture/figure-place'
import { SIDES } from '../side'
import { takes } from './call'

export interface FleetSummary {
  readonly vessels: number
  readonly hull: number
  readonly fighters: number
  readonly people: number
  /** Null for a fleet with nobody who fights. */
  readonly rating: FleetRating | null
}

export const setupInCampaign = z.strictObject({ campaign: campaignSchema, setup: battleSetupSchema })

export const sentFleetSchema = fleetSchema.extend({ units: remembered(fleetSchema.shape.units) })

export const battleCalls = {
  'battle.summarise': takes(z.strictObject({ fleets: z.array(sentFleetSchema), houseRules: houseRulesSchema })).gives<
    FleetSummary[]
  >(),
  'battle.preview': takes(setupInCampaign).gives<BattlePreview>(),
  /** The round that `battle.commitRound` would commit. */
  'battle.rolledRound': takes(campaignSchema).gives<ShownRound>(),
  'battle.unitLosses': takes(
    z.strictObject({
      campaign: campaignSchema,
      clash: z.int().min(0),
      side: z.enum(SIDES),
      places: z.array(z.int().min(0)).max(MOST_UNITS),
    }),
  ).gives<{ index: number; item: UnitLosses }[]>(),
  'battle.picture': takes(campaignSchema).gives<BattlePicture | null>(),
  'battle.portrait': takes(sentFleetSchema).gives<BattlePicture>(),
  /** What to give `battle.moveLosses`, for a click on the rolled round's picture. */
  'battle.lossOnto': takes(z.strictObject({ campaign: campaignSchema, place: figurePlaceSchema })).gives<{
    clash: number
    choices: LossChoices
  }>(),
}
