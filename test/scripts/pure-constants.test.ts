import { expect, test } from 'vitest'
import { withPureConstants } from '../../scripts/pure-constants'

test('a top-level constant’s value is marked pure, whatever letters come before it', () => {
  expect(withPureConstants('// “Épée” 🗡\nexport const one: Schema = z.int().min(1)\nconst two = { ...one }')).toBe(
    '// “Épée” 🗡\nexport const one: Schema = /* @__PURE__ */ (() => (z.int().min(1)))()\n' +
      'const two = /* @__PURE__ */ (() => ({ ...one }))()',
  )
})

test.each(['register(1)', 'let count = next()', 'const run = () => { const done = work() }'])(
  'it leaves alone %s',
  (source) => expect(withPureConstants(source)).toBe(source),
)
