import { actionSchema } from '@shared/campaign/action'
import { messageOf } from '@shared/input-error'
import { validate, validateFile } from '@shared/validate'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { flight } from '../support/skirmish-inputs'

function refusal(work) {
  try {
    work()
  } catch (error) {
    return messageOf(error)
  }
}
const setUp = (...squadrons) =>
  refusal(() =>
    validate(z.object({ action: actionSchema }), { action: { type: 'skirmish.setUp', draft: { squadrons } } }),
  )

test.each([
  [{ airSpeed: -1 }, 'Griffon, air speed: must be at least 0, not -1'],
  [{ vessels: [{ damage: 99 }] }, 'Griffon, vessel 1, damage: must be less than the full hull of 7'],
  [{ vessels: [{ name: 'Bess', damage: 'x' }] }, 'Griffon, Bess, damage: must be a number, not "x"'],
  [{ name: '' }, 'squadron 1, unit, name: must not be empty'],
])('a refused action names the unit and the field: %j', (changes, message) => {
  expect(setUp(flight('a', 'griffon', 1, changes))).toBe(message)
})

test('a whole sentence needs no field before it', () => {
  const schema = z.object({ setup: z.object({ squadrons: z.array(z.int()).refine(() => false, 'a sky is full') }) })
  expect(refusal(() => validate(schema, { setup: { squadrons: [] } }))).toBe('a sky is full')
})

const forces = z.object({ forces: z.record(z.string(), z.object({ name: z.string(), hd: z.string() })) })
const FAULTY = { forces: { one: { name: 'The wing' } } }

test('a file’s fault spells the field as the file does', () => {
  expect(refusal(() => validate(forces, FAULTY))).toBe('The wing, Hit Dice: is missing')
  expect(refusal(() => validateFile(forces, FAULTY))).toBe('The wing, hd: is missing')
})

test('a file’s fault tells like-named units apart', () => {
  const schema = z.object({ units: z.array(z.object({ name: z.string(), airSpeed: z.int() })) })
  const units = [{ name: 'Sloop', airSpeed: 1 }, { name: 'Sloop' }]
  expect(refusal(() => validateFile(schema, { units }))).toBe('Sloop (unit 2), airSpeed: is missing')
})

test('a schema’s own error is never shown as JSON', () => {
  expect(refusal(() => forces.parse(FAULTY))).toMatch(/^forces, one, Hit Dice: [^{]+$/)
})
