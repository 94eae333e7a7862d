import { defeatsOpenTo, strengthWordsFor } from '@shared/battle/arms'
import { formatInterval } from '@shared/chance'
import { fanChart, lastRoundShown } from '@shared/charts/plan-charts'
import { describeExactness, isExact, type StrengthSpread } from '@shared/plan/forecast'
import type { ShownForecastOf } from '@shared/report/forecast-request'
import { chartBlock, lead, paragraph, type Report } from '@shared/report/report'
import { SIDES } from '@shared/side'
import { capitalise, countOf, formatNumber, formatPercent, versus } from '@shared/wording'

const whole = (figure: number): string => formatNumber(Math.round(figure))

const describeSpread = (spread: StrengthSpread | undefined): string =>
  spread ? `${whole(spread.median)}\u00a0(${spread.nineTenths.map(whole).join('\u00a0to\u00a0')})` : ''

export function engagementForecastReport({ names, forecast }: ShownForecastOf<'engagement'>): Report {
  const { meanRounds, undecided, over, arms } = forecast
  const [measure, defeats] = [strengthWordsFor(arms), defeatsOpenTo(arms)]
  const wins = SIDES.map((side) => `${names[side]} wins ${formatPercent(forecast[side].wins.share)} of the time.`)
  return {
    title: `Forecast: ${versus(names)}`,
    subtitle: 'An engagement fought to the finish',
    fileTitle: `Engagement forecast - ${versus(names)}`,
    blocks: [
      lead(wins.join(' ')),
      paragraph(
        `It lasts ${countOf(meanRounds, 'round')} on average.${undecided.share > 0 ? ` ${formatPercent(undecided.share)} end with no winner.` : ''}`,
      ),
      paragraph(describeExactness(forecast)),
      {
        kind: 'table',
        head: [
          'Side',
          'Wins',
          ...(isExact(forecast) ? [] : ['95% interval']),
          `Mean ${measure} lost`,
          ...defeats.map(({ heading }) => heading),
        ],
        rows: SIDES.map((side) => {
          const { wins: chance, meanLost, fates } = forecast[side]
          const interval = isExact(forecast) ? [] : [formatInterval(chance)]
          const ends = defeats.map(({ fate }) => formatPercent(fates[fate]))
          return [names[side], formatPercent(chance.share), ...interval, Math.round(meanLost), ...ends]
        }),
      },
      chartBlock(fanChart(forecast, names)),
      paragraph('Lines are medians; the bands hold half and nine tenths of the outcomes.'),
      {
        kind: 'table',
        caption: `${capitalise(measure)} left: the median, and the range of nine outcomes in ten`,
        head: ['After round', ...SIDES.map((side) => names[side]), 'Over by then'],
        rows: over
          .slice(0, lastRoundShown(forecast) + 1)
          .map((share, round) => [
            String(round || 'Start'),
            ...SIDES.map((side) => describeSpread(forecast[side].strength[round])),
            formatPercent(share),
          ]),
      },
    ],
  }
}
