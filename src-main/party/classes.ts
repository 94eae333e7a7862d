// What a class gives at each level.
import book from '@resources/rules/classes.json'
import { CLASSES, type CharacterClass } from '@shared/fleet/character'
import { attackSchema, SAVES, type Attack, type Save } from '@shared/fleet/skirmish-stats'
import { itemAt, recordBy } from '@shared/lists'
import { validateResource } from '@shared/validate'
import { dropRightWhile } from 'es-toolkit'
import { z } from 'zod'
import type { HitPointDice } from './hit-points'

const NAME_LEVEL = 9

interface Row<Value> {
  readonly level: number
  readonly value: Value
}

/** Keyed by the lowest level that each row is for. */
const byLevel = <Value>(value: z.ZodType<Value>): z.ZodType<Row<Value>[], Record<string, unknown>> =>
  z
    .record(z.string().regex(/^\d+$/), value)
    .transform((rows) => Object.entries(rows).map(([level, value]) => ({ level: Number(level), value })))

const classSchema = z.strictObject({
  hitDie: z.int(),
  hpAfterNameLevel: z.int(),
  topLevel: z.int(),
  weapon: attackSchema,
  thac0: byLevel(z.int()),
  saves: byLevel(z.array(z.int()).length(SAVES.length)),
  slots: byLevel(z.array(z.int())).prefault({}),
  attacks: byLevel(z.int()).prefault({}),
})

const TABLES = validateResource(z.record(z.enum(CLASSES), classSchema), book)

/** At level 0, anyone is a normal man. */
const tablesOf = (name: CharacterClass, level: number): z.output<typeof classSchema> =>
  TABLES[level < 1 ? 'fighter' : name]

const rowAt = <Value>(rows: readonly Row<Value>[], level: number): Row<Value> | undefined =>
  rows.findLast((row) => row.level <= level)

const valueAt = <Value>(rows: readonly Row<Value>[], level: number): Value =>
  (rowAt(rows, Math.ceil(level)) ?? itemAt(rows, 0)).value

export const topLevelOf = (name: CharacterClass): number => TABLES[name].topLevel

export const usualWeaponOf = (name: CharacterClass): Attack => TABLES[name].weapon

export const thac0At = (name: CharacterClass, level: number): number => valueAt(tablesOf(name, level).thac0, level)

export function savesAt(name: CharacterClass, level: number): Record<Save, number> {
  const saves = valueAt(tablesOf(name, level).saves, level)
  return recordBy(SAVES, (save) => itemAt(saves, SAVES.indexOf(save)))
}

export const attacksAt = (name: CharacterClass, level: number): number => rowAt(TABLES[name].attacks, level)?.value ?? 1

export function hitDiceAt(name: CharacterClass, level: number): HitPointDice {
  const { hitDie, hpAfterNameLevel, topLevel } = tablesOf(name, level)
  // The fighter's table also serves crews and monsters, which have no top level.
  const counted = name === 'fighter' ? level : Math.min(level, topLevel)
  return {
    dice: Math.min(NAME_LEVEL, counted || 0.5),
    sides: hitDie,
    plus: hpAfterNameLevel * Math.max(0, counted - NAME_LEVEL),
  }
}

/** Ruling: between two rows of the table, each spell level grows evenly, rounded down. */
export function slotsAt(name: CharacterClass, level: number): number[] {
  const { slots } = TABLES[name]
  const [below, above] = [rowAt(slots, level), slots.find((row) => row.level > level)]
  if (!below || !above) return [...(below?.value ?? [])]
  const share = (level - below.level) / (above.level - below.level)
  const between = above.value.map((most, index) => {
    const least = below.value[index] ?? 0
    return least + Math.floor((most - least) * share)
  })
  return dropRightWhile(between, (count) => count === 0)
}
