// One force's day on a voyage, on the map or off it.
import { isArmy } from '@shared/army/army'
import type { Campaign } from '@shared/campaign/campaign'
import type { Force } from '@shared/campaign/force'
import { fleetOf, voyageUnderWay } from '@shared/campaign/forces'
import { InputError } from '@shared/input-error'
import { sumOf } from '@shared/lists'
import type { EncounterSet, SetId } from '@shared/voyage/encounter-set'
import type { DayOrders, VoyagePlan } from '@shared/voyage/plan'
import {
  ENDING_NAMES,
  MOST_DAYS,
  type Day,
  type Encounter,
  type Voyage,
  type VoyageEnding,
} from '@shared/voyage/voyage'
import { whereIs } from '@shared/war/where'
import { countOf, formatList } from '@shared/wording'
import { seededDice } from '../../dice/dice'
import { shippedSet } from '../../voyage/encounter-sets'
import { flyersOf } from '../../voyage/flyer'
import { beginMarch, endMarch, isMarch, type MarchBegun } from '../../voyage/march-day'
import type { Travelling } from '../../voyage/trial'
import { beginDay, endDay, type DayBegun, type DayFlown } from '../../voyage/voyage-day'
import type { Way } from '../../voyage/way'
import { applyLosses, type Marks } from '../forces/losses'
import type { Happening } from '../happenings'
import { snapshot, type Transaction } from '../transaction'
import { climateOf } from './climate'
import { endVoyage, inJournal, progressOf } from './journal'

export const encounterSetOf = ({ encounterSets }: Campaign, id: SetId): EncounterSet =>
  snapshot(encounterSets[id]) ?? shippedSet(id)

export function voyageOf(force: Force): Voyage {
  const voyage = voyageUnderWay(force)
  if (!voyage) throw new InputError(`${force.name} is not on a voyage`)
  return voyage
}

/** A fleet as a forecast flies it. */
export function travellingOf(campaign: Campaign, { units, condition }: Force, ordered: VoyagePlan): Travelling {
  const plan = { ...ordered, climate: climateOf(campaign) }
  const { daysMending, patched } = condition
  return { flyers: flyersOf(units, plan), plan, progress: { daysMending, patched } }
}

const whereOf = ({ map }: Campaign, { point }: Force): string | undefined =>
  map && point ? whereIs(map, point) : undefined

/** Such as " at Helskir", or nothing off the map. */
export function whereabouts(campaign: Campaign, force: Force): string {
  const where = whereOf(campaign, force)
  return where === undefined ? '' : ` ${where}`
}

function logDay(tx: Transaction, force: Force, day: Day, marks?: Marks): void {
  const voyage = voyageOf(force)
  voyage.days++
  voyage.flown += day.miles
  voyage.lastDay = day
  tx.log({ kind: 'voyage-day', fact: { progress: progressOf(voyage), day }, ...inJournal(force, voyage), ...marks })
}

export function campToday(tx: Transaction, force: Force): void {
  logDay(tx, force, { wind: null, miles: 0, halt: 'camped', hazards: [] })
}

export type TravelBegun = DayBegun | MarchBegun

/** The flight or march of the day that the campaign's date has just reached. It changes nothing. */
export function flightOf(campaign: Campaign, force: Force, orders: DayOrders = {}, way?: Way): TravelBegun {
  const { id, units, condition } = force
  const voyage = voyageOf(force)
  // Only a vessel with an id can have characters aboard.
  const mayBeManned = units.some(({ vessels }) => vessels?.some((vessel) => vessel.id !== undefined))
  return (isArmy(force) ? beginMarch : beginDay)({
    fleet: { id, units: mayBeManned ? fleetOf(campaign, force).units : units, fatigue: condition.fatigue },
    voyage,
    way,
    daysWithout: condition.daysWithout,
    climate: climateOf(campaign),
    set: encounterSetOf(campaign, voyage.plan.encounterSet),
    orders,
    dice: seededDice(campaign.seed),
    date: campaign.date,
  })
}

export const endTravel = (begun: TravelBegun, share?: number): DayFlown =>
  isMarch(begun) ? endMarch(begun, share) : endDay(begun, share)

const vesselsIn = ({ units }: Force): number => sumOf(units, ({ count }) => count)

/** Takes the day's toll and supplies, and writes the day in the journal. A force on the map has been moved already. */
export function recordFlight(tx: Transaction, force: Force, { toFly }: TravelBegun, flown: DayFlown): Happening[] {
  const { day, losses, condition, supplies, distance } = flown
  const voyage = voyageOf(force)
  const had = vesselsIn(force)
  const isWorse = condition.fatigue !== force.condition.fatigue
  Object.assign(force.condition, condition)
  voyage.plan = { ...voyage.plan, ...supplies, distance }
  logDay(tx, force, day, losses.units !== toFly.fleet.units || isWorse ? applyLosses(tx, force, losses) : undefined)

  const happenings: Happening[] = []
  const lost = had - vesselsIn(force)
  if (lost > 0) {
    const text = `${force.name} has lost ${countOf(lost, 'vessel')} to the weather${whereabouts(tx.campaign, force)}.`
    happenings.push({ kind: 'loss', text })
  }
  if (day.halt === 'cut-off') happenings.push({ kind: 'ending', text: `${force.name} has no way on by land.` })
  for (const hazard of day.hazards) {
    if (hazard.kind === 'short' && hazard.day === 1)
      happenings.push({ kind: 'shortage', text: `${force.name} has run out of ${formatList(hazard.lacking)}.` })
  }
  return happenings
}

/** Ends the voyage if there is an ending, or if it is off the map and has gone on too long. */
export function arrive(tx: Transaction, force: Force, given?: VoyageEnding): Happening[] {
  const { days, course } = voyageOf(force)
  const ending = given ?? (!course && days >= MOST_DAYS ? 'abandoned' : undefined)
  if (!ending) return []
  endVoyage(tx, force, ending)
  const how = `${ENDING_NAMES[ending].toLowerCase()}${whereabouts(tx.campaign, force)}`
  return [{ kind: 'ending', text: `The ${isArmy(force) ? 'march' : 'voyage'} of ${force.name} is over: ${how}.` }]
}

/** An encounter may come on the day of arrival, so the voyage may have ended. */
export function meet(tx: Transaction, force: Force, encounter: Encounter | undefined): Happening[] {
  const { name, orders: voyage } = force
  if (!encounter || !voyage) return []
  const where = whereOf(tx.campaign, force)
  const placed = where !== undefined && { where }
  const fact = { progress: progressOf(voyage), encounter, ...placed }
  voyage.encounter = {
    ...encounter,
    ...placed,
    entryId: tx.log({ kind: 'encounter', fact, ...inJournal(force, voyage) }),
  }
  return [{ kind: 'encounter', metBy: name, text: `${name} has met ${encounter.name}${placed ? ` ${where}` : ''}.` }]
}
