import { formatDate } from '@shared/calendar'
import { summaryOf, titleOf, type Story } from '@shared/chronicle/story'
import type { Told } from '@shared/chronicle/told'
import { latestOf, marksByForce, tollOf, type LossTotal } from '@shared/chronicle/words/tolls'
import type { LoggedStrength } from '@shared/log/marks'
import type { Cell } from '@shared/report/report'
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
} satisfies Record<string, (row: Row) => Cell | undefined>
type Column = keyof typeof COLUMNS

const WIDTHS: Partial<Record<string, number>> = {
  Date: 22,
  Title: 40,
  Summary: 70,
  Fleet: 26,
  Notes: 40,
  'First date': 22,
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
  const columns = Object.entries(COLUMNS).filter(([name]) => name !== without)
  const head = columns.map(([name]) => name)
  const body = (): Cell[][] => rowsOf(excerpt).map((row) => columns.map(([, cellOf]) => cellOf(row) ?? ''))
  return {
    csv: (separator) => toCsv([head, ...body()], separator),
    xlsx: () =>
      toXlsx({
        name: 'Chronicle',
        isHeaded: true,
        widths: head.map((name) => WIDTHS[name] ?? 14),
        // Programs know the CSV's column as Fleet, though it holds armies too.
        rows: [head.map((name) => (name === 'Fleet' ? 'Force' : name)), ...body()].map((cells, row) => ({
          cells,
          isBold: row === 0,
        })),
      }),
  }
}
