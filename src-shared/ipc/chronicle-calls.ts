import { z } from 'zod'
import { spanRequestSchema } from '../chronicle/span'
import type { DispatchDraft } from '../dispatch/dispatch'
import { logEntrySchema } from '../log/entry'
import { ownRulesSchema } from '../house-rules/own-rules'
import { shownForecastSchema } from '../report/forecast-request'
import { REPORT_FORMATS, reportFormatSchema, type Report } from '../report/report'
import { readerSchema } from '../secrecy/reader'
import { sideSchema } from '../side'
import { atlasSchema } from '../war-map/past/record'
import { takes, type SavedPath } from './call'

/** `entries` are those of one story; `related` are those of a battle's missions. */
const storyRequestSchema = z.strictObject({
  entries: z.array(logEntrySchema).min(1),
  related: z.array(logEntrySchema).optional(),
  reader: readerSchema,
  blowByBlow: z.boolean().optional(),
  noPictures: z.boolean().optional(),
  /** With it, the report of a voyage opens with its map. */
  atlas: atlasSchema.optional(),
})
export type StoryRequest = z.output<typeof storyRequestSchema>

/** `entries` are those of one fight; `related` are those of its missions. */
const dispatchRequestSchema = z.strictObject({
  entries: z.array(logEntrySchema).min(1),
  related: z.array(logEntrySchema).default([]),
  side: sideSchema,
})
export type DispatchRequest = z.output<typeof dispatchRequestSchema>

const dispatchFormatSchema = z.enum([...REPORT_FORMATS, 'png'])
export type DispatchFormat = z.output<typeof dispatchFormatSchema>

export const chronicleCalls = {
  'chronicle.dispatch': takes(dispatchRequestSchema).gives<DispatchDraft>(),
  'chronicle.exportDispatch': takes(dispatchRequestSchema.extend({ format: dispatchFormatSchema })).gives<SavedPath>(),
  /** Puts it on the clipboard. */
  'chronicle.copyDispatch': takes(dispatchRequestSchema).gives<{ length: number; isCut: boolean }>(),
  'chronicle.report': takes(storyRequestSchema).gives<Report>(),
  'chronicle.exportStory': takes(storyRequestSchema.extend({ format: reportFormatSchema })).gives<SavedPath>(),
  'chronicle.exportForecast': takes(
    z.strictObject({ shown: shownForecastSchema, rules: ownRulesSchema.optional(), format: reportFormatSchema }),
  ).gives<SavedPath>(),
  'chronicle.exportSpan': takes(
    spanRequestSchema.extend({ format: z.enum([...REPORT_FORMATS, 'xlsx', 'csv']) }),
  ).gives<SavedPath>(),
}
