import { formatNumber } from '@shared/wording'
import { expect, it } from 'vitest'

it('writes whole numbers as Intl does', () => {
  const plain = new Intl.NumberFormat('en-GB')
  for (const value of [0, 7, 999, 1000, 1007, 1040, 20_000, 999_999, 1_000_000, 12_345_678])
    expect(formatNumber(value)).toBe(plain.format(value))
  expect([-1040, 1040.256].map(formatNumber)).toEqual(['−1,040', '1,040.26'])
})
