import type { CatalogueEntry } from '@shared/catalogue/entry'
import { fullNameOf, LIST_NAMES, type Listing } from '@shared/catalogue/listing'
import { READ } from '@shared/fleet/figures'
import type { Unit } from '@shared/fleet/unit'
import { InputError } from '@shared/input-error'
import type { SearchResult } from '@shared/ipc/fleet-calls'
import { splitCount } from '@shared/notation/counted-name'
import { keyOf, quoted } from '@shared/notation/text'
import { distance } from 'fastest-levenshtein'
import { catalogueEntries } from './entries'
import { finderOf, splitRiders, stemsOf } from './names'
import { isMount, withRiders } from './riders'

const LETTERS_PER_SLIP = 3
const LONGEST_QUERY = 200

/** The DM's designs, then the catalogue. */
export const listingsWith = (designs: readonly Unit[]): Listing[] => [
  ...designs.map((unit, index): Listing => ({
    id: `design-${index}`,
    list: 'designs',
    keywords: [],
    source: 'Your own design',
    estimated: [],
    unit,
  })),
  ...catalogueEntries(),
]

let findInCatalogue: ((name: string) => CatalogueEntry | undefined) | undefined

/** The entry with this id or name, in any case or plural, with or without a nation or list ("AD&D griffon"). */
export const findEntry = (name: string): CatalogueEntry | undefined =>
  (findInCatalogue ??= finderOf(catalogueEntries()))(name)

/** The only entry that has all these words in its name, as "broom" is the Broom of flying. */
function entryByShortName(name: string): CatalogueEntry | undefined {
  const stems = stemsOf(name)
  const found = catalogueEntries().filter(({ unit }) => stems.every((stem) => stemsOf(unit.name).includes(stem)))
  return found.length === 1 ? found[0] : undefined
}

/** As `findEntry`, but an unambiguous short name will do, and an unknown one is an error that suggests the nearest. */
export function entryNamed(name: string): CatalogueEntry {
  const entry = findEntry(name) ?? entryByShortName(name)
  if (entry) return entry
  const found = searcherOf(catalogueEntries())(name)
  throw new InputError(`${quoted(name)} is not in the catalogue${suggestionFrom(found)}`)
}

/** The end of a sentence about an unknown name, given what a search for it found. */
export function suggestionFrom(found: readonly Listing[]): string {
  const names = [...new Set(found.map(({ unit }) => unit.name))].slice(0, 3)
  return names.length > 0 ? `; did you mean ${names.join(' or ')}?` : ''
}

/** Searches for what was typed, less any count before or after it. A number that is part of a name is no count. */
export function searchWithCount(listings: readonly Listing[], typed: string): SearchResult {
  const isName = listings.some(({ unit }) => stemsOf(unit.name).join() === stemsOf(typed).join())
  const split = isName ? undefined : splitCount(typed)
  const isCountAlone = split?.name === ''
  const found = isCountAlone ? [] : searcherOf(listings)(split?.name ?? typed)
  return { count: split && READ.count(split.count), isCountAlone, listings: found }
}

/**
 * Search as you type: the listings that have every word begun, best first; failing that, mounts with the riders named;
 * and failing that, the nearest spellings.
 */
export function searcherOf(listings: readonly Listing[]): (query: string) => Listing[] {
  const indexed = listings.map((listing) => {
    const names = [listing.unit.name, fullNameOf(listing), ...listing.keywords]
    return {
      listing,
      name: stemsOf(listing.unit.name),
      words: stemsOf([...names, LIST_NAMES[listing.list]].join(' ')),
      spellings: names.map(keyOf),
    }
  })
  const find = finderOf(listings)
  type Indexed = (typeof indexed)[number]
  const lowestFirst = (score: (item: Indexed) => number): Listing[] =>
    indexed
      .map((item) => ({ listing: item.listing, score: score(item) }))
      .filter(({ score }) => score < Infinity)
      .sort((a, b) => a.score - b.score)
      .map(({ listing }) => listing)

  function matching(query: string): Listing[] {
    const [stems, key, exact] = [stemsOf(query), keyOf(query.slice(0, LONGEST_QUERY)), find(query)]
    const allBegun = (words: string[]): boolean => stems.every((stem) => words.some((word) => word.startsWith(stem)))
    return lowestFirst(({ listing, name, words, spellings }) => {
      if (listing === exact) return -1
      const holdsQuery = spellings.some((spelling) => spelling.includes(key))
      if (stems.length === 0) return holdsQuery ? 0 : Infinity
      if (allBegun(name)) return name.length === stems.length ? 0 : 1
      return allBegun(words) ? 2 : holdsQuery ? 3 : Infinity
    })
  }

  function nearest(query: string): Listing[] {
    const [stems, key] = [stemsOf(query), keyOf(query.slice(0, LONGEST_QUERY))]
    return lowestFirst(({ name, spellings }) => {
      const slips = Math.min(...spellings.map((spelling) => distance(key, spelling)))
      if (slips * LETTERS_PER_SLIP <= key.length) return slips
      // "Pegasus scout" is nearest to the pegasus.
      return name.length > 0 && name.every((word) => stems.includes(word)) ? key.length : Infinity
    })
  }

  function ridden(query: string, search: (mount: string) => Listing[]): Listing[] {
    const riders = splitRiders(query, true)
    if (!riders) return []
    return search(riders.mount).flatMap((mount) => (isMount(mount.unit) ? withRiders(mount, riders.kind) : []))
  }

  return (query) => {
    const found = [matching(query), ridden(query, matching)].find(({ length }) => length > 0)
    if (found) return found
    const misspeltMounts = ridden(query, nearest)
    return misspeltMounts.length > 0 ? misspeltMounts : nearest(query)
  }
}
