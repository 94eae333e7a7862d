import { labelOfRow } from '@shared/battle/ruleset'
import { DICE_PAIRS, type Cost, type Odds, type OddsBand, type Prospect } from '@shared/battle/odds'
import type { Fate, Outcome } from '@shared/battle/result'
import { itemAt, sumOf } from '@shared/lists'
import { bySide, type BySide, type Side } from '@shared/side'
import { memoize } from 'es-toolkit'
import type { Matchup } from './matchup'
import { tollsOf, type Toll } from './toll'
import { countedRoll, DIE, judge, keyOfVerdict, leewayOf, type Verdict } from './verdict'

export type TollFinder = (matchup: Matchup, verdict: Verdict) => BySide<Toll>

export interface CountedVerdict {
  readonly verdict: Verdict
  readonly pairs: number
}

const LEAST_LEAD = 1 - DIE

/** From the least lead to the greatest. With plain dice it is 100 − |lead|. */
function pairsByLead({ a, b }: Matchup): number[] {
  const pairs = Array.from({ length: 2 * DIE - 1 }, (_, place) => DIE - Math.abs(place + LEAST_LEAD))
  if (!a.hasRodOfVictory && !b.hasRodOfVictory) return pairs
  pairs.fill(0)
  for (let rollA = 1; rollA <= DIE; rollA++) {
    for (let rollB = 1; rollB <= DIE; rollB++) {
      const place = countedRoll(a, rollA) - countedRoll(b, rollB) - LEAST_LEAD
      pairs[place] = itemAt(pairs, place) + 1
    }
  }
  return pairs
}

/** By lead, from the least: how many of the dice pairs give less. Only a rod of victory changes it. */
const pairsBelow = memoize(
  (matchup: Matchup): number[] => {
    let total = 0
    return [0, ...pairsByLead(matchup).map((pairs) => (total += pairs))]
  },
  { getCacheKey: ({ a, b }) => `${a.hasRodOfVictory}/${b.hasRodOfVictory}` },
)

/** Only the difference of the two dice matters, and one verdict serves a whole row of differences. */
export function countVerdicts(matchup: Matchup): CountedVerdict[] {
  const counted: { verdict: Verdict; pairs: number }[] = []
  const below = pairsBelow(matchup)
  for (let lead = LEAST_LEAD, next; lead < DIE; lead = next) {
    const verdict = judge(matchup, lead)
    next = Math.min(DIE, lead + 1 + leewayOf(verdict))
    const pairs = itemAt(below, next - LEAST_LEAD) - itemAt(below, lead - LEAST_LEAD)
    const last = counted.at(-1)
    if (last && keyOfVerdict(matchup, last.verdict) === keyOfVerdict(matchup, verdict)) last.pairs += pairs
    else if (pairs > 0) counted.push({ verdict, pairs })
  }
  return counted
}

function bandOf({ verdict, pairs }: CountedVerdict, tolls: BySide<Toll>): OddsBand {
  const costs = bySide((side) => {
    const { hullLost, peopleLost, extraHitDice, fate } = tolls[side]
    return { hullLost, peopleLost, extraHitDice, fate }
  })
  return { outcome: verdict.outcome, row: verdict.row && labelOfRow(verdict.row), pairs, ...costs }
}

function prospectOf(bands: readonly OddsBand[], side: Side): Prospect {
  const mean = (cost: keyof Cost): number => sumOf(bands, (band) => band.pairs * band[side][cost]) / DICE_PAIRS
  const fates: Record<Fate, number> = { stays: 0, retreats: 0, routs: 0, surrenders: 0, destroyed: 0 }
  for (const band of bands) fates[band[side].fate] += band.pairs
  return { hullLost: mean('hullLost'), peopleLost: mean('peopleLost'), extraHitDice: mean('extraHitDice'), fates }
}

/** The exact odds and expected losses over all 10,000 dice pairs, without mercy. */
export function oddsOf(matchup: Matchup, tollsFor: TollFinder = tollsOf): Odds {
  const bands = countVerdicts(matchup).map((counted) => bandOf(counted, tollsFor(matchup, counted.verdict)))
  const pairsFor = (wanted: Outcome): number => sumOf(bands, ({ outcome, pairs }) => (outcome === wanted ? pairs : 0))
  return {
    ...bySide(pairsFor),
    standoff: pairsFor('standoff'),
    noCombat: pairsFor('no-combat'),
    expected: bySide((side) => prospectOf(bands, side)),
    bands,
  }
}
