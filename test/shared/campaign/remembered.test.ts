import { remembered } from '@shared/campaign/remembered'
import { validate } from '@shared/validate'
import { expect, test } from 'vitest'
import { z } from 'zod'

const longList = (last) => [...Array.from({ length: 600 }, () => 1), last]

test('a long list that has passed is not checked again, and any other is', () => {
  let checks = 0
  const schema = z.object({ list: remembered(z.array(z.int()).refine(() => ++checks)) })
  const { list } = validate(schema, { list: longList(2) })
  expect(validate(schema, { list }).list).toBe(list)
  expect(checks).toBe(1)
  expect(validate(schema, { list: longList(3) }).list.at(-1)).toBe(3)
  for (let time = 0; time < 2; time++)
    expect(() => validate(schema, { list: longList('x') })).toThrow('list 601: must be a number, not "x"')
  expect(() => validate(schema, {})).toThrow('list: is missing')
})
