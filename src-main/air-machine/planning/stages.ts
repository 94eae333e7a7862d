// An engagement as a tree. A round's losses follow from its verdicts alone, so those are its only branches.
import { FATES, type Fate, type Outcome } from '@shared/battle/result'
import type { CampaignFleet } from '@shared/campaign/forces'
import type { Fleet } from '@shared/fleet/fleet'
import { itemAt, sumOf } from '@shared/lists'
import { bySide, type BySide } from '@shared/side'
import { fleetAfter } from '../apply-toll'
import { endsEngagement } from '../engagement'
import { matchContenders, type Matchup } from '../matchup'
import { countVerdicts, type CountedVerdict } from '../odds'
import { entrantsOf, pairFleets, type Entrant } from '../pairing'
import { regroup } from '../regroup'
import { outcomeOf } from '../round'
import { tollsOf, type Toll } from '../toll'
import type { Verdict } from '../verdict'
import { strengthLostBy, type Situation } from './situation'

/** An engagement between rounds. */
export interface Stage {
  /** Both of these have an item for each pairing. */
  readonly matchups: readonly Matchup[]
  readonly verdicts: readonly (readonly CountedVerdict[])[]
  /** The coming round by the rules of real play, with no mercy and with the same tactics and modifiers. */
  fight(verdicts: readonly Verdict[]): FoughtStage
}

export interface FoughtStage {
  readonly outcome: Outcome
  readonly lost: BySide<number>
  readonly worstFate: BySide<Fate>
  /** Null if the engagement has ended. */
  readonly next: (() => Stage) | null
}

export const worseFate = (first: Fate, second: Fate): Fate =>
  FATES.indexOf(first) > FATES.indexOf(second) ? first : second

/** The most units to keep in the fleets that are remembered, which bounds the memory that they take. */
const MOST_UNITS_KEPT = 20_000

/** Many branches leave a fleet in the same state. They share one object for it, which is rated and damaged once. */
class SharedFleets {
  private readonly entrants = new Map<Fleet, Entrant[]>()
  private readonly successors = new Map<Fleet, Map<string, Fleet>>()
  private unitsKept = 0

  readonly enter: typeof entrantsOf = (division, side, rules) => {
    if (division.parts.length > 1) return entrantsOf(division, side, rules)
    const entrants = this.entrants.get(division.parent) ?? entrantsOf(division, side, rules)
    this.entrants.set(division.parent, entrants)
    return entrants
  }

  after(fleet: Fleet, toll: Toll): Fleet {
    const { hullLost, peopleLost, extraHitDice, fatigue, land } = toll
    if (hullLost === 0 && peopleLost === 0 && fatigue === fleet.fatigue) return fleet
    const key = `${hullLost}/${peopleLost}/${extraHitDice}/${fatigue}/${land?.losesWounded}`
    const known = this.successors.get(fleet)?.get(key)
    if (known) return known
    this.makeRoomFor(fleet)
    const left = fleetAfter(fleet, toll)
    this.successors.set(fleet, (this.successors.get(fleet) ?? new Map<string, Fleet>()).set(key, left))
    return left
  }

  private makeRoomFor({ units }: Fleet): void {
    this.unitsKept += units.length
    if (this.unitsKept <= MOST_UNITS_KEPT) return
    this.entrants.clear()
    this.successors.clear()
    this.unitsKept = 0
  }
}

export function firstStage(situation: Situation): Stage {
  const shared = new SharedFleets()

  function stageOf(fleets: BySide<readonly CampaignFleet[]>, round: number): Stage {
    const paired = pairFleets({ ...situation, fleets }, shared.enter)
    const matchups = paired.pairings.map((pairing) => matchContenders(pairing, situation))

    function fight(verdicts: readonly Verdict[]): FoughtStage {
      const endings = matchups.map((matchup, index) => {
        const tolls = tollsOf(matchup, itemAt(verdicts, index))
        return bySide((side) => {
          const [{ fleet }, toll] = [matchup[side], tolls[side]]
          return { fate: toll.fate, lost: strengthLostBy(fleet, toll), left: () => shared.after(fleet, toll) }
        })
      })
      const [outcome, after] = [outcomeOf(verdicts), regroup(fleets, paired, endings, [round])]
      const staying = (): BySide<CampaignFleet[]> =>
        bySide((side) => after[side].filter(({ fate }) => fate === 'stays').map(({ left }) => left()))
      return {
        outcome,
        lost: bySide((side) => sumOf(endings, (ending) => ending[side].lost)),
        worstFate: bySide((side) => after[side].map(({ fate }) => fate).reduce(worseFate)),
        next: endsEngagement({ outcome, tactics: situation.tactics, after })
          ? null
          : () => stageOf(staying(), round + 1),
      }
    }
    return { matchups, verdicts: matchups.map(countVerdicts), fight }
  }
  return stageOf(situation.fleets, 1)
}
