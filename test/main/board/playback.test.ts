import { playback, playing } from '@main/board/playback'
import { setupSchema } from '@shared/skirmish/setup'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { replay } from '../../support/skirmish'
import { flight, override, ROUND } from '../../support/skirmish-campaign'

const setupOf = (seed) =>
  setupSchema.parse({ seed, separation: 20_000, squadrons: [flight('a', 'griffon'), flight('b', 'wyvern')] })

it('gives what a replay from nothing gives, however its callers interleave', () => {
  const inputs = fc.array(fc.constantFrom(ROUND, override(0, { fatigued: true }), override(1, { note: 'roars' })), {
    maxLength: 4,
  })
  const fights = fc.array(fc.record({ setup: fc.constantFrom(setupOf('one'), setupOf('two')), inputs }), {
    maxLength: 4,
  })
  fc.assert(
    fc.property(fights, (asked) => {
      let callers = asked.map((fight) => ({ fight, player: playing(fight) }))
      while (callers.length > 0) {
        callers = callers.filter(({ fight, player }) => {
          const { done, value } = player.next()
          if (done) expect(value).toEqual(replay(fight.setup, fight.inputs))
          return !done
        })
      }
    }),
  )
})

it('plays only the inputs that it has not played before', () => {
  const setup = setupOf('kept')
  playback({ setup, inputs: [ROUND, ROUND, ROUND] })
  expect([...playing({ setup, inputs: [ROUND] })]).toHaveLength(0)
  expect([...playing({ setup, inputs: [ROUND, ROUND, ROUND, ROUND] })]).toHaveLength(1)
})
