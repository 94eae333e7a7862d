import type { Told } from '@shared/chronicle/told'
import type { Report } from '@shared/report/report'
import type { ReportMap } from '../map-report'
import { checkNotEmpty, excerptOf, type Excerpt, type Span } from './excerpt'
import { chronicleTitle, spanReport } from './span-report'
import { spanSheets, type SpanSheets } from './span-sheet'

/** Some days of the chronicle, ready to be written in any format. */
export interface Chronicle extends SpanSheets {
  readonly excerpt: Excerpt
  readonly fileTitle: string
  readonly report: () => Report
}

/** Tells all that is in a log given oldest first. */
export function chronicleOf(log: readonly Told[], span: Span, map?: ReportMap): Chronicle {
  const excerpt = excerptOf(log, span)
  checkNotEmpty(excerpt, 'The chronicle has no entries')
  return {
    excerpt,
    fileTitle: chronicleTitle(span.campaignName),
    report: () => spanReport(excerpt, map),
    ...spanSheets(excerpt),
  }
}
