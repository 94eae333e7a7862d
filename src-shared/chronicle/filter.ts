import { formatDate } from '../calendar'
import type { EntryHeader, EntryKind } from '../campaign/log-entry'

/** A part that is left out lets everything through. The dates are inclusive. */
export interface ChronicleFilter {
  readonly text?: string
  readonly kind?: EntryKind
  readonly fleetId?: string
  readonly from?: number
  readonly to?: number
}

/** Case, accents and the style of an apostrophe make no difference to a search. */
const folded = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/[\u0300-\u036f'’]/g, '')
    .toLowerCase()

const searchTexts = new WeakMap<EntryHeader, string>()

function searchTextOf(header: EntryHeader): string {
  let text = searchTexts.get(header)
  if (text === undefined) {
    const { kind, date, title, summary, notes, fleets } = header
    text = folded([kind, formatDate(date), title, summary, notes, ...fleets.map(({ name }) => name)].join(' '))
    searchTexts.set(header, text)
  }
  return text
}

/** The entries that pass the filter and hold every word of its text. */
export function filterEntries(
  headers: readonly EntryHeader[],
  { text = '', kind, fleetId, from = 0, to = Infinity }: ChronicleFilter,
): EntryHeader[] {
  const words = folded(text).match(/\S+/g) ?? []
  return headers.filter(
    (header) =>
      header.date >= from &&
      header.date <= to &&
      (kind === undefined || header.kind === kind) &&
      (fleetId === undefined || header.fleets.some(({ id }) => id === fleetId)) &&
      words.every((word) => searchTextOf(header).includes(word)),
  )
}

export const oldestFirst = (one: EntryHeader, other: EntryHeader): number => one.date - other.date || one.id - other.id
