import { isArmy } from '@shared/army/army'
import { labelOfRow } from '@shared/battle/ruleset'
import type { BattleResult, SideResult } from '@shared/battle/result'
import { sum, term, type Breakdown } from '@shared/breakdown'
import type { Fleet } from '@shared/fleet/fleet'
import { bySide, foeOf, SIDES, type BySide } from '@shared/side'
import { once } from 'es-toolkit'
import type { Dice, RollKey } from '../dice/dice'
import { fleetAfter, unitLosses } from './apply-toll'
import type { Decided } from './assessment'
import { houseRuleOn, rowsByBook } from './by-the-book'
import { levelsOf } from './extra-casualties'
import { lossWorking } from './loss-working'
import type { Combatant, Matchup } from './matchup'
import { gapAround } from './results-table'
import { tollsOf, type Toll } from './toll'
import { countedRoll, judge, rollLeadOf, type Verdict } from './verdict'
import { ROD_OF_VICTORY } from '../rules/war-items'

export interface Battle {
  readonly result: BattleResult
  /** Worked out when first read. One round leaves victories and routs alone; they are recorded when the engagement ends. */
  readonly after: BySide<Fleet>
}

export const rollForBattle = (dice: Dice, key: RollKey): BySide<number> =>
  bySide((side) => dice.roll(1, 100, [...key, side]))

function rulingsOn(matchup: Matchup, verdict: Verdict, tolls: BySide<Toll>): string | undefined {
  const { outcome, difference, row } = verdict
  if (outcome === 'no-combat') return undefined
  const isSpared = row && matchup[foeOf(outcome)].hasRodOfVictory && difference > ROD_OF_VICTORY.worstLoss
  const hasFleet = SIDES.some((side) => !isArmy(matchup[side].fleet))
  const gap = row && !isSpared && hasFleet && gapAround(difference, matchup.rules.tables.results)
  const holdsOut =
    row &&
    verdict.land.loser.fate === 'routs' &&
    matchup[foeOf(outcome)].isGarrison &&
    tolls[foeOf(outcome)].fate === 'stays'
  const rulings = [
    outcome === 'standoff' && 'A tie is a standoff, with no losses or fatigue.',
    isSpared && `The loser’s rod of victory holds the defeat to row ${labelOfRow(row)}.`,
    gap &&
      `The ${row === verdict.aerial ? '' : 'aerial '}table has no row for ${gap}, so row ${labelOfRow(verdict.aerial)} applies.`,
    holdsOut && 'A garrison ignores a rout, and is seriously fatigued.',
    SIDES.some((side) => matchup[side].withdraws && tolls[side].fate === 'stays') &&
      'A side that withdraws leaves the field, even if it won. That ends the engagement, and is no rout.',
  ].filter(Boolean)
  return rulings.length > 0 ? rulings.join(' ') : undefined
}

/** The die is shown as it fell, so what a rod adds to it is counted with the rating. */
function withRodOfVictory(combatant: Combatant, roll: number): Breakdown {
  const { modifiedBr, hasRodOfVictory, tactic } = combatant
  if (!hasRodOfVictory || tactic.noCombat) return modifiedBr
  const counted = countedRoll(combatant, roll)
  const rod = term(ROD_OF_VICTORY.name, counted - roll, { note: `the roll of ${roll} counts as ${counted}` })
  return sum(modifiedBr.label, [...(modifiedBr.terms ?? []), rod])
}

/** One round between two forces, with its losses carried down to single vessels and groups. */
export function resolveBattle(matchup: Matchup, rolls: BySide<number>, aftermath: Decided = {}): Battle {
  const rollLead = rollLeadOf(matchup, rolls)
  const [verdict, book] = [judge(matchup, rollLead), rowsByBook(matchup, rollLead)]
  const houseRule = houseRuleOn(matchup, verdict, book)
  const { outcome, difference, row } = verdict
  const mercy = row !== null && aftermath.mercy === true
  const tolls = tollsOf(matchup, verdict, aftermath)
  const lostCharacters = bySide((side) => aftermath.losses?.[side]?.lostCharacters)
  const after = bySide((side) => once(() => fleetAfter(matchup[side].fleet, tolls[side], lostCharacters[side])))

  const sides = bySide((side): SideResult => {
    const { fleet, pools } = matchup[side]
    const modifiedBr = withRodOfVictory(matchup[side], rolls[side])
    const toll = tolls[side]
    const { hullAssessed, hullBeforeLimit, hullLost, extraHitDice, peopleLost, fatigue, fate } = toll
    const { casualtiesBeforeLimit } = toll.land ?? {}
    const choices = aftermath.losses?.[side]
    return {
      name: fleet.name,
      ...(toll.land && { kind: 'army', casualties: toll.land.casualties, hexes: toll.land.hexes }),
      ...(casualtiesBeforeLimit !== undefined && { casualtiesBeforeLimit }),
      modifiedBr: modifiedBr.value,
      roll: outcome === 'no-combat' ? null : rolls[side],
      hullAssessed,
      ...(hullBeforeLimit !== undefined && { hullBeforeLimit }),
      hullLost,
      extraHitDice,
      hitDiceFallen: levelsOf(toll.fallen(), pools()),
      peopleLost,
      fatigue,
      fate,
      moved: (choices?.hull ?? choices?.fallen) !== undefined,
      units: unitLosses(toll, after[side], lostCharacters[side]),
      working: {
        br: modifiedBr,
        losses: row && book ? lossWorking(matchup, side, { ...verdict, book, won: side === outcome, mercy, toll }) : [],
      },
    }
  })
  return {
    result: {
      outcome,
      difference,
      row: row && labelOfRow(row),
      ...(row && isArmy(matchup.a.fleet) !== isArmy(matchup.b.fleet) && { aerialRow: labelOfRow(verdict.aerial) }),
      ruling: rulingsOn(matchup, verdict, tolls),
      ...(houseRule && { houseRule }),
      mercy,
      ...sides,
    },
    get after() {
      return bySide((side) => after[side]())
    },
  }
}
