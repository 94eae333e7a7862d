import { seededDice, withTypedRolls } from '@main/dice/dice'
import { expect, test } from 'vitest'

const rolls = (dice, length, sides = 100) => Array.from({ length }, (_, round) => dice.roll(1, sides, [round, 'a']))

test('a roll follows from the seed and its key alone', () => {
  expect(rolls(seededDice('x'), 20)).toEqual(rolls(seededDice('x'), 20))
  expect(rolls(seededDice('x'), 20)).not.toEqual(rolls(seededDice('y'), 20))
  expect(seededDice('x').roll(1, 100, [19, 'a'])).toBe(rolls(seededDice('x'), 20)[19])
})

test.each([
  ['sides', (run) => ['s', [run, 'a'], 's', [run, 'b']]],
  ['rounds', (run) => ['s', [2 * run, 1], 's', [2 * run + 1, 1]]],
  ['swapped parts', (run) => ['s', [run, 1, 2], 's', [run, 2, 1]]],
  ['seeds', (run) => [`${run}/1`, [1], `${run}/2`, [1]]],
])('dice of neighbouring %s are fair and unrelated', (_, pairFor) => {
  const counts = new Array(36).fill(0)
  for (let run = 0; run < 36_000; run++) {
    const [seed, key, otherSeed, otherKey] = pairFor(run)
    counts[(seededDice(seed).roll(1, 6, key) - 1) * 6 + seededDice(otherSeed).roll(1, 6, otherKey) - 1]++
  }
  // 66.6 is the 99.9th percentile of chi-squared with 35 degrees of freedom.
  expect(counts.reduce((total, count) => total + (count - 1000) ** 2 / 1000, 0)).toBeLessThan(66.6)
})

test('a typed roll replaces one roll and leaves the rest', () => {
  const seeded = rolls(seededDice('x'), 5)
  expect(rolls(withTypedRolls(seededDice('x'), { '2/a': 77 }), 5)).toEqual(seeded.with(2, 77))
})

test.each([1, 13, 2.5])('2d6 cannot be typed as %d', (total) => {
  expect(() => withTypedRolls(seededDice('x'), { k: total }).roll(2, 6, ['k'])).toThrow('from 2 to 12')
})
