import { expect, test } from 'vitest'
import { skymarshal, skymarshalJson } from '../../support/cli'

const voyage = (line) => skymarshalJson('voyage', ...line.split(' '))

test('gives each day’s possible distance, the same for the same seed', async () => {
  const { days } = await voyage('--speed 180 --days 200 --seed s')
  expect(days).toHaveLength(200)
  expect(days).toContainEqual({ wind: 'storm', direction: 'tail', miles: 60 })
  expect(days).toContainEqual({ wind: 'light', direction: 'head', miles: 33 })
  expect((await voyage('--speed 180 --days 200 --seed s')).days).toEqual(days)
  expect((await voyage('--speed 180 --days 200 --seed t')).days).not.toEqual(days)
})

test('stops on the day that covers a distance', async () => {
  const { days, miles } = await voyage('--speed 360 --distance 1000 --wind simplified --seed s')
  expect(miles).toBeGreaterThanOrEqual(1000)
  expect(miles - days.at(-1).miles).toBeLessThan(1000)
})

test('prints days and encounters for people', async () => {
  const { stdout } = await skymarshal(
    ...'voyage --speed 360 --days 60 --encounters athas --sky hazy --seed s'.split(' '),
  )
  expect(stdout).toMatch(/^Day 1 +\w[\w ]+, \w+wind +\d+ miles/)
  expect(stdout).toContain('seen at 500 yards, spotted at 200, identified at 30')
})

test.each([
  ['--speed 0 --days 3', '--speed'],
  ['--speed 360 --distance -4', '--distance'],
  ['--speed 360 --days 0', '--days'],
  ['--speed 360', 'Give --days, --distance or both'],
  ['--speed 1 --distance 50', 'would not arrive'],
  ['--speed 360 --days 3 --encounters athas --altitude low', 'no low-altitude table'],
])('refuses %s', async (line, message) => {
  const refusal = await skymarshal('voyage', ...line.split(' '))
  expect(refusal).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(message) })
})
