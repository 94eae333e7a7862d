import { FIGHT_DETAIL_SCHEMAS } from '@shared/log/skirmish-entries'
import { REGULAR_PILOTS } from '@shared/skirmish/pilot-skill'
import { applyInput } from '../skirmish'
import { packStep } from './pack'
import { latestState, type PlayedFight } from './played'
import { recordOfFight } from './record'

/** A larger round would hold up the window for longer than rehearsing it saves. */
const MOST_FLYERS = 500

/**
 * Plays, packs, checks and records a round, and keeps nothing. Code is compiled as it first runs, which would
 * otherwise make the first real round, and the last, several times slower than the rest.
 */
export function rehearseRound(played: PlayedFight): void {
  const state = latestState(played)
  if (state.outcome || state.flyers.length > MOST_FLYERS) return
  const input = { kind: 'round' } as const
  const step = applyInput({ ...state, pilots: REGULAR_PILOTS }, input)
  FIGHT_DETAIL_SCHEMAS['skirmish-step'].parse(packStep(played.start, input, step))
  FIGHT_DETAIL_SCHEMAS.skirmish.safeParse(recordOfFight({ ...played, steps: [...played.steps, step] }))
}
