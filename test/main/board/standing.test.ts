import { frameOf } from '@main/board/frame'
import { latestState, playback, withoutPauses } from '@main/board/playback'
import { standingOf, takingUp } from '@main/board/standing'
import { readyScenarios } from '@main/skirmish/setup/scenarios'
import { campaignSchema } from '@shared/campaign/campaign'
import { RULES } from '@shared/skirmish/rules'
import { describe, expect, it } from 'vitest'
import { move } from '../../support/skirmish'
import { flight, openTable, override, ROUND } from '../../support/skirmish-campaign'

const stored = (value) => JSON.parse(JSON.stringify(value))

it.each(RULES)('under %s a fight taken up from its standing goes on as if it had been replayed', (rules) => {
  for (const scenario of readyScenarios()) {
    const setup = { ...scenario.setup, rules }
    const inputs = []
    while (inputs.length < 8 && !latestState(playback({ setup, inputs })).outcome) inputs.push(ROUND)
    const whole = stored([latestState(playback({ setup, inputs })), standingOf({ setup, inputs })])
    const from = stored(standingOf({ setup, inputs: inputs.slice(0, -2) }))
    expect(stored([latestState(playback({ setup, inputs, from })), standingOf({ setup, inputs, from })])).toEqual(whole)
  }
})

describe('a stored skirmish', () => {
  /** Two rounds, and 25 hit points left to the wyvern. Changing its inputs has the effect of a change to the rules. */
  function reopened(firstInput) {
    const table = openTable().begin({ squadrons: [flight('a', 'griffon'), flight('b', 'wyvern')], separation: 6000 })
    table.play(ROUND, ROUND, override(1, { hp: 25 }))
    const before = frameOf(playback(table.campaign.skirmish))
    table.campaign = campaignSchema.parse(stored(table.campaign))
    table.campaign.skirmish.inputs[0] = firstInput
    return { table, before, fight: withoutPauses(takingUp(table.campaign.skirmish)) }
  }
  const flying = (written) => ({ kind: 'round', orders: { 0: { move: move(written) } } })
  const poses = ({ pieces }) => pieces.map(({ x, y, z, heading, hp }) => [x, y, z, heading, hp])

  it('keeps its whole timeline while it replays as it was played', () =>
    expect(reopened(ROUND).fight.from).toBeUndefined())

  describe.each([
    ['would now go another way', flying('R60 6')],
    ['holds an order that is now illegal', flying('R180 12')],
  ])('that %s', (_, firstInput) => {
    it('opens where it stood, with its account', () => {
      const { before, fight } = reopened(firstInput)
      const frame = frameOf(playback(fight))
      expect([frame.moment, frame.round, poses(frame)]).toEqual([3, 2, poses(before)])
      expect(frame.log[0].lines.map(({ text }) => text)).toContain(before.log[0].lines[0].text)
    })

    it('can be played on and logged whole, but not changed before that point', () => {
      const { table } = reopened(firstInput)
      expect(() => table.act({ type: 'skirmish.play', after: 2, inputs: [] })).toThrow('another version')
      table.play(ROUND)
      table.play(override(1, { hp: 0 }))
      const { summary, detail } = table.log.get(1)
      expect(summary).toContain('Victory for Side A in 3 rounds')
      expect(detail.strengths.map(({ b }) => b.hp)).toEqual([31, 31, 25, 0])
    })
  })
})
