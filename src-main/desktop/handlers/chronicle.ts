import type { chronicleCalls } from '@shared/ipc/chronicle-calls'
import type { Atlas } from '@shared/war-map/past/record'
import { imageOf } from '@shared/war-map/war-map'
import { clipboard } from 'electron'
import { chatMessage } from '../../report/dispatch/plain-forms'
import { chronicleFor, dispatchFor, reportFor } from '../../report/for-reader'
import { forecastReport } from '../../report/forecast/forecast-report'
import { csvSeparator } from '../csv-separator'
import { askToSave } from '../dialogs'
import { exportDispatch } from '../export-dispatch'
import { exportReport } from '../export-report'
import type { Handlers } from '../handler'
import { imageDataUrl } from '../map-images/store'

async function smallCopyOf(atlas: Atlas | undefined): Promise<string | undefined> {
  const image = imageOf(atlas?.map ?? null)
  return image && imageDataUrl(image.imageId)
}

export const chronicleHandlers: Handlers<typeof chronicleCalls> = {
  'chronicle.dispatch': dispatchFor,
  'chronicle.exportDispatch': ({ format, ...fight }, { window }) =>
    exportDispatch(window, dispatchFor(fight).dispatch, format),
  async 'chronicle.copyDispatch'(fight) {
    const { text, isCut } = chatMessage(dispatchFor(fight).dispatch)
    await clipboard.writeText(text)
    return { length: text.length, isCut }
  },
  'chronicle.report': (story) => reportFor(story),
  'chronicle.exportStory': async ({ format, ...story }, { window }) =>
    exportReport(window, reportFor(story, await smallCopyOf(story.atlas)), format),
  'chronicle.exportForecast': ({ shown, rules, format }, { window }) =>
    exportReport(window, forecastReport(shown, rules), format),
  async 'chronicle.exportSpan'({ format, ...span }, { window }) {
    const { fileTitle: title, report, csv, xlsx } = chronicleFor(span, await smallCopyOf(span.atlas))
    if (format === 'xlsx')
      return askToSave(window, { title, extension: format, kind: 'Excel workbook', contents: xlsx })
    if (format === 'csv')
      return askToSave(window, { title, extension: format, kind: 'CSV', contents: () => csv(csvSeparator()) })
    return exportReport(window, report(), format)
  },
}
