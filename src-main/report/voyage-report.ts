import { formatDate, shortDate } from '@shared/calendar'
import { voyageCharts } from '@shared/charts/voyage-charts'
import { chartBlock, columns, paragraph, type Block } from '@shared/report/report'
import type { VoyageRecord } from '@shared/voyage/voyage'
import { describeWind, SKY_NAMES } from '@shared/voyage/weather'
import { capitalise, formatNumber } from '@shared/wording'
import { altitudeOf } from '../voyage/sight'
import { restAsTold } from './chronicle/known-to'
import type { EntryWriters } from './entry-writer'
import { dayAccount } from './voyage/account'

const conditions = ({ departed, plan }: VoyageRecord): string =>
  `Set out on ${formatDate(departed)}, over ${plan.overSea ? 'open sea' : 'land'}, at ${plan.band} altitude ` +
  `(${formatNumber(altitudeOf(plan))} feet). ${SKY_NAMES[plan.sky]}.`

const unbroken = (words: string): string => words.replaceAll(' ', '\u00a0')

function flightBlocks(voyage: VoyageRecord, forDm: boolean): Block[] {
  if (voyage.days.length === 0) return []
  return [
    columns(voyageCharts(voyage).map(chartBlock)),
    {
      kind: 'table',
      caption: 'Day by day',
      head: ['Day', 'Date', 'Wind', 'Miles', 'Events'],
      rows: voyage.days.map((day, index) => [
        index + 1,
        unbroken(shortDate(day.date)),
        unbroken(describeWind(day.wind)),
        day.miles,
        dayAccount(day, forDm),
      ]),
    },
  ]
}

export const voyageWriters: EntryWriters<'voyage' | 'rest'> = {
  voyage: ({ summary, detail }, audience) => [
    paragraph(`${conditions(detail)} ${summary}`),
    ...flightBlocks(detail, audience === 'dm'),
  ],

  rest(entry, audience) {
    if (audience !== 'dm') return [paragraph(restAsTold(entry))]
    const { summary, fleets } = entry
    const rows = fleets.map(({ name, hull, people, fatigue }) => [name, hull, people, capitalise(fatigue)])
    const table: Block = {
      kind: 'table',
      caption: 'At the end of the day',
      head: ['Fleet', 'Hull', 'People', 'Fatigue'],
      rows,
    }
    return [paragraph(summary), ...(rows.length > 0 ? [table] : [])]
  },
}
