import type { Campaign } from '@shared/campaign/campaign'
import type { EncounterSet } from '@shared/voyage/encounter-set'
import type { DayOrders } from '@shared/voyage/plan'
import { milesFlown, MOST_DAYS, type Voyage } from '@shared/voyage/voyage'
import { formatList } from '@shared/wording'
import { fleetById, putFleet } from '../campaign/fleets'
import { fleetMark } from '../campaign/log'
import { seededDice } from '../dice/dice'
import { checkForEncounter } from './encounters'
import { flyForADay, isLost, rested } from './flight'
import { flyersOf, mouthsIn, type Flyer } from './flyer'
import { applyHarm } from './harm'
import { consume, fatigueAfter } from './supplies'
import { forceOn, rollWind } from './wind'

/** The vessels of a unit meet the same wind, so one figure serves them all: that of its last, the least damaged. */
export const strainOf = (flyers: readonly Flyer[]): Voyage['strain'] =>
  Object.fromEntries(flyers.map(({ unitId, strain }) => [unitId, strain]))

/** Flies the day that the campaign's date has just reached. */
export function flyToday(
  campaign: Campaign,
  voyage: Voyage,
  set: EncounterSet,
  orders: DayOrders,
): Campaign & { voyage: Voyage } {
  const { plan, days } = voyage
  const fleet = fleetById(campaign, voyage.fleetId)
  // Keyed by the date, so that setting out afresh buys no better weather.
  const rolls = { dice: seededDice(campaign.seed), key: ['voyage', campaign.date] }

  const rolled = rollWind(plan.wind, forceOn(voyage, campaign.date - 1), rolls.dice, rolls.key)
  const wind = { force: orders.force ?? rolled.force, direction: orders.direction ?? rolled.direction }
  const before = flyersOf(fleet, plan, voyage.strain).map((flyer) => rested(flyer, 1))
  const milesLeft = plan.distance - milesFlown(voyage)
  const { miles, halt, flyers: after } = flyForADay(before, plan, wind, milesLeft)
  const { units, flyers, events } = applyHarm({ fleet, plan, before, after, ...rolls })
  const hasArrived = miles === milesLeft && flyers.length > 0
  const isOver = !hasArrived && isLost(flyers, plan)

  const { left, lacking } = consume(plan, mouthsIn(fleet))
  const daysWithout = lacking.length > 0 ? voyage.daysWithout + 1 : 0
  const fatigue = fatigueAfter(daysWithout, fleet.fatigue)
  if (daysWithout > 0) {
    const toll = fatigue === fleet.fatigue ? '' : `: ${fatigue} fatigue`
    events.push(`Day ${daysWithout} without enough ${formatList(lacking)}${toll}.`)
  }

  const met = isOver ? undefined : checkForEncounter(set, plan, { ...rolls, choice: orders.encounter })
  if (met === 'no-table')
    events.push(`An encounter, but this set has no ${plan.band}-altitude table: use one for the ground.`)
  const day = { date: campaign.date, wind, miles, halt, events, encounter: met === 'no-table' ? undefined : met }

  const flown = putFleet(campaign, { ...fleet, units, fatigue })
  const { hullLost, peopleLost } = fleetMark(fleetById(flown, fleet.id), fleet)
  const givenUp = days.length + 1 === MOST_DAYS ? 'abandoned' : null
  return {
    ...flown,
    voyage: {
      ...voyage,
      plan: { ...plan, ...left },
      days: [...days, day],
      ending: hasArrived ? 'arrived' : isOver ? 'lost' : givenUp,
      hullLost: voyage.hullLost + hullLost,
      peopleLost: voyage.peopleLost + peopleLost,
      strain: strainOf(flyers),
      daysWithout,
    },
  }
}
