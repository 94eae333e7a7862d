import { countOf, formatNumber } from '@shared/wording'
import { expect, it } from 'vitest'

it('writes whole numbers as Intl does', () => {
  const plain = new Intl.NumberFormat('en-GB')
  for (const value of [0, 7, 999, 1000, 1007, 1040, 20_000, 999_999, 1_000_000, 12_345_678])
    expect(formatNumber(value)).toBe(plain.format(value))
  expect([-1040, 1040.256].map(formatNumber)).toEqual(['−1,040', '1,040.26'])
})

it('rounds fractions as Intl does, halves included', () => {
  const plain = new Intl.NumberFormat('en-GB', { maximumFractionDigits: 2 })
  const thousandths = Array.from({ length: 3000 }, (_, index) => index / 1000)
  const values = [...thousandths, 1e-9, 1 / 3, 0.1 + 0.2, 999.995, 1_234_567.891, Infinity]
  expect(values.map(formatNumber)).toEqual(values.map(plain.format))
})

it('gives no sign to what rounds to nothing', () => {
  expect([-0, -0.004, -0.005].map(formatNumber)).toEqual(['0', '0', '−0.01'])
})

it('makes a noun agree with its count as shown', () => {
  const rounds = [0, 0.996, 1, 1.002, 1.01].map((count) => countOf(count, 'round'))
  expect(rounds).toEqual(['0 rounds', '1 round', '1 round', '1 round', '1.01 rounds'])
})
