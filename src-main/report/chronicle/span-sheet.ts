import { formatDate, thyatianDate } from '@shared/calendar'
import { summaryOf, titleOf, type Story } from '@shared/chronicle/story'
import type { Told } from '@shared/chronicle/told'
import { latestOf, marksByForce, tollOf, type LossTotal } from '@shared/chronicle/words/tolls'
import type { LoggedStrength } from '@shared/log/marks'
import type { Cell } from '@shared/report/report'
import { pick } from 'es-toolkit'
import { toCsv, type CsvSeparator } from '../csv'
import { notesOf } from '../story-report'
import { toXlsx } from '../xlsx'
import type { Excerpt } from './excerpt'

interface Row {
  readonly number: number
  readonly story: Story<Told>
  readonly date: number
  readonly force?: {
    readonly name: string
    readonly isArmy: boolean
    readonly strength: LoggedStrength
    readonly toll: LossTotal
  }
}

type Columns = Record<string, (row: Row) => Cell | undefined>

/** Programs read the CSV, so its columns keep their names and places. */
const COLUMNS = {
  Entry: ({ number }) => number,
  Date: ({ date }) => formatDate(date),
  Kind: ({ story }) => story.topic,
  Title: ({ story }) => titleOf(story),
  Summary: ({ story }) => summaryOf(story),
  Fleet: ({ force }) => force?.name,
  Hull: ({ force }) => (force?.isArmy ? undefined : force?.strength.hull),
  People: ({ force }) => force?.strength.people,
  Fatigue: ({ force }) => force?.strength.fatigue,
  'Hull lost': ({ force }) => (force?.isArmy ? undefined : force?.toll.hull),
  'People lost': ({ force }) => force?.toll.people,
  Notes: ({ story }) => notesOf(story).join('\n'),
  Wounded: ({ force }) => force?.strength.wounded,
  'Wounded lost': ({ force }) => force?.toll.wounded,
  'First date': ({ story }) => formatDate(story.date),
  'Fleet or army': ({ force }) => force && (force.isArmy ? 'army' : 'fleet'),
} satisfies Columns
type Column = keyof typeof COLUMNS

/** For people: figures before prose. A spreadsheet cannot sort or group Thyatian dates, so their parts are numbers too. */
const WORKBOOK_COLUMNS: Columns = {
  ...pick(COLUMNS, ['Entry', 'Date', 'Kind', 'Title']),
  Force: COLUMNS.Fleet,
  ...pick(COLUMNS, ['Hull', 'People', 'Wounded', 'Fatigue', 'Hull lost', 'People lost', 'Wounded lost']),
  ...pick(COLUMNS, ['Summary', 'Notes', 'Fleet or army', 'First date']),
  Year: ({ date }) => thyatianDate(date).year,
  Month: ({ date }) => thyatianDate(date).month,
  Day: ({ date }) => thyatianDate(date).day,
}

/** These only close a story's books, and can be logged after other fights have come and gone. */
const POSTSCRIPTS: readonly Told['kind'][] = ['contact-end', 'battle-experience', 'skirmish-experience']

const lastEventOf = ({ entries }: Story<Told>): Told =>
  entries.findLast(({ kind }) => !POSTSCRIPTS.includes(kind)) ?? latestOf(entries)

/** In the order in which the stories ended, each with its forces as they then stood, whatever else had changed them. */
function rowsOf({ log, stories }: Excerpt): Row[] {
  const endedBy = new Map(stories.map((story) => [lastEventOf(story).id, story]))
  const strengths = new Map<string, LoggedStrength>()
  let number = 0
  return log.flatMap((entry): Row[] => {
    for (const { id, strength } of entry.forces) if (strength) strengths.set(id, strength)
    const story = endedBy.get(entry.id)
    if (!story) return []
    const row = { number: ++number, story, date: entry.date }
    const rows = marksByForce(story.entries).flatMap((marks) => {
      const { id, name, kind } = latestOf(marks)
      const strength = strengths.get(id)
      return strength ? { ...row, force: { name, isArmy: kind === 'army', strength, toll: tollOf(marks) } } : []
    })
    return rows.length > 0 ? rows : [row]
  })
}

export interface SpanSheets {
  readonly csv: (separator?: CsvSeparator) => Promise<string>
  readonly xlsx: () => Promise<Uint8Array>
}

/** A row for each force in each story, so that a spreadsheet can sort, filter and pivot them. */
export function spanSheets(excerpt: Excerpt, without?: Column): SpanSheets {
  function tableOf(all: Columns): Cell[][] {
    const columns = Object.entries(all).filter(([name]) => name !== without)
    const body = rowsOf(excerpt).map((row) => columns.map(([, cellOf]) => cellOf(row) ?? ''))
    return [columns.map(([name]) => name), ...body]
  }
  return {
    csv: (separator) => toCsv(tableOf(COLUMNS), separator),
    xlsx: () =>
      toXlsx({
        name: 'Chronicle',
        isHeaded: true,
        rows: tableOf(WORKBOOK_COLUMNS).map((cells, row) => ({ cells, isBold: row === 0 })),
      }),
  }
}
