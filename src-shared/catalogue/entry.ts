import { z } from 'zod'
import { ARTILLERY, weaponFiguresSchema } from '../fleet/armament'
import { unitSchema } from '../fleet/unit'
import { idSchema, nameSchema } from '../validate'

/** Where a name is in two lists, the bare name means the earlier. */
export const CATALOGUE_LISTS = ['ships', 'mystara', 'adnd', 'devices'] as const
export type CatalogueList = (typeof CATALOGUE_LISTS)[number]

export const CATALOGUE_LIST_NAMES: Record<CatalogueList, string> = {
  ships: 'Skyships',
  mystara: 'Mystara creatures',
  adnd: 'AD&D creatures',
  devices: 'Spells and devices',
}

const provenance = {
  /** Where the figures come from. */
  source: nameSchema,
  /** The figures that the source lacks, and that we estimated. */
  estimated: z.array(nameSchema).default([]),
}

/** One ship, creature or flying device, ready for both mass battles and skirmishes. */
export const catalogueEntrySchema = z.strictObject({
  id: idSchema,
  list: z.enum(CATALOGUE_LISTS),
  /** An adjective, such as "Heldannic", that the unit's name leaves out. */
  nation: nameSchema.optional(),
  /** Other words that a search finds it by. */
  keywords: z.array(nameSchema).default([]),
  ...provenance,
  unit: unitSchema,
})
export type CatalogueEntry = z.output<typeof catalogueEntrySchema>

/** A gun, missile weapon, spell or wand that units and characters can carry by name. */
export const catalogueWeaponSchema = z.strictObject({
  name: nameSchema,
  artillery: z.enum(ARTILLERY),
  ...provenance,
  figures: weaponFiguresSchema,
})
export type CatalogueWeapon = z.output<typeof catalogueWeaponSchema>
