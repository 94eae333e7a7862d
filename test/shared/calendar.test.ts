import { dateOf, FIRST_DAY, formatDate, formatDuration, LAST_DAY, readDate, thyatianDate } from '@shared/calendar'
import fc from 'fast-check'
import { expect, test } from 'vitest'

test.each([
  [0, '1 Nuwmont AC 1000'],
  [27, '28 Nuwmont AC 1000'],
  [28, '1 Vatermont AC 1000'],
  [335, '28 Kaldmont AC 1000'],
  [336, '1 Nuwmont AC 1001'],
  [-1, '28 Kaldmont AC 999'],
  [3360 + 8 * 28 + 14, '15 Ambyrmont AC 1010'],
])('%i days from the first is %s', (days, written) => {
  expect(formatDate(FIRST_DAY + days)).toBe(written)
})

test('the months come in order', () => {
  const months = Array.from({ length: 12 }, (_, month) => formatDate(28 * month).split(' ')[1])
  expect(months.join(' ')).toBe(
    'Nuwmont Vatermont Thaumont Flaurmont Yarthmont Klarmont Felmont Fyrmont Ambyrmont Sviftmont Eirmont Kaldmont',
  )
})

test('every date survives being split and being written', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: LAST_DAY }), (date) => {
      expect(dateOf(thyatianDate(date))).toBe(date)
      expect(readDate(formatDate(date), FIRST_DAY)).toBe(date)
    }),
  )
})

test.each(['3 Thaumont 1000', 'thaumont 3rd, AC 1000', ' 3 tha ', '3rd of THAUMONT', 'the 3rd of Thaumont 1000 AC'])(
  'reads "%s"',
  (text) => expect(readDate(text, FIRST_DAY)).toBe(FIRST_DAY + 58),
)

test.each([
  ['29 Nuwmont', 'days 1 to 28, not 29'],
  ['0 Nuwmont', 'days 1 to 28, not 0'],
  ['3 March 1000', 'a Thyatian month'],
  ['3/4/1000', 'a Thyatian month'],
  ['1 Nuwmont 10000', 'ends with AC 9999'],
  ['1 Nuwmont 500 BC', 'begins with AC 0'],
  ['1 Nuwmont -500', 'begins with AC 0'],
])('refuses "%s"', (text, message) => expect(() => readDate(text, FIRST_DAY)).toThrow(message))

test('a duration is given in the longest period that fits', () => {
  expect([1, 10, 14, 84, 672].map(formatDuration)).toEqual(['1 day', '10 days', '2 weeks', '3 months', '2 years'])
})
