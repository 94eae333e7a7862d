import { isArmy } from '@shared/army/army'
import type { Fate } from '@shared/battle/result'
import { FATIGUES, type Fatigue } from '@shared/fleet/fleet'
import { sumOf } from '@shared/lists'
import { bySide, foeOf, type BySide, type Side } from '@shared/side'
import { once } from 'es-toolkit'
import { assessLoser, assessWinner, shipDamage, type Assessment, type Decided } from './assessment'
import type { Damage } from './damage'
import { exposedHeads, fallenByUnit, headsByLikeness, type Heads, type LikeHeads } from './extra-casualties'
import { assessArmy, headsOf, resistanceOfArmy, type LandCharge } from './land-assessment'
import type { Combatant, Matchup } from './matchup'
import { checkedFallen } from './moved-losses'
import type { DamagedUnit } from './ship-damage'
import type { Verdict } from './verdict'

/** What a verdict costs one side. The odds and a real battle both come from here. */
export interface Toll extends Omit<Assessment, 'damage'> {
  readonly damaged: readonly DamagedUnit[]
  readonly levelsAboard: number
  /** Worked out only if wanted, since the odds need no more than their number. */
  readonly fallen: () => Heads
  readonly hullLost: number
  readonly peopleLost: number
  readonly fatigue: Fatigue
  readonly fate: Fate
  /** An army's, whose aerial figures are all 0. */
  readonly land?: LandCharge
}

export const worseFatigue = (first: Fatigue, second: Fatigue): Fatigue =>
  FATIGUES.indexOf(first) > FATIGUES.indexOf(second) ? first : second

const fightersAmong = (people: readonly LikeHeads[]): number =>
  sumOf(people, ({ like, heads }) => (like.fights ? heads : 0))

function fateOf(damage: Damage, fallen: readonly LikeHeads[], byTable: Fate): Fate {
  if (!damage.hasSurvivors) return 'destroyed'
  if (byTable !== 'stays') return byTable
  return damage.hasFightingCreature || fightersAmong(damage.exposed) > fightersAmong(fallen) ? 'stays' : 'retreats'
}

function tableResult(verdict: Verdict, side: Side): { fatigue: Fatigue; fate: Fate } {
  if (!verdict.row) return { fatigue: 'none', fate: 'stays' }
  const { winner, loser } = verdict.aerial
  return side === verdict.outcome ? { fatigue: winner.fatigue, fate: 'stays' } : loser
}

const NOTHING_ALOFT = { damagePercent: 0, hullAssessed: 0, hullLost: 0, levelsAboard: 0, extraHitDice: 0, x: 0 }

/** Gives each fleet's assessment. The winner's follows from the loser's, which is worked out once. */
function fleetAssessor(matchup: Matchup, verdict: Verdict, decided: Decided): (side: Side) => Assessment {
  if (!verdict.row) return (side) => shipDamage(matchup, side, 0, decided.losses?.[side])
  const loser = matchup[foeOf(verdict.outcome)]
  const beaten = once(() => assessLoser(matchup, verdict, decided))
  return (side) => {
    if (side !== verdict.outcome) return beaten()
    const resistance = isArmy(loser.fleet)
      ? resistanceOfArmy(loser, verdict)
      : { x: beaten().x, limit: loser.rating.hull }
    return assessWinner(matchup, verdict, resistance, decided)
  }
}

function fleetToll(
  { fleet, pools }: Combatant,
  { damagePercent, hullAssessed, hullBeforeLimit, damage, extraHitDice, x }: Assessment,
  byTable: { fatigue: Fatigue; fate: Fate },
  movedFallen: Heads | undefined,
): Toll {
  const moved = movedFallen && checkedFallen(movedFallen, damage.units)
  const fallen = moved ? headsByLikeness(moved, pools()) : damage.fallenFor(extraHitDice)
  return {
    damagePercent,
    hullAssessed,
    hullBeforeLimit,
    extraHitDice,
    x,
    damaged: damage.units,
    levelsAboard: damage.levelsAboard,
    fallen: once(() => moved ?? fallenByUnit(fallen, exposedHeads(damage.units))),
    hullLost: damage.hullLost,
    peopleLost: damage.lostAboard + sumOf(fallen, ({ heads }) => heads),
    fatigue: worseFatigue(fleet.fatigue, byTable.fatigue),
    fate: fateOf(damage, fallen, byTable.fate),
  }
}

function armyToll(matchup: Matchup, side: Side, verdict: Verdict, decided: Decided): Toll {
  const { fallen, fatigue, ...assessed } = assessArmy(matchup, side, verdict, decided)
  return {
    ...NOTHING_ALOFT,
    ...assessed,
    fallen: () => fallen,
    peopleLost: headsOf(fallen),
    fatigue: worseFatigue(matchup[side].fleet.fatigue, fatigue),
  }
}

/** Each kind of force prices its own losses. */
export function tollsOf(matchup: Matchup, verdict: Verdict, decided: Decided = {}): BySide<Toll> {
  const assessFleet = fleetAssessor(matchup, verdict, decided)
  return bySide((side) =>
    isArmy(matchup[side].fleet)
      ? armyToll(matchup, side, verdict, decided)
      : fleetToll(matchup[side], assessFleet(side), tableResult(verdict, side), decided.losses?.[side]?.fallen),
  )
}
