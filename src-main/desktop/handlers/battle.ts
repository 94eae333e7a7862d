import type { battleCalls } from '@shared/ipc/battle-calls'
import { quickToRate } from '../../air-machine/condense'
import { rateFleet } from '../../air-machine/fleet-rating'
import { strengthOf } from '../../air-machine/muster'
import { portraitOf } from '../../air-machine/picture'
import { previewBattle } from '../../campaign/battle/coming-round'
import { lossOnto, tablePicture } from '../../campaign/battle/picture'
import { shownRound, unitLossesAt } from '../../campaign/battle/shown-round'
import type { Handlers } from '../handler'

export const battleHandlers: Handlers<typeof battleCalls> = {
  'battle.summarise': ({ fleets, houseRules }) =>
    fleets.map(quickToRate).map((fleet) => {
      const strength = strengthOf(fleet)
      return { ...strength, rating: strength.fighters > 0 ? rateFleet(fleet, houseRules) : null }
    }),
  'battle.preview': ({ campaign, setup }) => previewBattle(campaign, setup),
  'battle.rolledRound': (campaign) => shownRound(campaign),
  'battle.unitLosses': ({ campaign, clash, side, places }) => unitLossesAt(campaign, clash, side, places),
  'battle.picture': (campaign) => tablePicture(campaign) ?? null,
  'battle.portrait': (fleet) => portraitOf(fleet),
  'battle.lossOnto': ({ campaign, place }) => lossOnto(campaign, place),
}
