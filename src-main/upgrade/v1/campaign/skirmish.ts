import { forceById } from '@shared/campaign/forces'
import { itemAt } from '@shared/lists'
import { REGULAR_PILOTS } from '@shared/skirmish/pilot-skill'
import { replaceSquadrons, type DraftSquadron } from '@shared/skirmish/stored/draft'
import type { CampaignSkirmish, StoredFight } from '@shared/skirmish/stored/fight'
import { partition } from 'es-toolkit'
import { storeUnits } from '../../../campaign/forces/store-units'
import type { Transaction } from '../../../campaign/transaction'
import { resumeFight } from '../../../skirmish/stored/resume'
import { upgradeRecord } from '../log/skirmish'
import type { LogWriter } from '../log/writer'
import type { StateV1 } from '../schemas/campaign'
import type { RememberedV1 } from '../schemas/remembered'
import type { SkirmishV1, SquadronV1 } from '../schemas/skirmish'
import { findDrawnVessels, membersOf } from './drawn-vessels'

/** A squadron parts into the vessels that were found in their fleet, and guests: those that were not. */
function draftSquadronsOf({ unit, origin, command, places, ...placing }: SquadronV1): DraftSquadron[] {
  const guestSquadron = { ...placing, unit, ...(command && { command }) }
  if (!origin) return [{ ...guestSquadron, ...(places && { places }) }]

  const members = membersOf(unit).map((vessel, member) => ({ vessel, place: places?.[member] ?? null }))
  const [found, guests] = partition(members, ({ vessel }) => vessel.id !== undefined)
  const placesOf = (part: typeof members): Pick<DraftSquadron, 'places'> => ({
    ...(places && { places: part.map(({ place }) => place) }),
  })
  const guestUnit = { ...unit, count: guests.length, vessels: guests.map(({ vessel }) => vessel) }
  const vesselIds = found.flatMap(({ vessel }) => vessel.id ?? [])
  return [
    ...(found.length > 0 ? [{ ...placing, vesselIds, ...placesOf(found) }] : []),
    ...(guests.length > 0 ? [{ ...guestSquadron, unit: guestUnit, ...placesOf(guests) }] : []),
  ]
}

/** Its rounds so far are kept as their record, since they would not replay by today's dice. */
function resumed(log: LogWriter, old: SkirmishV1, date: number): StoredFight {
  const { setup, standing } = old
  const reached = standing && { position: { ...standing.position, areas: [] }, record: upgradeRecord(standing.record) }
  const { fight, entries } = resumeFight({ ...setup, pilots: REGULAR_PILOTS }, reached, { id: log.nextId, date })
  for (const entry of entries) log.write(entry)
  return fight
}

export function addSkirmish(tx: Transaction, log: LogWriter, state: StateV1, remembered: RememberedV1): void {
  const { skirmish: old, voyage, date } = state.campaign
  if (!old) return
  const { stage, logged } = old
  const { seed, ...setup } = old.setup
  const { squadrons, unitsByForce } = findDrawnVessels(tx, stage === 'settled' ? [] : setup.squadrons)
  const skirmish: CampaignSkirmish = {
    draft: {
      ...setup,
      pilots: REGULAR_PILOTS,
      squadrons: replaceSquadrons(squadrons, (_, index) => draftSquadronsOf(itemAt(squadrons, index))),
    },
    fight: null,
  }
  tx.campaign.skirmishes = [skirmish]
  for (const [id, units] of unitsByForce) storeUnits(tx, forceById(tx.campaign, id), units)

  const encounter = voyage && forceById(tx.campaign, voyage.fleetId).orders?.encounter
  if (encounter && old.fromVoyage && voyage.days.at(-1)?.encounter?.outcome === 'skirmish') {
    skirmish.encounterId = encounter.entryId
  }
  const { 'skirmish-pilots': piloting, 'skirmish-orders': written } = remembered
  if (piloting) skirmish.piloting = piloting
  if (stage === 'setting-up') return

  const fight = resumed(log, stage === 'settled' ? old : { ...old, setup: { ...old.setup, squadrons } }, date)
  const storyId = logged && log.storyIds.get(logged.entryId)
  skirmish.fight = { ...fight, stage, ...(storyId && { storyId }) }
  if (stage !== 'fighting') return
  if (written?.round === (old.standing?.position.round ?? 0)) skirmish.fight.orders = written.orders
  const notes = state.log.find(({ id }) => id === logged?.entryId)?.notes
  if (notes) skirmish.notes = notes
}
