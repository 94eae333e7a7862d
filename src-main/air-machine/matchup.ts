import { isArmy } from '@shared/army/army'
import type { Ground } from '@shared/battle/ground'
import type { HouseRules } from '@shared/battle/house-rules'
import type { Modifier } from '@shared/battle/modifier'
import type { FleetRating } from '@shared/battle/rating'
import type { Ruleset, RuleTables, TacticEffect } from '@shared/battle/ruleset'
import { withdraws, type Tactics } from '@shared/battle/tactic'
import { sum, tableTerm, type Breakdown } from '@shared/breakdown'
import type { Fleet } from '@shared/fleet/fleet'
import { bySide, foeOf, type BySide, type Side } from '@shared/side'
import { capitalise, formatNumber } from '@shared/wording'
import { memoize, once } from 'es-toolkit'
import { groundModifiers } from '../war-machine/ground-modifiers'
import { chosenModifiers } from '../war-machine/modifiers'
import { outclasses } from '../war-machine/troop-class'
import { troopRatioBonus } from '../war-machine/troop-ratio'
import { quickToRate } from './condense'
import { damageOf, type Damage } from './damage'
import { rateFleet } from './fleet-rating'
import { flightMeans, type FlightMeans } from './flight-means'
import { footingOf, isGarrison } from './footing'
import { poolsOf, type Pool } from './pools'
import { damageUnits, shareShipDamage } from './ship-damage'
import { BOOK_TABLES } from '../rules/ruleset'
import { carries, ROD_OF_VICTORY } from '../rules/war-items'

/** Everything about a fleet that does not depend on its foe. */
export interface Contender {
  readonly fleet: Fleet
  readonly rating: FleetRating
  readonly means: FlightMeans
  readonly hasRodOfVictory: boolean
  /** Worked out when first wanted, since the chance of winning does not need them. */
  readonly pools: () => readonly Pool[]
  /** What losing so much hull does to it. Many verdicts and tactics cost the same hull, so each is worked out once. */
  readonly damageBy: (hull: number) => Damage
}

export interface Conditions {
  readonly rules: Ruleset
  readonly modifiers?: Partial<BySide<readonly Modifier[]>>
  readonly tactics?: Tactics
  readonly ground?: Ground
}

export interface Combatant extends Contender {
  readonly modifiedBr: Breakdown
  readonly tactic: TacticEffect
  readonly tacticByBook: TacticEffect
  readonly withdraws: boolean
  readonly isGarrison: boolean
}

/** Two forces with every modifier worked out, waiting for the dice. */
export interface Matchup extends BySide<Combatant> {
  readonly rules: Ruleset
}

const NO_EFFECT: TacticEffect = { br: 0, shipDamage: 0, noCombat: false }
const FLIGHT_ADVANTAGES = [
  { figure: 'mf', label: 'Higher mean MF' },
  { figure: 'airSpeed', label: 'Higher mean air speed' },
  {
    figure: 'quality',
    label: 'Higher mean quality',
    ruling: 'Quality counts when both fleets have it, over the units that do.',
  },
] as const

const FLEET_CLASS = 'A fleet’s troop class is that of the mean of its crew and marine BFRs.'
const ALOFT = 'A fleet is always higher than an army. MF, air speed and quality do not count between them.'
const GARRISON_COUNTS = 4

export function contenderOf(fleet: Fleet, rules: HouseRules, rating = rateFleet(fleet, rules)): Contender {
  const pools = once(() => poolsOf(fleet.units))
  const damageBy = memoize((hull: number) => {
    const byUnit = shareShipDamage(hull, pools(), rules.shipDamage)
    return damageOf(damageUnits(byUnit, pools(), rules.shipDamage), pools())
  })
  const { units } = quickToRate(fleet)
  return {
    fleet,
    rating,
    means: flightMeans(units, rules),
    hasRodOfVictory: carries(units, ROD_OF_VICTORY),
    pools,
    damageBy,
  }
}

const against = (own: number, foe: number): string => `${formatNumber(own)} against ${formatNumber(foe)}`

function flightAdvantages(own: FlightMeans, foe: FlightMeans, { tables }: Ruleset): Breakdown[] {
  return FLIGHT_ADVANTAGES.flatMap(({ figure, label, ...remarks }) => {
    const [mine, theirs] = [own[figure], foe[figure]]
    if (!mine || !theirs || mine.lte(theirs)) return []
    const note = against(mine.valueOf(), theirs.valueOf())
    return tableTerm(label, tables.advantages[figure], BOOK_TABLES.advantages[figure], { note, ...remarks })
  })
}

type Placed = Contender & Pick<Combatant, 'isGarrison'>

/** An army has no hull to count. */
function ratioTerm(own: Placed, foe: Placed, { troopRatio, tables }: Ruleset): Breakdown {
  const measure = isArmy(own.fleet) || isArmy(foe.fleet) ? 'fighters' : troopRatio
  const sizeOf = ({ rating, isGarrison }: Placed): number => rating[measure] * (isGarrison ? GARRISON_COUNTS : 1)
  const [size, foeSize] = [sizeOf(own), sizeOf(foe)]
  const walls = own.isGarrison || foe.isGarrison ? `, counting the garrison ${GARRISON_COUNTS} times` : ''
  const bonusBy = ({ ratios }: RuleTables): number => troopRatioBonus(size, foeSize, ratios)
  return tableTerm('Troop ratio', bonusBy(tables), bonusBy(BOOK_TABLES), {
    note: `${measure}: ${against(size, foeSize)}${walls}`,
  })
}

function forceModifiers(own: Placed, foe: Placed, rules: Ruleset): Breakdown[] {
  const [troopClass, foeClass] = [own.rating.troopClass, foe.rating.troopClass]
  const armies = [own, foe].filter(({ fleet }) => isArmy(fleet)).length
  const { fatigue } = own.fleet
  const classBonusBy = ({ advantages }: RuleTables): number =>
    outclasses(troopClass, foeClass) ? advantages.troopClass : 0
  return [
    ...(armies === 0 ? flightAdvantages(own.means, foe.means, rules) : []),
    ratioTerm(own, foe, rules),
    tableTerm('Higher troop class', classBonusBy(rules.tables), classBonusBy(BOOK_TABLES), {
      note: `${troopClass} against ${foeClass}`,
      ...(armies < 2 && { ruling: FLEET_CLASS }),
    }),
    tableTerm(`${capitalise(fatigue)} fatigue`, rules.tables.fatigue[fatigue], BOOK_TABLES.fatigue[fatigue]),
  ].filter(({ value, houseRule }) => value !== 0 || houseRule)
}

/** Between a fleet and an army, which is higher is not the DM's to choose. Only such a fleet can be out of reach. */
function circumstances(own: Fleet, foe: Fleet, chosen: readonly Modifier[], { tables }: Ruleset): Breakdown[] {
  const isMixed = isArmy(own) !== isArmy(foe)
  const isAloft = isMixed && !isArmy(own)
  const height = isAloft ? chosenModifiers(['higher'], tables.modifiers) : []
  const others = chosen.filter((one) => (one === 'higher' ? !isMixed : one !== 'out-of-reach' || isAloft))
  return [...height.map((higher) => ({ ...higher, ruling: ALOFT })), ...chosenModifiers(others, tables.modifiers)]
}

function groundTerms(side: Side, { a, b }: BySide<Contender>, ground: Ground | undefined, rules: Ruleset): Breakdown[] {
  if (!ground || !(isArmy(a.fleet) || isArmy(b.fleet))) return []
  const footings = { a: footingOf(a.fleet, 'a', ground), b: footingOf(b.fleet, 'b', ground) }
  return groundModifiers(footings[side], footings[foeOf(side)], ground, rules.tables.ground)
}

export function matchContenders(contenders: BySide<Contender>, conditions: Conditions): Matchup {
  const { rules, modifiers, tactics, ground } = conditions
  const placed = bySide((side) => ({
    ...contenders[side],
    isGarrison: isGarrison(contenders[side].fleet, side, ground),
  }))
  const sides = bySide((side): Combatant => {
    const foe = foeOf(side)
    const own = placed[side]
    const tacticBy = (tables: RuleTables): TacticEffect =>
      tactics ? tables.tactics[tactics[side]][tactics[foe]] : NO_EFFECT
    const [tactic, tacticByBook] = [tacticBy(rules.tables), tacticBy(BOOK_TABLES)]
    const modifiedBr = sum('Modified BR', [
      own.rating.working,
      ...forceModifiers(own, placed[foe], rules),
      ...groundTerms(side, contenders, ground, rules),
      ...circumstances(own.fleet, placed[foe].fleet, modifiers?.[side] ?? [], rules),
      ...(tactics ? [tableTerm(`Tactic: ${tactics[side]} against ${tactics[foe]}`, tactic.br, tacticByBook.br)] : []),
    ])
    return { ...own, modifiedBr, tactic, tacticByBook, withdraws: withdraws(tactics, side) }
  })
  return { rules, ...sides }
}

export const matchFleets = (fleets: BySide<Fleet>, conditions: Conditions): Matchup =>
  matchContenders(
    bySide((side) => contenderOf(fleets[side], conditions.rules)),
    conditions,
  )
