// Handouts are written from a view of the log, and can reach nothing else.
import { InputError } from '@shared/input-error'
import type { Report } from '@shared/report/report'
import type { LogView } from '@shared/secrecy/faction-view'
import type { Chronicle } from './chronicle/chronicle'
import { checkNotEmpty, excerptOf, type Span } from './chronicle/excerpt'
import { chronicleTitle, spanReport } from './chronicle/span-report'
import { spanSheets } from './chronicle/span-sheet'
import { storyReport } from './story-report'
import type { Telling } from './telling'

/** The mark comes first, so that a long name cut short is still not that of the DM's report. */
const fileTitleOf = (title: string, { readers }: LogView): string =>
  `Handout${readers ? ` for ${readers}` : ''} - ${title}`

const asHandout = (report: Report, view: LogView): Report => ({
  ...report,
  subtitle: `${report.subtitle} · Players’ handout`,
  fileTitle: fileTitleOf(report.title, view),
})

/** From the view of one story, and that of a battle's missions. */
export function storyHandout(
  view: LogView,
  { missions, ...telling }: Omit<Telling, 'related'> & { missions?: LogView } = {},
): Report {
  if (view.log.length === 0)
    throw new InputError('This tells only of other fleets’ affairs, which a handout leaves out')
  return asHandout(storyReport(view.log, { ...telling, related: missions?.log }), view)
}

/** `image` is a small copy of the DM's own map, as a data URL. */
export function chronicleHandout(view: LogView, span: Span, image?: string): Chronicle {
  const excerpt = excerptOf(view.log, span)
  checkNotEmpty(excerpt, 'A handout leaves out other fleets’ affairs, and these players know of nothing else')
  return {
    excerpt,
    fileTitle: fileTitleOf(chronicleTitle(span.campaignName), view),
    report: () => asHandout(spanReport(excerpt, view.past && { past: view.past, image }), view),
    ...spanSheets(excerpt, 'Notes'),
  }
}
