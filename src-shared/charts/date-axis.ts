import { range } from 'd3'
import { DAYS_IN_MONTH, DAYS_IN_WEEK, DAYS_IN_YEAR, shortDate } from '../calendar'
import type { Axis } from './axes'

const MOST_TICKS = 6
const STRIDES = [
  ...[1, 2, DAYS_IN_WEEK, 2 * DAYS_IN_WEEK],
  ...[1, 2, 3, 6].map((months) => months * DAYS_IN_MONTH),
  ...[1, 2, 5, 10, 20, 50, 100, 500, 2000].map((years) => years * DAYS_IN_YEAR),
]

/** An axis of campaign dates, ticked at whole days, weeks, months or years. */
export function dateAxis(first: number, last: number): Axis {
  const stride = STRIDES.find((days) => (last - first) / days < MOST_TICKS) ?? last - first
  return {
    label: 'Campaign date',
    domain: [first, Math.max(last, first + 1)],
    ticks: range(Math.ceil(first / stride) * stride, Math.floor(last) + 1, stride),
    format: (date) => shortDate(Math.floor(date), stride < DAYS_IN_MONTH ? 'day' : 'year'),
  }
}
