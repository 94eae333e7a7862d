// The ways in for whatever an earlier release stored. Nothing outside this folder knows an old shape.
import { z } from 'zod'
import { campaignSchema } from '@shared/campaign/campaign'
import { parseCampaignFile, type CampaignFile } from '@shared/campaign/campaign-file'
import { differenceBetween, type HistoryStep, type Stack } from '@shared/campaign/difference'
import { InputError } from '@shared/input-error'
import { validate, validateFile } from '@shared/validate'
import { logAfter } from './v1/log-after'
import { changesSchema, fileSchema, HEADER_V1, stepSchema, type StateV1 } from './v1/schemas/campaign'
import { rememberedSchema, type RememberedV1 } from './v1/schemas/remembered'
import { toVersion2 } from './v1/to-version-2'

const STACKS = ['undo', 'redo'] as const

/** What a version 1 database holds of one campaign. */
export interface StoredV1 {
  readonly campaign: unknown
  /** Whole entries: each header with its `detail`. */
  readonly log: readonly unknown[]
  /** Both stacks, in the order in which they were stored. */
  readonly steps: readonly unknown[]
  /** By name: the `value` of each of the campaign's items in localStorage. */
  readonly remembered: Readonly<Record<string, unknown>>
}

const version1Schema = z.object({ format: z.literal(HEADER_V1.format), version: z.literal(HEADER_V1.version) })

/** A campaign file of any released version, as a checked one of the current version. */
export const upgradeFile = (value: unknown): CampaignFile =>
  parseCampaignFile(version1Schema.safeParse(value).success ? toVersion2(validateFile(fileSchema, value)) : value)

/** A version 1 backup, with the changes that were written beside it. */
export function upgradeBackup(file: unknown, changes: unknown): { file: CampaignFile; revision: number } {
  const { campaign, revision, written, removed } = validate(changesSchema, changes)
  const log = logAfter(validate(fileSchema, file).log, written, removed)
  return { file: parseCampaignFile(toVersion2({ campaign, log })), revision }
}

/** Takes each old step from the top down, and keeps what it does to the upgraded campaign. A damaged one ends the stack. */
function upgradeStack(
  stack: Stack,
  rows: readonly unknown[],
  present: StateV1,
  remembered: RememberedV1,
): HistoryStep[] {
  const stackSchema = z.object({ stack: z.literal(stack) })
  const steps: HistoryStep[] = []
  let [state, file] = [present, toVersion2(present, remembered)]
  try {
    for (const row of rows.filter((one) => stackSchema.safeParse(one).success).toReversed()) {
      const { label, campaign, entries, removedEntries } = validate(stepSchema, row)
      state = { campaign, log: logAfter(state.log, entries, removedEntries) }
      const next = toVersion2(state, remembered)
      validate(campaignSchema, next.campaign)
      steps.unshift({ stack, label, ...differenceBetween(file, next) })
      file = next
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error
  }
  return steps
}

/** One campaign of a version 1 database. In each stack of the `steps`, the last is the next to be taken. */
export function upgradeStored({ campaign, log, ...stored }: StoredV1): { file: CampaignFile; steps: HistoryStep[] } {
  const state = validate(fileSchema, { ...HEADER_V1, campaign, log })
  const remembered = rememberedSchema.parse(stored.remembered)
  return {
    file: parseCampaignFile(toVersion2(state, remembered)),
    steps: STACKS.flatMap((stack) => upgradeStack(stack, stored.steps, state, remembered)),
  }
}
