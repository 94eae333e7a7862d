import { layOut } from '@shared/charts/axes'
import { expect, test } from 'vitest'

test.each([
  [{ isShare: true }, 0.00005, '0% 0.001% 0.002% 0.003% 0.004% 0.005%'],
  [{ isShare: true }, 0.4, '0% 10% 20% 30% 40%'],
  [{ isShare: true }, 1, '0% 20% 40% 60% 80% 100%'],
  [{}, 0.01, '0 0.002 0.004 0.006 0.008 0.01'],
  [{}, 4200, '0 1,000 2,000 3,000 4,000 5,000'],
])('the ticks of %j up to %d all differ', (axis, highest, texts) => {
  const { ticks } = layOut({ width: 400, height: 200 }, axis, highest).y
  expect(ticks.map(({ text }) => text).join(' ')).toBe(texts)
})
