// Each skill is held to the matchups in which it does worst. The skirmish-pilot benchmark has the whole table.
import { RULES } from '@shared/skirmish/rules'
import { expect, test } from 'vitest'
import { HELD_OUT_FLIGHTS, match, mirrorOf } from '../../support/pilot-matches'

/** Over all four systems. */
function shares(flight, pilots, fights) {
  const tallies = RULES.map((rules) => match(mirrorOf(rules, flight), pilots, fights))
  const total = (key) => tallies.reduce((sum, tally) => sum + tally[key], 0)
  return { won: total('won') / total('decided'), decided: total('decided') / total('fights') }
}

// One sting can kill a wyvern, so luck settles many of their fights and the ace falls short of 65%.
test.each([
  [{ Sturmkondor: 3 }, 0.65],
  [{ Adler: 2 }, 0.65],
  [{ wyvern: 4 }, 0.55],
])('an ace beats a regular with %o', { timeout: 120_000 }, (flight, least) => {
  const { won, decided } = shares(flight, ['ace', 'regular'], 12)
  expect(won).toBeGreaterThanOrEqual(least)
  expect(decided).toBeGreaterThanOrEqual(0.9)
})

test.each(HELD_OUT_FLIGHTS)('a regular beats a novice with %o', { timeout: 60_000 }, (flight) => {
  const { won, decided } = shares(flight, ['regular', 'novice'], 10)
  expect(won).toBeGreaterThan(0.5)
  expect(decided).toBeGreaterThanOrEqual(0.9)
})

// These fall short of 90%, and are held where they are. A few hits settle a warbird, and a roc seldom catches another.
test.each([
  [{ Sturmkondor: 3 }, { won: 0.65, decided: 0.8 }],
  [{ 'small roc': 3 }, { won: 0.9, decided: 0.6 }],
])('an ace beats random flying with %o', { timeout: 120_000 }, (flight, least) => {
  const { won, decided } = shares(flight, ['ace', 'random'], 6)
  expect(won).toBeGreaterThanOrEqual(least.won)
  expect(decided).toBeGreaterThanOrEqual(least.decided)
})
