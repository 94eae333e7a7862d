import type { HouseRules } from '@shared/battle/house-rules'
import type { Ruleset } from '@shared/battle/ruleset'
import type { CampaignFleet } from '@shared/campaign/forces'
import type { Fleet } from '@shared/fleet/fleet'
import { sumOf } from '@shared/lists'
import { bySide, foeOf, SIDES, type BySide, type Side } from '@shared/side'
import { quickToRate } from './condense'
import { detach } from './detachments'
import { rateFleet } from './fleet-rating'
import { contenderOf, type Contender } from './matchup'
import { strengthOf } from './muster'

/** A whole fleet, or a part of one, looking for an opponent. */
export interface Entrant extends Contender {
  readonly key: string
  readonly side: Side
  readonly parent: CampaignFleet
}

export interface Pairing extends BySide<Entrant> {
  readonly chooser: Entrant
  readonly choices: readonly Entrant[]
}

export interface Pairings {
  readonly pairings: readonly Pairing[]
  readonly sittingOut: readonly Entrant[]
}

/** The fleets of both sides, before they pair off. */
export interface Lineup {
  readonly fleets: BySide<readonly CampaignFleet[]>
  readonly rules: Ruleset
  readonly opponents?: Readonly<Record<string, string>>
  /** Those of the campaign's fleets, which a part must not be given, since it may become one. */
  readonly takenNames?: readonly string[]
}

/** A fleet, whole or in parts. */
export interface Division {
  readonly parent: CampaignFleet
  parts: readonly Fleet[]
}

/** Splits whichever fleet leaves the largest parts, again and again, until there are enough or none can split. */
function divide(fleets: readonly CampaignFleet[], wanted: number, takenNames?: readonly string[]): Division[] {
  const divisions = fleets.map((parent): Division => ({ parent, parts: [parent] }))
  const nextPartSize = ({ parent, parts }: Division): number => strengthOf(parent).fighters / (parts.length + 1)
  const splittable = [...divisions]
  while (sumOf(divisions, ({ parts }) => parts.length) < wanted) {
    const division = splittable.sort((first, second) => nextPartSize(second) - nextPartSize(first)).shift()
    if (!division) break
    const parts = detach(division.parent, division.parts.length + 1, takenNames)
    if (!parts) continue
    division.parts = parts
    splittable.push(division)
  }
  return divisions
}

export function entrantsOf({ parent, parts }: Division, side: Side, rules: HouseRules): Entrant[] {
  const rating = rateFleet(quickToRate(parent), rules)
  return parts.map((part, index) => {
    // A part keeps its parent's BR, but counts only its own hull and fighters.
    const { hull, fighters } = strengthOf(quickToRate(part))
    return { ...contenderOf(part, rules, { ...rating, hull, fighters }), key: `${parent.id}/${index}`, side, parent }
  })
}

/** Fleets choose in descending order of BR: the opponent named for them if it is still free, or else the strongest. */
export function pairFleets({ fleets, rules, opponents = {}, takenNames }: Lineup, enter = entrantsOf): Pairings {
  let free = SIDES.flatMap((side) =>
    divide(fleets[side], fleets[foeOf(side)].length, takenNames).flatMap((division) => enter(division, side, rules)),
  ).sort((first, second) => second.rating.br - first.rating.br)

  const pairings: Pairing[] = []
  for (let [chooser] = free; chooser; [chooser] = free) {
    const own = chooser
    const choices = free.filter(({ side }) => side !== own.side)
    const chosen = choices.find(({ key }) => key === opponents[own.key]) ?? choices[0]
    if (!chosen) break
    pairings.push({ ...bySide((side) => (side === own.side ? own : chosen)), chooser, choices })
    free = free.filter((entrant) => entrant !== own && entrant !== chosen)
  }
  return { pairings, sittingOut: free }
}
