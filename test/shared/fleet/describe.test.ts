import { describeDamage } from '@shared/fleet/describe'
import { expect, test } from 'vitest'
import { creature, ship } from '../../support/cases'

test('part of a point of damage is told of a creature, and not of a ship', () => {
  expect(describeDamage(ship({ hull: 595 }), { damage: 181, partDamage: 0.4 })).toBe('414 of 595 hull')
  expect(describeDamage(creature({ hd: '2' }), { damage: 1, partDamage: 0.8 })).toBe('just under 1 of 2 hull')
})
