import type { Fate } from '@shared/battle/result'
import type { Round } from '@shared/battle/round'
import { withdraws } from '@shared/battle/tactic'
import { SIDES, type BySide, type Side } from '@shared/side'

interface RoundEnd extends Pick<Round, 'outcome' | 'tactics'> {
  readonly after: BySide<readonly { readonly fate: Fate }[]>
}

/** No combat ends an engagement, and so does a side that withdraws or has no fleet that stays. */
export function endsEngagement({ outcome, tactics, after }: RoundEnd): boolean {
  const leaves = (side: Side): boolean => withdraws(tactics, side) || after[side].every(({ fate }) => fate !== 'stays')
  return outcome === 'no-combat' || SIDES.some(leaves)
}

/** The last decisive round names the winner. */
export const winnerAfter = ({ outcome }: Pick<Round, 'outcome'>, earlier: Side | null): Side | null =>
  outcome === 'a' || outcome === 'b' ? outcome : earlier
