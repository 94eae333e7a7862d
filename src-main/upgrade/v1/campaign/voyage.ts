import type { Campaign } from '@shared/campaign/campaign'
import { findForce, hasVessels } from '@shared/campaign/forces'
import { InputError } from '@shared/input-error'
import { voyageDraftSchema } from '@shared/voyage/plan'
import type { Journal } from '../log/journal'
import type { RememberedV1 } from '../schemas/remembered'
import type { VoyageV1 } from '../schemas/voyage'

/** Gives the campaign's one voyage to its force. */
export function addVoyage(campaign: Campaign, old: VoyageV1, journal: Journal | undefined): void {
  const force = findForce(campaign, old.fleetId)
  if (!force) throw new InputError(`voyage, fleetId: there is no fleet ${old.fleetId}`)
  if (!journal) throw new InputError(`voyage, entryId: the log has no voyage ${old.entryId}`)
  const { voyage } = journal

  // Version 1 left these under way, though they could not fly.
  if (force.position.at === 'captive') journal.end('captured', campaign.date)
  if (!hasVessels(force)) journal.end('lost', campaign.date)

  if (voyage.ending) force.condition.daysWithout = 0
  else if (voyage.lastDay && old.days.at(-1)?.date !== campaign.date) {
    // The next day's wind does not follow from one that blew before they made camp.
    voyage.lastDay = { wind: null, miles: 0, halt: 'camped', hazards: [] }
  }
  const foe = findForce(campaign, old.foeId ?? '')
  if (voyage.encounter && foe) voyage.encounter.foeId = foe.id
  force.orders = voyage
}

export function addVoyageDraft(campaign: Campaign, { 'voyage-draft': old }: RememberedV1): void {
  const { fleetId = '', ...draft } = old ?? {}
  campaign.voyageDraft = voyageDraftSchema.parse({ ...draft, ...(findForce(campaign, fleetId) && { fleetId }) })
  // It has not set out, and takes today's default in place of the old one.
  if (campaign.voyageDraft.plan.watches === false) delete campaign.voyageDraft.plan.watches
}
