import type { ActionDraft } from '@shared/campaign/action'
import { CAMPAIGN_VERSION, type Campaign } from '@shared/campaign/campaign'
import type { Change } from '@shared/campaign/change'
import { copyName } from '@shared/campaign/copy-name'
import { touchedIds, type CampaignState, type JournalLine, type Stack } from '@shared/campaign/difference'
import { entriesNeeded } from '@shared/campaign/entries-needed'
import { fleetsOf } from '@shared/campaign/forces'
import { withPatches } from '@shared/campaign/patches'
import { settled } from '@shared/campaign/remembered'
import { InputError, messageOf } from '@shared/input-error'
import { tick } from 'svelte'
import { call } from '../ipc/call'
import { notices, notifySideEffects, withdrawAction } from '../ui/notices.svelte'
import { readAsStored } from './as-stored'
import { backupKeeper } from './backup-keeper.svelte'
import {
  addCampaign,
  isCurrent,
  listCampaigns,
  newLine,
  readCampaign,
  removeCampaign,
  type CampaignListing,
} from './campaigns'
import { checkWritable, connect } from './connection.svelte'
import { readRequested } from './entries'
import { commit, takeStep, topLabels, topStep, type StepLabels } from './history'
import { firstRevision, reconcileWithBackups } from './reconcile'

const LAST_OPEN = 'last-campaign'

export const lastOpenCampaignId = (): string | null => localStorage.getItem(LAST_OPEN)

export interface DispatchOptions {
  /** Actions in a row with the same key, such as keystrokes in one field, are undone as one. */
  readonly mergeKey?: string
  /** Hears of the change before it is stored, to begin on work that will follow. It must show nothing of it. */
  readonly prepare?: (change: Change) => void
}

async function stored<Result>(writing: Promise<Result>): Promise<Result> {
  try {
    return await writing
  } catch (error) {
    if (error instanceof InputError) throw error
    throw new Error('Nothing was saved, because the database could not be written.', { cause: error })
  }
}

/** Prepares a write, and meanwhile makes sure that it can be made. */
async function ifWritable<Prepared>(preparing: Promise<Prepared>): Promise<Prepared> {
  const [, prepared] = await Promise.all([checkWritable(), preparing])
  return prepared
}

/** The open campaign. Screens see a change only once it is stored and backed up. */
class Workspace {
  campaigns = $state.raw<readonly CampaignListing[]>([])
  steps = $state.raw<StepLabels>({})
  /** Goes up whenever the open campaign's log changes. */
  logRevision = $state(0)

  /** The open campaign's forces, as the editors and rules take them. */
  readonly fleets = $derived.by(() => fleetsOf(this.campaign))

  /** Those that were found, on opening, not to fit their schema. */
  private damagedIds = $state.raw<readonly string[]>([])
  private current = $state.raw<Campaign>()
  private queue: Promise<unknown> = Promise.resolve()
  private lastMergeKey: string | undefined

  get isOpen(): boolean {
    return this.current !== undefined
  }

  get campaign(): Campaign {
    if (!this.current) throw new Error('No campaign is open')
    return this.current
  }

  /** Whether it failed its upgrade or is damaged. It can be exported and deleted only as it is stored, unchecked. */
  isStranded({ id, version }: CampaignListing): boolean {
    return version < CAMPAIGN_VERSION || this.damagedIds.includes(id)
  }

  /** Opens the campaign last used, if any is stored. */
  async resume(): Promise<void> {
    const lastOpenId = lastOpenCampaignId()
    await connect()
    this.campaigns = await this.inTurn(() => reconcileWithBackups(lastOpenId))
    const usable = this.campaigns.filter(isCurrent)
    const last = usable.find(({ id }) => id === lastOpenId) ?? usable[0] ?? this.campaigns[0]
    if (last) await this.open(last.id)
  }

  open(id: string): Promise<void> {
    return this.inTurn(async () => {
      this.checkVersion(id)
      const [campaign, steps] = await Promise.all([this.readChecked(id), topLabels(id)])
      withdrawAction()
      this.show(campaign)
      this.steps = steps
      this.lastMergeKey = undefined
      this.logRevision++
      localStorage.setItem(LAST_OPEN, id)
    })
  }

  /**
   * Stores and opens a campaign. One that is already here is never overwritten: the newcomer becomes a copy. It begins
   * a new line of backups, unless given the one that it is the last state of.
   */
  async add({ campaign, log }: CampaignState, line = newLine()): Promise<void> {
    const others = await ifWritable(listCampaigns())
    const added = others.some(({ id }) => id === campaign.id)
      ? { ...campaign, id: crypto.randomUUID(), name: copyName(campaign.name, others) }
      : campaign
    await stored(addCampaign({ campaign: added, log }, { revision: await firstRevision(added.id), line }))
    backupKeeper.noteBehind(added.id)
    this.campaigns = await listCampaigns()
    await this.open(added.id)
    await this.inTurn(() => backupKeeper.flush())
  }

  /** Its backups stay, so it can be restored. */
  async remove(id: string): Promise<void> {
    if (id === this.campaign.id) throw new InputError('Open another campaign before deleting this one')
    await checkWritable()
    const listing = this.campaigns.find((one) => one.id === id)
    if (listing && isCurrent(listing)) await this.readChecked(id).catch(() => undefined)
    const failure = await (listing && this.isStranded(listing) ? this.keepAsStored(listing) : this.backUp(id))
    if (failure) throw new InputError(`It was not deleted, since its last backup failed. ${failure}`)
    await call('backup.retire', id)
    await stored(removeCampaign(id))
    this.campaigns = await listCampaigns()
  }

  /** What an action would do. Nothing is stored. */
  async trial(action: ActionDraft, campaign = this.campaign): Promise<Change> {
    let entries = await readRequested(campaign.id, entriesNeeded(campaign, action))
    for (;;) {
      const answer = await call('campaign.apply', { campaign, action, entries })
      if (!('moreEntries' in answer)) return answer
      const more = await readRequested(campaign.id, { ids: answer.moreEntries })
      if (more.length === 0) throw new InputError('Entries that this needs are missing from the log')
      entries = [...entries, ...more]
    }
  }

  /** Applies and stores an action. Given a function, it builds the action once earlier ones have been applied. */
  dispatch(
    action: ActionDraft | ((campaign: Campaign) => ActionDraft),
    { mergeKey, prepare }: DispatchOptions = {},
  ): Promise<Change> {
    return this.inTurn(async () => {
      const { campaign } = this
      const change = await ifWritable(this.trial(typeof action === 'function' ? action(campaign) : action, campaign))
      prepare?.(change)
      const merge = mergeKey !== undefined && mergeKey === this.lastMergeKey
      const committed = await stored(commit(campaign, change, merge))
      notices.error = undefined
      if (committed) {
        this.lastMergeKey = committed.hasStep ? mergeKey : undefined
        await this.confirm(committed.campaign, committed.written)
      }
      notifySideEffects(change.notices)
      return { ...change, campaign: this.campaign }
    })
  }

  /** Undoes or redoes one step, and gives its label. With `from`, it refuses if the campaign has changed since. */
  step(stack: Stack, from?: Campaign): Promise<string | undefined> {
    return this.inTurn(async () => {
      if (from && from !== this.current) throw new InputError(`There are later changes to ${stack} first`)
      const current = this.campaign
      const step = await ifWritable(topStep(current.id, stack))
      if (!step) return undefined
      // Checked before it is stored, as every action's result is.
      const campaign = await call('campaign.open', withPatches(current, step.patches))
      const written = await stored(takeStep(current, step, campaign))
      this.lastMergeKey = undefined
      // By way of the patches, so that a long list which did not change is not sent again.
      await this.confirm(withPatches(current, written.patches), written)
      return step.label
    })
  }

  /** The campaign, once every change asked for so far is on show. Until then the screen may lack what was just typed. */
  async caughtUp(): Promise<Campaign> {
    await this.queue
    await tick()
    return this.campaign
  }

  /** Resolves once everything asked for so far is stored, and backed up in whole files. */
  settle(): Promise<void> {
    return this.inTurn(() => backupKeeper.finish())
  }

  private async readChecked(id: string): Promise<Campaign> {
    const unchecked = await readCampaign(id)
    return call('campaign.open', unchecked).catch((error: unknown) => {
      if (error instanceof InputError) this.damagedIds = [...this.damagedIds, id]
      throw error
    })
  }

  /** Gives the cause of any failure. */
  private async backUp(id: string): Promise<string | undefined> {
    this.checkVersion(id)
    backupKeeper.noteBehind(id)
    await this.settle()
    return backupKeeper.failure
  }

  /** Gives the cause of any failure. */
  private keepAsStored(listing: CampaignListing): Promise<string | undefined> {
    return this.inTurn(async () => {
      await call('backup.keepAsStored', await readAsStored(listing))
      // No backup of it can be written, and trying would report for ever that backups are failing.
      await backupKeeper.forget(listing.id)
      this.damagedIds = this.damagedIds.filter((id) => id !== listing.id)
    }).then(() => undefined, messageOf)
  }

  private checkVersion(campaignId: string): void {
    const listing = this.campaigns.find(({ id }) => id === campaignId)
    if (!listing || isCurrent(listing)) return
    throw new InputError(
      listing.version > CAMPAIGN_VERSION
        ? `${listing.name} is from a newer Skymarshal`
        : `${listing.name} could not be upgraded. That is tried again each time Skymarshal starts. It can be exported as it was, or deleted, on the Campaign screen.`,
    )
  }

  private show(campaign: Campaign): void {
    for (const { units } of Object.values(campaign.forces)) settled(units)
    this.current = campaign
  }

  /** Backs up a stored change, and then shows it. */
  private async confirm(campaign: Campaign, written: JournalLine): Promise<void> {
    const { id, name, date } = campaign
    const [steps] = await Promise.all([topLabels(id), backupKeeper.record(id, written)])
    if (touchedIds(written).length > 0) this.logRevision++
    withdrawAction()
    this.show(campaign)
    this.steps = steps
    this.campaigns = this.campaigns.map((listing) => (listing.id === id ? { ...listing, name, date } : listing))
  }

  /** It gives a promise of its own, since the queue's handler would hide a failure that the caller leaves unhandled. */
  private async inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(work)
    this.queue = result.catch(() => undefined)
    return await result
  }
}

export const workspace = new Workspace()
