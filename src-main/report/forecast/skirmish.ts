import { formatChance } from '@shared/chance'
import { deathChart, roundsChart, survivorsChart, winChart } from '@shared/charts/forecast-charts'
import { itemAt, sumOf } from '@shared/lists'
import type { ShownForecastOf } from '@shared/report/forecast-request'
import { chartBlock, columns, lead, paragraph, type Report, type Table } from '@shared/report/report'
import { SIDES, type BySide } from '@shared/side'
import { compareForecasts, describeMethod } from '@shared/skirmish/comparison'
import type { Forecast } from '@shared/skirmish/results'
import { RULES_NAMES } from '@shared/skirmish/rules'
import { countOf, formatNumber, formatPercent, versus } from '@shared/wording'

/** Where there is a goal, victory is the lesser matter of who is left. */
const winsOf = ({ goalMet }: Forecast): string => (goalMet ? 'holds the sky' : 'wins')

function describeRuns(forecasts: readonly Forecast[]): string {
  const [done, wanted] = [sumOf(forecasts, ({ runs }) => runs), sumOf(forecasts, ({ runsWanted }) => runsWanted)]
  return `${done < wanted ? `stopped at ${formatNumber(done)} of ` : ''}${countOf(wanted, 'fight')}`
}

/** Markdown has no charts, so every figure is here too. */
function figuresTable(forecasts: readonly Forecast[], names: BySide<string>): Table {
  const { chief, rest } = compareForecasts(forecasts, names)
  const verb = forecasts.map(winsOf)[0] ?? ''
  const shares = (of: keyof Forecast['chances']): string[] =>
    forecasts.map(({ chances }) => formatPercent(chances[of].share))
  return {
    kind: 'table',
    head: ['Outcome', ...forecasts.map(({ rules }) => RULES_NAMES[rules].name)],
    rows: [
      ...SIDES.map((side) => [`${names[side]} ${verb}`, ...shares(side)]),
      ['Undecided', ...shares('undecided')],
      ...[...chief, ...rest].map(({ label, figures }) => [label, ...figures]),
    ],
  }
}

export function skirmishForecastReport({ names, forecast, afterRound }: ShownForecastOf<'skirmish'>): Report {
  const { chances, goalMet, characters, rules } = forecast
  const players = characters.filter(({ player }) => player)
  const which = players.some(({ alreadyDead }) => alreadyDead) ? 'another' : 'a'
  const charts = [
    winChart(forecast, names, goalMet && 'Chance of holding the sky'),
    ...(players.length > 0 ? [deathChart(players, names, 'Chance of dying')] : []),
    roundsChart(forecast),
    survivorsChart(forecast, names),
  ]
  return {
    title: `Forecast: ${versus(names)}`,
    subtitle: `A skirmish · Flight system: ${RULES_NAMES[rules].name} · ${describeRuns([forecast])}`,
    fileTitle: `Skirmish forecast - ${versus(names)}`,
    blocks: [
      ...(players.length > 0
        ? [lead(`Chance of losing ${which} character: ${formatChance(chances.anyCharacterDies)}.`)]
        : []),
      ...(goalMet ? [lead(`Chance of meeting the goal, ${goalMet.aim}: ${formatChance(goalMet.chance)}.`)] : []),
      lead(SIDES.map((side) => `${names[side]} ${winsOf(forecast)}: ${formatChance(chances[side])}.`).join('\n')),
      columns(charts.map(chartBlock)),
      figuresTable([forecast], names),
      paragraph(describeMethod(forecast, names, afterRound)),
    ],
  }
}

export const comparisonReport = ({ names, forecasts }: ShownForecastOf<'systems'>): Report => ({
  title: `Forecast: ${versus(names)}`,
  subtitle: `A skirmish under all four flight systems · ${describeRuns(forecasts)}`,
  fileTitle: `Flight systems compared - ${versus(names)}`,
  blocks: [
    figuresTable(forecasts, names),
    columns(
      forecasts.map((forecast) => {
        const title = `${RULES_NAMES[forecast.rules].name}: chance of ${forecast.goalMet ? 'holding the sky' : 'winning'}`
        return chartBlock(winChart(forecast, names, title))
      }),
    ),
    paragraph(describeMethod(itemAt(forecasts, 0), names, 0)),
  ],
})
