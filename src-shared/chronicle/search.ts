import { dateOf, DAYS_IN_MONTH, DAYS_IN_YEAR, MONTHS, thyatianDate } from '../calendar'
import { itemAt } from '../lists'
import { perObject } from '../per-object'
import { summaryOf, titleOf, type Story } from './story'
import type { Told } from './told'

type Test = (story: Story<Told>) => boolean

/** Case, accents, apostrophes and the commas in a number make no difference to a search. */
const folded = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/[\u0300-\u036f'’]|,(?=\d{3})/g, '')
    .toLowerCase()

/** The words of an entry that its story's summary may leave out. */
function addWordsOf(entry: Told, words: Set<string>): void {
  if (entry.notes) words.add(entry.notes)
  for (const { name } of entry.forces) words.add(name)
  for (const { name } of entry.characters ?? []) words.add(name)
  if (entry.kind === 'encounter') words.add(entry.fact.encounter.name)
  if (entry.kind === 'battle' || entry.kind === 'skirmish')
    words.add(entry.fact.sideNames.a).add(entry.fact.sideNames.b)
  if (entry.kind === 'recovery') for (const news of entry.fact.news) if (news.kind === 'other') words.add(news.title)
}

function addMonthsOf({ date, lastDate }: Story<Told>, words: Set<string>): void {
  for (let day = date - (date % DAYS_IN_MONTH); day <= lastDate; day += DAYS_IN_MONTH) {
    const { year, month } = thyatianDate(day)
    words.add(`${itemAt(MONTHS, month - 1)} AC ${year}`)
  }
}

/** The first search words every story, so this makes as few lists as it can. */
const textOf = perObject((story: Story<Told>): string => {
  const words = new Set([story.topic, titleOf(story), summaryOf(story)])
  for (const entry of story.entries) addWordsOf(entry, words)
  addMonthsOf(story, words)
  return folded([...words].join('\n'))
})

/** Voyages and rests fill every day from their first to their last. */
const spansOf = ({ topic, date, lastDate, entries }: Story<Told>): [number, number][] =>
  topic === 'voyage' || topic === 'rest' ? [[date, lastDate]] : entries.map((entry) => [entry.date, entry.date])

/** With no year, that day of any year. */
function fallsOn(day: number, month: number, year: number | undefined): Test {
  const wanted = dateOf({ year: year ?? 0, month, day })
  const nextFrom = (first: number): number =>
    year === undefined ? wanted + Math.ceil((first - wanted) / DAYS_IN_YEAR) * DAYS_IN_YEAR : wanted
  return (story) => spansOf(story).some(([first, last]) => nextFrom(first) >= first && nextFrom(first) <= last)
}

/** A number must be the whole of one, and any other word may be part of one. */
function holds(word: string): Test {
  if (!/^\d+$/.test(word)) return (story) => textOf(story).includes(word)
  const whole = new RegExp(`(?<!\\d)${word}(?!\\d)`)
  return (story) => whole.test(textOf(story))
}

const DATE = /\b(\d{1,2})(?:st|nd|rd|th)?\s+([a-z]{3,})(?:,?\s+(?:ac\s*)?(\d{3,4})\b)?/g

/** Finds the stories that have every word of the text. A date in it is found on that day, or where it is written. */
export function searchFor(text: string): Test {
  const dates: Test[] = []
  const words = folded(text).replace(DATE, (phrase, day: string, name: string, year: string | undefined) => {
    const month = MONTHS.findIndex((one) => one.toLowerCase().startsWith(name)) + 1
    if (month === 0 || Number(day) < 1 || Number(day) > DAYS_IN_MONTH) return phrase
    const isThen = fallsOn(Number(day), month, year === undefined ? undefined : Number(year))
    const written = new RegExp(`(?<!\\d)${phrase}`)
    dates.push((story) => isThen(story) || written.test(textOf(story)))
    return ' '
  })
  const tests = [...dates, ...(words.match(/\S+/g) ?? []).map(holds)]
  return (story) => tests.every((test) => test(story))
}
