import { forecastReport } from '@main/report/forecast/forecast-report'
import { toMarkdown } from '@main/report/markdown'
import { shownForecastSchema } from '@shared/report/forecast-request'
import { RULES } from '@shared/skirmish/rules'
import { expect, it } from 'vitest'

const names = { a: 'Gull', b: 'Dragons' }
const chance = (share) => ({ share, low: share - 0.05, high: share + 0.05 })
const forecast = {
  rules: 'classes',
  pilots: { a: 'regular', b: 'regular' },
  runs: 40,
  runsWanted: 100,
  a: 24,
  b: 12,
  undecided: 4,
  anyCharacterDies: 10,
  chances: { a: chance(0.6), b: chance(0.3), undecided: chance(0.1), anyCharacterDies: chance(0.25) },
  rounds: [0, 20, 20],
  meanRounds: 1.5,
  survivors: { a: [12, 28], b: [24, 16] },
  meanSurvivors: { a: 0.7, b: 0.4 },
  characters: [{ name: 'Pip', side: 'a', player: true, alreadyDead: false, deaths: 10, chance: chance(0.25) }],
}
const textOf = (shown) => toMarkdown(forecastReport(shownForecastSchema.parse(shown)))

it('says that a forecast was stopped early, and leads with the risk to the party', () => {
  const text = textOf({ of: 'skirmish', names, forecast, afterRound: 2 })
  expect(text).toMatch(/stopped at 40 of 100 fights\s+Chance of losing a character: 25/)
  expect(text).toContain('from after round 2')
})

it('sets the four systems side by side, and refuses fewer', () => {
  const forecasts = RULES.map((rules) => ({ ...forecast, rules }))
  expect(textOf({ of: 'systems', names, forecasts })).toMatch(/\| Gull wins( \| 60(\.0)?%){4} \|/)
  expect(() => textOf({ of: 'systems', names, forecasts: [forecast] })).toThrow()
})
