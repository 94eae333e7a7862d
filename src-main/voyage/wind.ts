import { itemAt } from '@shared/lists'
import type { Plan } from '@shared/voyage/plan'
import type { Voyage } from '@shared/voyage/voyage'
import { FORCES, type Direction, type Force, type Wind } from '@shared/voyage/weather'
import type { Dice, RollKey } from '../dice/dice'

/** The base for which the table's movement points are printed. */
export const TABLE_BASE = 72

interface WindRow extends Record<Direction, number> {
  readonly mph: readonly [least: number, most: number]
  /** A flyer takes a point of damage each time that so many minutes pass. */
  readonly minutesPerPoint: number
}

/** A light breeze does give more across the course than from behind: it is kept as printed. */
// prettier-ignore
export const WIND_TABLE: Record<Force, WindRow> = {
  light:     { mph: [2, 7],    head: 66, cross: 84, tail: 72,  minutesPerPoint: Infinity },
  moderate:  { mph: [8, 18],   head: 60, cross: 78, tail: 84,  minutesPerPoint: Infinity },
  strong:    { mph: [19, 31],  head: 48, cross: 72, tail: 96,  minutesPerPoint: Infinity },
  gale:      { mph: [32, 54],  head: 24, cross: 48, tail: 108, minutesPerPoint: 60 },
  storm:     { mph: [55, 72],  head: 12, cross: 24, tail: 120, minutesPerPoint: 10 },
  hurricane: { mph: [73, 176], head: 6,  cross: 12, tail: 132, minutesPerPoint: 1 },
}

// prettier-ignore
const FORCE_BY_D12: readonly Force[] = [
  'light', 'light', 'moderate', 'moderate', 'moderate', 'strong', 'strong', 'strong', 'gale', 'gale', 'storm', 'storm',
]
const DIRECTION_BY_D4: readonly Direction[] = ['head', 'cross', 'cross', 'tail']

export const isAtLeast = (force: Force, threshold: Force): boolean => FORCES.indexOf(force) >= FORCES.indexOf(threshold)
export const isRough = (force: Force | undefined): boolean => force !== undefined && isAtLeast(force, 'gale')

/** A 12 is a hurricane after a day of gale or worse, and otherwise a storm. */
export const forceOf = (d12: number, afterRoughDay: boolean): Force =>
  d12 === 12 && afterRoughDay ? 'hurricane' : itemAt(FORCE_BY_D12, d12 - 1)

/** The wind of the last day flown, if that was this date. Days in camp have none, so they break a run of gales. */
export function forceOn({ days }: Pick<Voyage, 'days'>, date: number): Force | undefined {
  const last = days.at(-1)
  return last?.date === date ? last.wind.force : undefined
}

function windOf(mode: Plan['wind'], d12: number, d4: number, afterRoughDay: boolean): Wind {
  if (typeof mode === 'object') return mode
  const force = mode === 'simplified' ? 'strong' : forceOf(d12, afterRoughDay)
  return { force, direction: itemAt(DIRECTION_BY_D4, d4 - 1) }
}

export const rollWind = (mode: Plan['wind'], yesterday: Force | undefined, dice: Dice, key: RollKey): Wind =>
  windOf(mode, dice.roll(1, 12, [...key, 'force']), dice.roll(1, 4, [...key, 'direction']), isRough(yesterday))

/** The wind for each of the 48 equally likely throws of a d12 and a d4. */
export const everyWind = (mode: Plan['wind'], afterRoughDay: boolean): Wind[] =>
  FORCE_BY_D12.flatMap((_, d12) => DIRECTION_BY_D4.map((_, d4) => windOf(mode, d12 + 1, d4 + 1, afterRoughDay)))

/** The middle of a force's range. */
export function mphOf(force: Force): number {
  const [least, most] = WIND_TABLE[force].mph
  return Math.round((least + most) / 2)
}
