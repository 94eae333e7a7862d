// How large a campaign may become. Sizes are those of its file, in bytes.
import { InputError } from '../input-error'
import { withUnitsReplaced } from '../ipc/long-lists'
import type { LogEntry } from '../log/entry'
import { sumOf } from '../lists'
import { perObject } from '../per-object'
import { CAMPAIGN_HEADER } from './campaign-file'
import type { CampaignState } from './difference'
import { isLongList } from './remembered'

/** No larger file is opened, and no larger campaign stored. It is a little under the longest text that V8 holds. */
export const MOST_MEGABYTES = 500
/** Play stops here, which leaves room for the entries that deleting something writes. */
export const FULL_MEGABYTES = 200

export interface CampaignSize {
  readonly campaignBytes: number
  readonly logBytes: number
}

const encoder = new TextEncoder()
export const bytesOf = (value: unknown): number => encoder.encode(JSON.stringify(value)).length

const bytesOfList = perObject((units: unknown[]) => bytesOf(units))

/** A long list of units is measured only once. */
function bytesOfCampaign(campaign: CampaignState['campaign']): number {
  let inLists = 0
  const rest = withUnitsReplaced(campaign, (units) => {
    if (!isLongList(units)) return units
    inLists += bytesOfList(units) - bytesOf([])
    return []
  })
  return bytesOf(rest) + inLists
}

/** Each is counted with a comma. */
const bytesOfEntries = (entries: readonly LogEntry[]): number => sumOf(entries, (entry) => bytesOf(entry) + 1)

const WRAPPING_BYTES = bytesOf({ ...CAMPAIGN_HEADER, campaign: {}, log: [] }) - bytesOf({})

export const fileBytes = ({ campaignBytes, logBytes }: CampaignSize): number =>
  WRAPPING_BYTES + campaignBytes + logBytes

/** Its size once the entries `replaced` have given way to those of `state`. It refuses one that would not open again. */
export function sizeWith(
  { campaign, log }: CampaignState,
  { logBytes }: Pick<CampaignSize, 'logBytes'> = { logBytes: 0 },
  replaced: readonly LogEntry[] = [],
): CampaignSize {
  const size = {
    campaignBytes: bytesOfCampaign(campaign),
    logBytes: logBytes + bytesOfEntries(log) - bytesOfEntries(replaced),
  }
  if (fileBytes(size) > MOST_MEGABYTES * 1e6)
    throw new InputError(`Nothing was saved: a campaign larger than ${MOST_MEGABYTES} MB could not be opened again`)
  return size
}

/** A full campaign takes only a change that makes its present state smaller, as deleting does, or the whole no larger. */
export function checkRoom(before: CampaignSize, after: CampaignSize): void {
  if (fileBytes(after) <= Math.max(FULL_MEGABYTES * 1e6, fileBytes(before))) return
  if (after.campaignBytes < before.campaignBytes) return
  throw new InputError(
    `Nothing was saved: this would take the campaign past ${FULL_MEGABYTES} MB. Undo or delete something, or export its fleets to a new campaign.`,
  )
}
