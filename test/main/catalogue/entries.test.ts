import { catalogueEntries, catalogueEntry, catalogueWeapons } from '@main/catalogue/entries'
import { sumOf } from '@shared/lists'
import { expect, test } from 'vitest'

test('every entry has an id of its own, a class, a size and a manoeuvre row', () => {
  const entries = catalogueEntries()
  expect(new Set(entries.map(({ id }) => id)).size).toBe(entries.length)
  for (const { id, unit } of entries) {
    expect(Object.keys(unit.skirmish), id).toEqual(expect.arrayContaining(['class', 'size', 'manoeuvreRow']))
  }
})

test('every weapon carried without figures is in the catalogue, as the same kind of artillery', () => {
  const known = catalogueWeapons().map(({ name, artillery }) => ({ name, artillery }))
  const carried = catalogueEntries().flatMap(({ unit }) => unit.weapons ?? [])
  for (const { name, artillery, figures } of carried) if (!figures) expect(known).toContainEqual({ name, artillery })
})

test.each([
  ['alphatian-man-of-war', 595, 600],
  ['alphatian-sky-brigantine', 220, 150],
  ['alphatian-sky-schooner', 140, 90],
  ['alphatian-sky-sloop', 90, 70],
  ['heldannic-waffenadler', 90, 60],
  ['heldannic-adler', 90, 40],
  ['heldannic-sturmkondor', 120, 90],
  ['heldannic-uhuboot', 45, 20],
  ['thyatian-devil-ray', 400, 135],
])('%s has %i hull and %i aboard', (id, hull, aboard) => {
  const { unit } = catalogueEntry(id)
  expect([unit.hull, sumOf(unit.aboard, ({ count }) => count)]).toEqual([hull, aboard])
})
