import type { Campaign } from '@shared/campaign/campaign'
import type { LogEntry } from '@shared/campaign/log-entry'
import { InputError } from '@shared/input-error'
import type { EncounterSet, SetId } from '@shared/voyage/encounter-set'
import { routeOf, type Encounter, type Voyage } from '@shared/voyage/voyage'
import { voyageSummary } from '../report/voyage/account'
import { shippedSet } from '../voyage/encounter-sets'
import { fleetById } from './fleets'
import { fleetMark } from './log'

export function currentVoyage({ voyage }: Campaign): Voyage {
  if (!voyage) throw new InputError('No voyage is under way')
  return voyage
}

export const encounterSetOf = ({ encounterSets }: Pick<Campaign, 'encounterSets'>, id: SetId): EncounterSet =>
  encounterSets[id] ?? shippedSet(id)

/** Changes the latest day's encounter, if it had one. */
export function withEncounter(voyage: Voyage, change: (encounter: Encounter) => Partial<Encounter>): Voyage {
  const day = voyage.days.at(-1)
  if (!day?.encounter) return voyage
  return {
    ...voyage,
    days: voyage.days.with(-1, { ...day, encounter: { ...day.encounter, ...change(day.encounter) } }),
  }
}

/** Stores the voyage and rewrites its one log entry, which is dated by the last day flown. */
export function settleVoyage(campaign: Campaign, voyage: Voyage): { campaign: Campaign; entries: LogEntry[] } {
  const { entryId, fleetId, strain, daysWithout, foeId, ...detail } = voyage
  const { hullLost, peopleLost, days, departed } = detail
  const entry = {
    kind: 'voyage' as const,
    id: entryId,
    date: days.at(-1)?.date ?? departed,
    title: `Voyage of ${routeOf(detail)}`,
    summary: voyageSummary(detail),
    fleets: [{ ...fleetMark(fleetById(campaign, fleetId)), hullLost, peopleLost }],
    detail,
  }
  return { campaign: { ...campaign, voyage }, entries: [entry] }
}
