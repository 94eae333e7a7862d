import { z } from 'zod'
import { itemAt } from './lists'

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
export const DAYS_IN_MONTH = 28
export const DAYS_IN_YEAR = DAYS_IN_MONTH * MONTHS.length
export const LAST_YEAR = 9999

/** A campaign date: days since 1 Nuwmont AC 0. */
export const dateSchema = z
  .int()
  .min(0)
  .max((LAST_YEAR + 1) * DAYS_IN_YEAR - 1)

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
