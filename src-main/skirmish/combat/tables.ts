import { SAVES, type Save } from '@shared/fleet/skirmish-stats'
import { itemAt, recordBy } from '@shared/lists'
import type { HitDice } from '@shared/notation/hit-dice'
import { clamp } from '@shared/skirmish/geometry'

/** The most Hit Dice for THAC0 19, 18, 17 and so on down. */
const MONSTER_COLUMNS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 13, 15, 17, 19, 21, 23, 25, 35, Infinity]

/** By fighter level: 0, 1–3, 4–6 and so on to 34–36. */
const FIGHTER_THAC0 = [20, 19, 17, 15, 13, 11, 9, 7, 5, 3, 2, 2, 1]
const FIGHTER_SAVES: Record<Save, readonly number[]> = {
  poison: [14, 12, 10, 8, 6, 6, 5, 5, 4, 4, 3, 3, 2],
  wands: [15, 13, 11, 9, 7, 6, 6, 5, 5, 4, 4, 3, 2],
  paralysis: [16, 14, 12, 10, 8, 7, 6, 6, 5, 5, 4, 3, 2],
  breath: [17, 15, 13, 11, 9, 8, 7, 6, 5, 4, 3, 2, 2],
  spells: [17, 16, 14, 12, 10, 9, 8, 7, 6, 5, 4, 3, 2],
}

const MAGIC_BY_HIT_DICE = [
  { dice: 8, plus: 3, strikesAs: 3 },
  { dice: 6, plus: 2, strikesAs: 2 },
  { dice: 4, plus: 1, strikesAs: 1 },
]

const columnOf = (level: number): number => Math.ceil(Math.min(level, 36) / 3)

export const fighterThac0 = (level: number): number => itemAt(FIGHTER_THAC0, columnOf(level))

export const fighterSaves = (level: number): Record<Save, number> =>
  recordBy(SAVES, (save) => itemAt(FIGHTER_SAVES[save], columnOf(level)))

/** A plus on the Hit Dice counts as one more die. */
export const monsterThac0 = ({ dice, plus }: HitDice): number =>
  19 - MONSTER_COLUMNS.findIndex((most) => dice + (plus > 0 ? 1 : 0) <= most)

/** The magical weapon that a monster of this size strikes as. */
export const naturalMagic = ({ dice, plus }: HitDice): number =>
  MAGIC_BY_HIT_DICE.find((row) => dice > row.dice || (dice === row.dice && plus >= row.plus))?.strikesAs ?? 0

/** A 1 always misses and a 20 always hits. */
export const rollNeeded = (thac0: number, ac: number, bonus: number): number => clamp(thac0 - ac - bonus, 2, 20)

/** The chance that a d20 shows at least this. */
export const chanceOfRolling = (needed: number): number => clamp(21 - needed, 0, 20) / 20
