import type { Campaign } from '../campaign/campaign'
import type { Encounter } from './voyage'

/** Whether the fight that an encounter was turned into has been fought, and its losses taken. */
export function isFought({ engagement, skirmish }: Campaign, outcome: Encounter['outcome'], foeId?: string): boolean {
  // One that is not the voyage's has replaced it since.
  if (outcome === 'skirmish') return skirmish !== null && (skirmish.stage === 'settled' || !skirmish.fromVoyage)
  if (outcome !== 'battle' || !engagement?.ended) return false
  return engagement.rounds.some(({ before }) => [...before.a, ...before.b].some(({ id }) => id === foeId))
}
