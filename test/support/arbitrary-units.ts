import { ARTILLERY } from '@shared/fleet/armament'
import { ROLES, TRAITS } from '@shared/fleet/group'
import { refitted } from '@shared/fleet/refit'
import fc from 'fast-check'

const upTo = (max, min = 0) => fc.integer({ min, max })
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined })

/** Catalogue names, and names that a spreadsheet or the roster reader could take for something else. */
export const awkwardName = fc.constantFrom(
  ...[
    'Man-of-war',
    'Griffon',
    'Small red dragon',
    'Total',
    'Name',
    '=1+1',
    "'=2",
    '@a',
    '-',
    '1/2',
    'a,"b";c|d',
    'Möwe',
  ],
)
const hd = fc.constantFrom('1/2', '1-1', '3+1*', '10**')

const group = fc.record({
  name: awkwardName,
  role: fc.constantFrom(...ROLES),
  count: upTo(60),
  level: upTo(12),
  hd: maybe(hd),
  officer: fc.boolean(),
  ac: upTo(9, -3),
  move: upTo(240),
  traits: fc.subarray([...TRAITS]),
})

const vessel = fc.record({
  name: maybe(awkwardName),
  count: fc.constant(1),
  damage: upTo(100),
  dead: fc.array(upTo(20), { maxLength: 4 }),
  wounded: fc.array(upTo(20), { maxLength: 4 }),
  characters: fc.array(fc.record({ name: awkwardName, level: upTo(36) }), { maxLength: 1 }),
})

const figures = {
  name: awkwardName,
  count: upTo(30, 3),
  ac: upTo(9, -5),
  airSpeed: upTo(1200),
  mf: fc.constantFrom('1/3', '1/2', '1', '3'),
  quality: maybe(fc.constantFrom(-1, 0, 1.125, 4)),
  artillery: fc.constantFrom(...ARTILLERY),
  magicalDefences: fc.boolean(),
  specialMovement: fc.boolean(),
  aboard: fc.array(group, { maxLength: 4 }),
  weapons: maybe(
    fc.array(fc.record({ name: fc.constantFrom('Ballista', 'Doom ray'), artillery: fc.constantFrom(...ARTILLERY) }), {
      maxLength: 2,
    }),
  ),
  vessels: fc.array(vessel, { maxLength: 3 }),
}

/** Units that use every figure of the rating, some with named and harmed vessels. */
export const arbitraryUnits = fc.array(
  fc
    .oneof(
      fc.record({ kind: fc.constant('ship'), hull: upTo(600, 1), ...figures }),
      fc.record({ kind: fc.constant('creature'), hd, fights: maybe(fc.boolean()), ...figures }),
    )
    .map(refitted),
  { minLength: 1, maxLength: 4 },
)
