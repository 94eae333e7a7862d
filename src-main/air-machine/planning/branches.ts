// The ways that an engagement can go, each with its chance, and how one is followed a step further.
import { isArmy } from '@shared/army/army'
import { DICE_PAIRS } from '@shared/battle/odds'
import type { Fate } from '@shared/battle/result'
import { itemAt, sumOf } from '@shared/lists'
import { bySide, foeOf, type BySide, type Side } from '@shared/side'
import { winnerAfter } from '../engagement'
import { strengthOf } from '../muster'
import type { Verdict } from '../verdict'
import type { Situation } from './situation'
import { firstStage, worseFate, type Stage } from './stages'

/** By a campaign's own table, both sides may stay for ever. */
const MOST_ROUNDS = 100

/** One way that an engagement goes. */
export interface EngagementCourse {
  readonly chance: number
  readonly winner: Side | null
  /** At the start and after each round. A fleet that has left the fight counts as it left. */
  readonly strength: BySide<readonly number[]>
  readonly worstFate: BySide<Fate>
}

/** A course that is not yet over, with the verdicts of its coming round's first pairings, or of them all. */
export interface Branch {
  readonly chance: number
  readonly past: Omit<EngagementCourse, 'chance'>
  readonly stage: Stage
  readonly verdicts: readonly Verdict[]
}

export const chanceOf = (ways: readonly { readonly chance: number }[]): number => sumOf(ways, ({ chance }) => chance)

export function trunkOf(situation: Situation): Branch {
  const strength = bySide((side) => [
    sumOf(situation.fleets[side], (fleet) => strengthOf(fleet)[isArmy(fleet) ? 'people' : 'hull']),
  ])
  const past: Branch['past'] = { winner: null, strength, worstFate: { a: 'stays', b: 'stays' } }
  return { chance: 1, past, stage: firstStage(situation), verdicts: [] }
}

const forkOf = ({ chance, past, stage, verdicts }: Branch): Branch[] =>
  itemAt(stage.verdicts, verdicts.length).map(({ verdict, pairs }) => ({
    chance: (chance * pairs) / DICE_PAIRS,
    past,
    stage,
    verdicts: [...verdicts, verdict],
  }))

/** Fights the round if it has all its verdicts. Gives the branches for the next pairing's, or else the finished course. */
export function follow(branch: Branch): Branch[] | EngagementCourse {
  const { chance, past: before, stage, verdicts } = branch
  if (verdicts.length < stage.matchups.length) return forkOf(branch)
  const fought = stage.fight(verdicts)
  const past = {
    winner: winnerAfter(fought, before.winner),
    strength: bySide((side) => [...before.strength[side], (before.strength[side].at(-1) ?? 0) - fought.lost[side]]),
    worstFate: bySide((side) => worseFate(before.worstFate[side], fought.worstFate[side])),
  }
  if (!fought.next || past.strength.a.length > MOST_ROUNDS) return { chance, ...past }
  return forkOf({ chance, past, stage: fought.next(), verdicts: [] })
}

/** The side that has beaten every foe off the field, going by the tables. It only guides which branches are followed. */
export function victorOf({ stage, verdicts }: Branch): Side | undefined {
  const last = verdicts.at(-1)
  if (!last?.row || verdicts.length < stage.matchups.length) return undefined
  const drivesOff = stage.matchups.every((matchup, index) => {
    const verdict = itemAt(verdicts, index)
    if (!verdict.row || verdict.outcome !== last.outcome) return false
    const { fleet, isGarrison } = matchup[foeOf(verdict.outcome)]
    return !isGarrison && (isArmy(fleet) ? verdict.land : verdict.aerial).loser.fate !== 'stays'
  })
  return drivesOff ? last.outcome : undefined
}
