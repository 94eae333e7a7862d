import { reportOfEntry } from '@main/report/entry-report'
import { toHtml } from '@main/report/html'
import { toMarkdown } from '@main/report/markdown'
import { expect, it } from 'vitest'
import { flight, openTable, override, ROUND } from '../../support/skirmish-campaign'

function entryOf(setup, inputs) {
  const table = openTable().begin(setup)
  for (const input of inputs) if (table.campaign.skirmish.stage === 'fighting') table.play(input)
  if (table.campaign.skirmish.stage === 'fighting') table.act({ type: 'skirmish.end' })
  return table.log.get(1)
}

const chartsOf = (blocks) => blocks.flatMap((block) => block.chart ?? chartsOf(block.blocks ?? []))
const chartTitled = (title, entry, audience = 'dm') =>
  chartsOf(reportOfEntry(entry, audience).blocks).find((chart) => chart.title === title)

const PAIR = [flight('a', 'griffon'), flight('b', 'wyvern')]
const melee = entryOf({ squadrons: [flight('a', 'griffon', 4), flight('b', 'wyvern', 2)] }, [
  override(4, { note: 'a secret' }),
  ...Array(30).fill(ROUND),
])

it('records the path that was ordered', () => {
  const orders = { 0: { move: { legs: [{ turn: 0, steps: 10 }], climb: 0 } } }
  const { flyers } = entryOf({ squadrons: PAIR }, [{ kind: 'round', orders }]).detail
  expect(flyers[0].path).toEqual([
    [-600, 0],
    [-300, 0],
  ])
})

it('gives the DM every roll and note', () =>
  expect(toMarkdown(reportOfEntry(melee, 'dm'))).toMatch(/a secret.*THAC0 13, AC 3/s))

it('keeps the enemy’s figures and the DM’s notes out of a handout', () => {
  const report = reportOfEntry(melee, 'a')
  const text = toMarkdown(report)
  expect(text).toMatch(/Griffon \d attacks Wyvern \d/)
  expect(text).not.toMatch(/THAC0|, AC |hp left|morale|a secret/)
  expect(text).toMatch(/^\| Griffon 1 \| [^|]+ \| \d+ of 31 \|$/m)
  expect(text).toMatch(/^\| Wyvern 1 \| [^|]+ \|$/m)
  expect(chartTitled('Hit points and hull left', melee, 'a').legend.map(({ label }) => label)).toEqual(['Side A'])
})

it('charts fatigue under Fly skill', () => {
  const tired = entryOf({ squadrons: PAIR, rules: 'fly-skill' }, [ROUND, override(0, { fatigued: true })])
  expect(chartTitled('Fatigue', tired).marks.map(({ tip }) => tip)).toContain('Side A, after round 1: 1')
  expect(chartTitled('Fatigue', melee)).toBeUndefined()
})

it('draws a fight that never moved, and keeps names as text', () => {
  const entry = entryOf({ squadrons: [flight('a', 'griffon', 1, { name: '<b>Bold</b>' }), PAIR[1]] }, [])
  const html = toHtml(reportOfEntry(entry, 'dm')).split('</style>')[1]
  expect(html).toContain('&lt;b&gt;Bold')
  expect(html).not.toMatch(/<b>Bold|NaN|Infinity/)
})
