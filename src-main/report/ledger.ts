import { formatDate, thyatianDate } from '@shared/calendar'
import { ofKind, type Told } from '@shared/chronicle/told'
import { detailsOf, PURPOSE_NAMES, type LedgerRow } from '@shared/money/ledger'
import type { Block, Cell } from '@shared/report/report'
import { toCsv, type CsvSeparator } from './csv'

export function ledgerBlocks(entries: readonly Told[]): Block[] {
  const rows = ofKind(entries, 'ledger').map(({ date, fact }) => [
    formatDate(date),
    fact.purseName,
    PURPOSE_NAMES[fact.purpose],
    detailsOf(fact),
    fact.gold,
  ])
  return [{ kind: 'table', caption: 'Ledger', head: ['Date', 'Purse', 'For', 'Details', 'Gold'], rows }]
}

/** A spreadsheet cannot sort or group Thyatian dates, so their parts are numbers too. */
const COLUMNS: Record<string, (row: LedgerRow) => Cell> = {
  Date: ({ date }) => formatDate(date),
  Year: ({ date }) => thyatianDate(date).year,
  Month: ({ date }) => thyatianDate(date).month,
  Day: ({ date }) => thyatianDate(date).day,
  Purse: ({ purseName }) => purseName,
  For: ({ purpose }) => PURPOSE_NAMES[purpose],
  Force: ({ forceName = '' }) => forceName,
  Note: ({ note }) => note,
  Gold: ({ gold }) => gold,
  Balance: ({ balance }) => balance,
}

export const ledgerCsv = (rows: readonly LedgerRow[], separator?: CsvSeparator): Promise<string> =>
  toCsv([Object.keys(COLUMNS), ...rows.map((row) => Object.values(COLUMNS).map((cellOf) => cellOf(row)))], separator)
