import adnd from '@resources/catalogue/adnd.json'
import devices from '@resources/catalogue/devices.json'
import mystara from '@resources/catalogue/mystara.json'
import ships from '@resources/catalogue/ships.json'
import weapons from '@resources/catalogue/weapons.json'
import {
  CATALOGUE_LISTS,
  catalogueEntrySchema,
  catalogueWeaponSchema,
  type CatalogueEntry,
  type CatalogueList,
  type CatalogueWeapon,
} from '@shared/catalogue/entry'
import { InputError } from '@shared/input-error'
import { validate } from '@shared/validate'

const FILES: Record<CatalogueList, readonly object[]> = { ships, mystara, adnd, devices }

// Checked on first use, so that commands which need no catalogue start sooner.
let checkedEntries: readonly CatalogueEntry[] | undefined
let checkedWeapons: readonly CatalogueWeapon[] | undefined

export function catalogueEntries(): readonly CatalogueEntry[] {
  return (checkedEntries ??= CATALOGUE_LISTS.flatMap((list) =>
    FILES[list].map((entry) => validate(catalogueEntrySchema, { list, ...entry })),
  ))
}

export function catalogueWeapons(): readonly CatalogueWeapon[] {
  return (checkedWeapons ??= validate(catalogueWeaponSchema.array(), weapons))
}

export function catalogueEntry(id: string): CatalogueEntry {
  const entry = catalogueEntries().find((candidate) => candidate.id === id)
  if (!entry) throw new InputError(`The catalogue has no entry with the id "${id}"`)
  return entry
}
