import { app } from 'electron'
import { csvSeparatorIn, type CsvSeparator } from '../report/csv'
import { loadPreferences } from './preferences'

/** The one that the DM chose in the File menu, or else the one that this computer's spreadsheets expect. */
export function csvSeparator(): CsvSeparator {
  const { csvStyle } = loadPreferences()
  if (csvStyle === 'system') return csvSeparatorIn(app.getSystemLocale())
  return csvStyle === 'commas' ? ',' : ';'
}
