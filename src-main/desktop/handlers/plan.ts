import type { planCalls } from '@shared/ipc/plan-calls'
import { forecast } from '../../air-machine/planning/forecast'
import { chancesOf, matchupsOf } from '../../air-machine/planning/situation'
import { drawTactic } from '../../air-machine/planning/tactics-grid'
import { comingRoundKey, situationIn } from '../../campaign/battle/coming-round'
import { seededDice } from '../../dice/dice'
import type { Handlers } from '../handler'

export const planHandlers: Handlers<typeof planCalls> = {
  'plan.chances': ({ campaign, setup }) => chancesOf(matchupsOf(situationIn(campaign, setup))),
  'plan.grid': ({ campaign, setup }, { workers, signal }) =>
    workers.run('tacticsGrid', situationIn(campaign, setup), signal),
  async 'plan.drawTactic'({ campaign, setup, side, measure }, { workers }) {
    const { equilibria } = await workers.run('tacticsGrid', situationIn(campaign, setup))
    return drawTactic(equilibria[measure][side], seededDice(campaign.seed), [
      ...comingRoundKey(campaign),
      'tactic',
      side,
    ])
  },
  'plan.advise': ({ campaign, setup, side }, { workers, signal }) =>
    workers.run(
      'adviseWithPrices',
      { situation: situationIn(campaign, setup), side, treasury: campaign.treasury },
      signal,
    ),
  'plan.balance': ({ campaign, setup, ...unit }, { workers, signal }) =>
    workers.run('balanceCurve', { situation: situationIn(campaign, setup), ...unit }, signal),
  'plan.forecast': ({ campaign, setup, within }, job) => forecast(situationIn(campaign, setup), within, job),
}
