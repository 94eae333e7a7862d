import { z } from 'zod'
import { spanSchema } from '../chronicle/span'
import { REPORT_FORMATS } from '../report/report'
import { takes, type SavedPath } from './call'

export const voyageCalls = {
  'chronicle.export': takes(spanSchema.extend({ format: z.enum([...REPORT_FORMATS, 'csv']) })).gives<SavedPath>(),
}
