import type { planCalls } from '@shared/ipc/plan-calls'
import { forecast } from '../../air-machine/planning/forecast'
import { rehearsalsFor } from '../../air-machine/planning/rehearsal'
import { chancesOf, matchupsOf } from '../../air-machine/planning/situation'
import { drawTactic } from '../../air-machine/planning/tactics-grid'
import { comingRoundKey, situationIn } from '../../campaign/battle/coming-round'
import { seededDice } from '../../dice/dice'
import type { Handlers } from '../handler'

/** As many as a first forecast uses. */
const THREADS_REHEARSED = 2

export const planHandlers: Handlers<typeof planCalls> = {
  'plan.chances': ({ campaign, setup }) => chancesOf(matchupsOf(situationIn(campaign, setup))),
  async 'plan.rehearse'({ campaign, setup }, { workers }) {
    const { situations, batches } = rehearsalsFor(situationIn(campaign, setup))
    const markets = situations.map((situation) => ({ situation, side: 'a' as const, treasury: campaign.treasury }))
    await workers.rehearse({ name: 'tacticsGrid', inputs: situations, threads: THREADS_REHEARSED })
    await workers.rehearse({ name: 'adviseWithPrices', inputs: markets, threads: THREADS_REHEARSED })
    await workers.rehearse({ name: 'walkEngagement', inputs: batches, threads: THREADS_REHEARSED })
    return null
  },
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
