// What the land table charges an army.
import { isArmy } from '@shared/army/army'
import type { Fate } from '@shared/battle/result'
import type { Fatigue } from '@shared/fleet/fleet'
import type { Vessel } from '@shared/fleet/unit'
import { itemAt, sumOf } from '@shared/lists'
import { foeOf, type Side } from '@shared/side'
import { apportionByWeight } from './apportion'
import { afterTactics, percentOf, type Decided, type Resistance } from './assessment'
import type { Damage } from './damage'
import { exposedHeads, levelsOf, type Heads } from './extra-casualties'
import type { Combatant, Matchup } from './matchup'
import { checkedFallen, checkedHull } from './moved-losses'
import type { DamagedUnit } from './ship-damage'
import type { Verdict, Victory } from './verdict'

export interface LandCharge {
  /** After tactics, walls and mercy. */
  readonly percent: number
  readonly casualties: number
  /** Set where the limit on the winner's losses lowered `casualties`. */
  readonly casualtiesBeforeLimit?: number
  readonly hexes: number
  /** It left the field, and was shown no mercy. */
  readonly losesWounded: boolean
}

export interface LandAssessment {
  readonly land: LandCharge
  readonly damaged: readonly DamagedUnit[]
  readonly fallen: Heads
  readonly fatigue: Fatigue
  readonly fate: Fate
}

const UNSCATHED = { casualties: 0, fatigue: 'none', fate: 'stays', hexes: 0 } as const

export const headsOf = (heads: Heads): number => sumOf(heads, (groups) => sumOf(groups, Number))

/** With no hull to lose, its companies as they stand. */
const standing = (army: Combatant): Damage => army.damageBy(0)

/** Its last fighters are among the fallen, so only its characters and those wounded earlier are lost with it. */
function wipedOut(company: DamagedUnit): DamagedUnit {
  const emptied = (vessel: Vessel): Vessel => ({
    ...vessel,
    dead: company.unit.aboard.map(({ count }, group) => count - (vessel.wounded[group] ?? 0)),
  })
  return { ...company, survivors: [], destroyed: company.survivors.map(emptied) }
}

/** In proportion to each group's numbers. */
function spread(casualties: number, exposed: Heads): Heads {
  const shares = apportionByWeight(casualties, exposed.flat())
  let next = 0
  return exposed.map((groups) => groups.map(() => itemAt(shares, next++)))
}

const percentFor = (army: Combatant, byTable: number): number => afterTactics(army, byTable) / (army.isGarrison ? 2 : 1)

/** Ruling: under the house rule, a winning army loses at most one fighter for each Hit Die or hull point of the loser. */
function mostCasualties(matchup: Matchup, side: Side, { outcome }: Verdict): number {
  if (outcome !== side || matchup.rules.winnerDamage !== 'limited') return Infinity
  const loser = matchup[foeOf(side)]
  return isArmy(loser.fleet) ? standing(loser).levelsAboard : loser.rating.hull
}

export function assessArmy(matchup: Matchup, side: Side, verdict: Verdict, decided: Decided): LandAssessment {
  const army = matchup[side]
  const { hull: movedHull, fallen: moved } = decided.losses?.[side] ?? {}
  if (movedHull) checkedHull(movedHull, army.fleet.units)
  const cell = verdict.row ? verdict.land[side === verdict.outcome ? 'winner' : 'loser'] : UNSCATHED
  const isSpared = decided.mercy === true && verdict.outcome === foeOf(side)
  const percent = verdict.row ? percentFor(army, cell.casualties) / (isSpared ? 2 : 1) : 0
  const byTable = percentOf(army.rating.fighters, percent)
  const casualties = Math.min(byTable, mostCasualties(matchup, side, verdict))

  const companies = standing(army).units
  const fallen = moved ? checkedFallen(moved, companies) : spread(casualties, exposedHeads(companies))
  const isDestroyed = headsOf(fallen) === army.rating.fighters
  const fate = isDestroyed ? 'destroyed' : army.isGarrison ? 'stays' : cell.fate
  const leaves = fate !== 'stays' || (army.withdraws && !army.isGarrison)
  const hexes = army.isGarrison || isDestroyed || (fate === 'stays' && army.withdraws) ? 0 : cell.hexes
  return {
    land: {
      percent,
      casualties,
      ...(byTable > casualties && { casualtiesBeforeLimit: byTable }),
      hexes,
      losesWounded: isDestroyed || (leaves && !isSpared),
    },
    damaged: isDestroyed ? companies.map(wipedOut) : companies,
    fallen,
    fatigue: cell.fatigue,
    fate,
  }
}

/** Ruling: a beaten army's Hit Dice stand for hull, and x is taken from those that it has left, before mercy. */
export function resistanceOfArmy(army: Combatant, { land, aerial }: Victory): Resistance {
  const exposed = exposedHeads(standing(army).units)
  const fallen = spread(percentOf(army.rating.fighters, percentFor(army, land.loser.casualties)), exposed)
  const levels = standing(army).levelsAboard
  return { x: percentOf(levels - levelsOf(fallen, army.pools()), aerial.loser.extraCasualties), limit: levels }
}
