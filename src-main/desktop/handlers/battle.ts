import type { battleCalls } from '@shared/ipc/battle-calls'
import { rateFleet } from '../../air-machine/fleet-rating'
import { strengthOf } from '../../air-machine/muster'
import { PRINTED_RESULTS } from '../../air-machine/results-table'
import { previewBattle, tryRound } from '../../campaign/battle-setup'
import { MODIFIER_GROUPS } from '../../war-machine/modifiers'
import type { Handlers } from '../handler'

export const battleHandlers: Handlers<typeof battleCalls> = {
  'battle.tables': () => ({ modifiers: MODIFIER_GROUPS, results: PRINTED_RESULTS }),
  'battle.summarise': ({ fleets, houseRules }) =>
    fleets.map((fleet) => {
      const strength = strengthOf(fleet)
      return { ...strength, rating: strength.fighters > 0 ? rateFleet(fleet, houseRules) : null }
    }),
  'battle.preview': ({ campaign, setup }) => previewBattle(campaign, setup),
  'battle.tryRound': ({ campaign, setup, decisions }) => tryRound(campaign, setup, decisions).round,
}
