// One fleet's recovery over one day. Each step gives the campaign as it leaves it, and its news.
import { DAYS_IN_YEAR, formatDate } from '@shared/calendar'
import type { Campaign } from '@shared/campaign/campaign'
import type { CampaignFleet } from '@shared/campaign/campaign-fleet'
import type { Command } from '@shared/fleet/command'
import { fullHull } from '@shared/fleet/unit'
import { currentHull, vesselsOf, withVessels } from '@shared/fleet/vessels'
import { groupBy, itemAt, sumOf } from '@shared/lists'
import type { Condition, DatedRecord } from '@shared/time/condition'
import { withReturned } from '@shared/time/wounded'
import { voyageOf } from '@shared/voyage/voyage'
import { formatNumber } from '@shared/wording'
import { fleetById, putFleet } from '../campaign/fleets'
import { conditionOf, withCondition, withWaits } from './conditions'
import { mendForADay } from './repair'

const RECORDS_LAST = 10 * DAYS_IN_YEAR

export interface News {
  /** Short, for a title. */
  readonly headline: string
  readonly text: string
}

type Step = (campaign: Campaign, fleet: CampaignFleet, condition: Condition) => [Campaign, News[]]

export const lapseDate = ({ date }: DatedRecord): number => date + RECORDS_LAST

const easeFatigue: Step = (campaign, fleet, { fatigueEasesIn }) => {
  const isThirsty = (voyageOf(campaign, fleet.id)?.daysWithout ?? 0) > 0
  if (fatigueEasesIn === undefined || isThirsty) return [campaign, []]
  if (fatigueEasesIn > 1) return [withCondition(campaign, fleet.id, { fatigueEasesIn: fatigueEasesIn - 1 }), []]
  const eased = { ...fleet, fatigue: fleet.fatigue === 'serious' ? ('moderate' as const) : ('none' as const) }
  const rested = withCondition(putFleet(campaign, eased), fleet.id, { fatigueEasesIn: undefined })
  const news =
    eased.fatigue === 'none'
      ? { headline: 'fatigue lifts', text: `${fleet.name} is no longer fatigued.` }
      : { headline: 'fatigue eases', text: `${fleet.name} is now only moderately fatigued.` }
  return [withWaits(rested, eased), [news]]
}

const mend: Step = (campaign, fleet, condition) => {
  const { id, name } = fleet
  const inPort = condition.homeIn === undefined && condition.captorId === undefined && !voyageOf(campaign, id)
  const before = fleet.units.flatMap((unit) =>
    vesselsOf(unit).map((vessel) => ({
      unit,
      vessel,
      unitId: unit.id,
      kind: unit.kind,
      fullHull: fullHull(unit),
      damage: vessel.damage,
    })),
  )
  const { hulls, progress } = mendForADay(before, condition, { inPort, percent: campaign.repairPercent })
  const progressed = withCondition(campaign, id, progress)
  const mendedUnits = new Map(
    groupBy(hulls, ({ unitId }) => unitId).map((alike) => {
      const { unit } = itemAt(alike, 0)
      return [
        unit,
        withVessels(
          unit,
          alike.map(({ vessel, damage }) => ({ ...vessel, damage })),
        ),
      ]
    }),
  )
  const units = fleet.units.map((unit) => mendedUnits.get(unit) ?? unit)
  if (sumOf(units, currentHull) === sumOf(fleet.units, currentHull)) return [progressed, []]
  const isWhole = hulls.every(({ damage }) => damage === 0)
  const news = { headline: 'damage is made good', text: `${name} has made good all its damage.` }
  return [putFleet(progressed, { ...fleet, units }), isWhole ? [news] : []]
}

const returnWounded: Step = (campaign, fleet, { wounded }) => {
  const back = sumOf(wounded, ({ count, returnIn }) => (returnIn === 1 ? count : 0))
  const waiting = withCondition(campaign, fleet.id, {
    wounded: wounded
      .filter(({ returnIn }) => returnIn > 1)
      .map((party) => ({ ...party, returnIn: party.returnIn - 1 })),
  })
  if (back === 0) return [waiting, []]
  return [
    putFleet(waiting, { ...fleet, units: withReturned(fleet.units, back) }),
    [{ headline: 'the wounded return', text: `${formatNumber(back)} wounded returned to ${fleet.name}.` }],
  ]
}

const nearHome: Step = (campaign, { id, name, homePort = '' }, { homeIn }) => {
  if (homeIn === undefined) return [campaign, []]
  if (homeIn > 1) return [withCondition(campaign, id, { homeIn: homeIn - 1 }), []]
  const news = { headline: 'home again', text: `${name} reached ${homePort || 'its home port'}.` }
  return [withCondition(campaign, id, { homeIn: undefined }), [news]]
}

const lapseRecords: Step = (campaign, fleet) => {
  const lapsed = campaign.records.filter((one) => one.fleetId === fleet.id && lapseDate(one) <= campaign.date)
  if (lapsed.length === 0) return [campaign, []]
  const without = (command: Command): Command =>
    lapsed.reduce((left, { record }) => ({ ...left, [record]: Math.max(0, left[record] - 1) }), command)
  const { crew, marines } = fleet
  const records = campaign.records.filter((one) => !lapsed.includes(one))
  return [
    putFleet({ ...campaign, records }, { ...fleet, crew: crew && without(crew), marines: marines && without(marines) }),
    lapsed.map(({ record, date }) => {
      const what = record === 'victories' ? 'victory' : 'rout'
      return {
        headline: `a ${what} lapses`,
        text: `The ${what} of ${formatDate(date)} no longer counts for ${fleet.name}.`,
      }
    }),
  ]
}

/** Takes one fleet through the day that has just dawned. */
export function recover(campaign: Campaign, fleetId: string): [Campaign, News[]] {
  let recovered = campaign
  const news = [easeFatigue, mend, returnWounded, nearHome, lapseRecords].flatMap((step) => {
    const [next, told] = step(recovered, fleetById(recovered, fleetId), conditionOf(recovered, fleetId))
    recovered = next
    return told
  })
  return [recovered, news]
}
