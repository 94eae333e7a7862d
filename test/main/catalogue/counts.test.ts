import { listingsWith, searchWithCount } from '@main/catalogue/search'
import { openSource } from '@main/roster/source'
import { expect, it } from 'vitest'
import { fleetOf, ship } from '../../support/cases'

function search(typed) {
  const { count, listings } = searchWithCount(listingsWith(fleetOf([ship({ name: 'Mark 2' })]).units), typed)
  return [count, listings[0].unit.name]
}

it.each([
  '12 griffons',
  '12x griffon',
  '12 × griffon',
  '12griffons',
  'griffons 12',
  'griffons x12',
  'griffon×12',
  'griffons (12)',
  'griffons, 12',
  'griffons - 12',
  'griff 12',
])('%s is twelve griffons', (typed) => expect(search(typed)).toEqual([12, 'Griffon']))

it.each(['1,000 griffons', '1 000 griffons', 'griffons 1,000', 'griffons 1 000'])('%s is a thousand', (typed) =>
  expect(search(typed)).toEqual([1000, 'Griffon']),
)

it('takes no part of a name for a count', () => {
  expect(search('mark 2')).toEqual([undefined, 'Mark 2'])
  expect(search('5 mark 2')).toEqual([5, 'Mark 2'])
  expect(search('mark 2 x5')).toEqual([5, 'Mark 2'])
})

it.each(['12', '12 ', 'x12', '12x'])('lists nothing for "%s", which is a count alone', (typed) =>
  expect(searchWithCount(listingsWith([]), typed)).toEqual({ count: 12, isCountAlone: true, listings: [] }),
)

it.each([
  ['1.000 griffons', 'could be 1000 or 1'],
  ['2.5 griffons', 'not a whole number'],
  ['griffons -3', 'at least 0'],
  ['200000 griffons', 'at most 100000'],
])('refuses %s', (typed, cause) => expect(() => search(typed)).toThrow(cause))

it('reads a pasted list alike', async () => {
  const { roster } = await openSource({ pasted: 'Griffons 12\n3 Adler' })
  expect(roster.fleet.units.map(({ count }) => count)).toEqual([12, 3])
})
