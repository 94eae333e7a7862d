import { sumOf } from '@shared/lists'
import type { Advice, Proposal } from '@shared/plan/advice'
import { foeOf, type Side } from '@shared/side'
import { amend } from './amend'
import { circumstances } from './levers/circumstances'
import { composition } from './levers/composition'
import { readiness } from './levers/readiness'
import { refits } from './levers/refits'
import { training } from './levers/training'
import { chancesOf, matchupsOf, type Situation } from './situation'

const FLEET_LEVERS = [readiness, composition, refits, training]

function prospectOf(situation: Situation, side: Side): { win: number; lead: number } {
  const matchups = matchupsOf(situation)
  return {
    win: chancesOf(matchups)[side],
    lead: sumOf(matchups, (matchup) => matchup[side].modifiedBr.value - matchup[foeOf(side)].modifiedBr.value),
  }
}

function proposalsFor(situation: Situation, side: Side): Proposal[] {
  const fleets = situation.fleets[side]
  const forFleets = fleets.flatMap((fleet) =>
    FLEET_LEVERS.flatMap((lever) => lever({ situation, side, fleet })).map((proposal) =>
      fleets.length > 1 ? { ...proposal, label: `${fleet.name}: ${proposal.label}` } : proposal,
    ),
  )
  return [...forFleets, ...circumstances(situation, side)]
}

/**
 * Single changes that help a side, best first. Levers only propose: each change is made, and its odds worked out as for
 * a real battle. A side with no chance at all also hears of what narrows the gap.
 */
export function advise({ situation, side }: { situation: Situation; side: Side }): Advice[] {
  if (chancesOf(matchupsOf(situation))['no-combat'] > 0) return []
  const now = prospectOf(situation, side)
  return proposalsFor(situation, side)
    .map((proposal) => {
      const { win, lead } = prospectOf(amend(situation, proposal.amendment), side)
      return { ...proposal, win, gain: win - now.win, leadGain: lead - now.lead }
    })
    .filter(({ gain, leadGain }) => gain > 0 || (now.win === 0 && leadGain > 0))
    .sort((first, second) => second.gain - first.gain || second.leadGain - first.leadGain)
}
