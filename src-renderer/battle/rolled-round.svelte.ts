import { clashDecisionSchema, type ClashDecision } from '@shared/battle/setup'
import { z } from 'zod'
import { Remembered } from '../storage/remembered.svelte'
import { workspace } from '../storage/workspace.svelte'
import { battleSetup } from './battle-setup.svelte'

const stored = new Remembered(
  'rolled-round',
  z.object({ occasion: z.string(), decisions: z.array(clashDecisionSchema) }).nullable(),
  null,
)

/** The round that has been rolled but not committed. It lapses if the battle that it was rolled for changes. */
class RolledRound {
  private readonly occasion = $derived(
    JSON.stringify([workspace.campaign.counters, workspace.campaign.engagement?.rounds.length, battleSetup.value]),
  )

  get decisions(): ClashDecision[] | undefined {
    return stored.value?.occasion === this.occasion ? stored.value.decisions : undefined
  }

  set decisions(decisions: ClashDecision[] | undefined) {
    stored.value = decisions ? { occasion: this.occasion, decisions } : null
  }
}

export const rolledRound = new RolledRound()
