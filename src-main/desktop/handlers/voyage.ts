import type { voyageCalls } from '@shared/ipc/voyage-calls'
import { spanCsv } from '../../report/chronicle/span-csv'
import { spanReport } from '../../report/chronicle/span-report'
import { askToSave } from '../dialogs'
import { exportReport } from '../export-report'
import type { Handlers } from '../handler'

export const voyageHandlers: Handlers<typeof voyageCalls> = {
  'chronicle.export': ({ format, ...span }, { window }) =>
    format === 'csv'
      ? askToSave(window, {
          title: `Chronicle of ${span.campaignName}`,
          extension: 'csv',
          kind: 'CSV',
          contents: () => spanCsv(span),
        })
      : exportReport(window, spanReport(span), format),
}
