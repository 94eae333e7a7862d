import { z } from 'zod'
import { InputError } from './input-error'
import { itemAt } from './lists'
import { countOf } from './wording'

export const MONTHS = [
  'Nuwmont',
  'Vatermont',
  'Thaumont',
  'Flaurmont',
  'Yarthmont',
  'Klarmont',
  'Felmont',
  'Fyrmont',
  'Ambyrmont',
  'Sviftmont',
  'Eirmont',
  'Kaldmont',
] as const
export const DAYS_IN_WEEK = 7
export const DAYS_IN_MONTH = 28
export const DAYS_IN_YEAR = DAYS_IN_MONTH * MONTHS.length
export const LAST_YEAR = 9999
export const LAST_DAY = (LAST_YEAR + 1) * DAYS_IN_YEAR - 1

/** A campaign date: days since 1 Nuwmont AC 0. */
export const dateSchema = z.int().min(0).max(LAST_DAY)

/** `month` and `day` count from 1. */
export interface ThyatianDate {
  readonly year: number
  readonly month: number
  readonly day: number
}

export const dateOf = ({ year, month, day }: ThyatianDate): number =>
  year * DAYS_IN_YEAR + (month - 1) * DAYS_IN_MONTH + day - 1

export const thyatianDate = (date: number): ThyatianDate => ({
  year: Math.floor(date / DAYS_IN_YEAR),
  month: Math.floor((date % DAYS_IN_YEAR) / DAYS_IN_MONTH) + 1,
  day: (date % DAYS_IN_MONTH) + 1,
})

export function formatDate(date: number): string {
  const { year, month, day } = thyatianDate(date)
  return `${day} ${itemAt(MONTHS, month - 1)} AC ${year}`
}

export const FIRST_DAY = dateOf({ year: 1000, month: 1, day: 1 })

/** Such as "3 Tha", or "Tha 1000" where the year matters more than the day. */
export function shortDate(date: number, detail: 'day' | 'year' = 'day'): string {
  const { year, month, day } = thyatianDate(date)
  const name = itemAt(MONTHS, month - 1).slice(0, 3)
  return detail === 'day' ? `${day} ${name}` : `${name} ${year}`
}

export const formatSpan = (first: number, last: number): string =>
  first === last ? formatDate(first) : `${formatDate(first)} to ${formatDate(last)}`

/** "3 Thaumont AC 1000", "Thaumont 3rd, 1000" or "3 tha". With no year, it is the year of `today`. */
export function readDate(text: string, today: number): number {
  const words = text.toLowerCase().match(/[a-z]{3,}/g) ?? []
  const months = MONTHS.filter((name) => words.some((word) => name.toLowerCase().startsWith(word)))
  const [day, year = thyatianDate(today).year, ...extra] = (text.match(/\d+/g) ?? []).map(Number)
  if (months.length !== 1 || day === undefined || extra.length > 0) {
    throw new InputError(`write a day, a Thyatian month and a year, such as ${formatDate(today)}`)
  }
  if (day < 1 || day > DAYS_IN_MONTH) throw new InputError(`a month has days 1 to ${DAYS_IN_MONTH}, not ${day}`)
  if (/\bbc\b|\s[-−]\d/i.test(text)) throw new InputError('the calendar begins with AC 0')
  if (year > LAST_YEAR) throw new InputError(`the calendar ends with AC ${LAST_YEAR}`)
  return dateOf({ year, month: MONTHS.indexOf(itemAt(months, 0)) + 1, day })
}

/** From the shortest to the longest. */
export const PERIODS = [
  { name: 'day', days: 1 },
  { name: 'week', days: DAYS_IN_WEEK },
  { name: 'month', days: DAYS_IN_MONTH },
  { name: 'year', days: DAYS_IN_YEAR },
] as const

/** In the longest period that divides it: "10 days", "2 weeks". */
export function formatDuration(days: number): string {
  const period = PERIODS.findLast((one) => days % one.days === 0) ?? PERIODS[0]
  return countOf(days / period.days, period.name)
}
