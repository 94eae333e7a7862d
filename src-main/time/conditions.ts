import { DAYS_IN_MONTH } from '@shared/calendar'
import type { Campaign } from '@shared/campaign/campaign'
import type { CampaignFleet } from '@shared/campaign/campaign-fleet'
import { sumOf } from '@shared/lists'
import { AT_EASE, type Condition, type Prospect } from '@shared/time/condition'
import { woundedIn } from '@shared/time/wounded'
import { formatNumber } from '@shared/wording'
import { seededDice } from '../dice/dice'

export const conditionOf = ({ conditions }: Campaign, fleetId: string): Condition => conditions[fleetId] ?? AT_EASE

/** Whether a day's passing would change anything. */
export const isWaiting = ({ fatigueEasesIn, wounded, homeIn, daysMending }: Condition): boolean =>
  fatigueEasesIn !== undefined || homeIn !== undefined || wounded.length > 0 || daysMending > 0

/** A fleet at ease is not stored. */
export function withCondition(campaign: Campaign, fleetId: string, changes: Partial<Condition>): Campaign {
  const { [fleetId]: before = AT_EASE, ...others } = campaign.conditions
  const condition = { ...before, ...changes }
  const isKept = isWaiting(condition) || condition.captorId !== undefined || Object.keys(condition.patched).length > 0
  return { ...campaign, conditions: isKept ? { ...others, [fleetId]: condition } : others }
}

const d4 = ({ seed, date }: Campaign, count: number, fleetId: string, purpose: string): number =>
  seededDice(seed).roll(count, 4, ['recovery', date, fleetId, purpose])

/** Ruling: the way home takes 2d4 days. */
export const sentHome = (campaign: Campaign, fleetId: string): Campaign =>
  withCondition(campaign, fleetId, { homeIn: d4(campaign, 2, fleetId, 'home'), captorId: undefined })

/**
 * Rolls a wait for any fatigue or wounded that have none, and drops the waits that are no longer needed. So whatever
 * tired or hurt the fleet, a battle, a skirmish or the DM's own edit, it recovers alike.
 */
export function withWaits(campaign: Campaign, fleet: CampaignFleet): Campaign {
  const { fatigueEasesIn, wounded } = conditionOf(campaign, fleet.id)
  const inAll = woundedIn(fleet)
  const awaited = wounded
    .map((party, index) => ({
      ...party,
      count: Math.min(party.count, inAll - sumOf(wounded.slice(0, index), ({ count }) => count)),
    }))
    .filter(({ count }) => count > 0)
  const count = inAll - sumOf(awaited, (party) => party.count)
  const returnIn = d4(campaign, 1, fleet.id, 'wounded') * DAYS_IN_MONTH
  // The wounded of one day's rounds return together.
  const joined = sumOf(awaited, (party) => (party.returnIn === returnIn ? party.count : 0))
  return withCondition(campaign, fleet.id, {
    fatigueEasesIn: fleet.fatigue === 'none' ? undefined : (fatigueEasesIn ?? d4(campaign, 1, fleet.id, 'fatigue')),
    wounded:
      count > 0
        ? [...awaited.filter((party) => party.returnIn !== returnIn), { count: count + joined, returnIn }]
        : awaited,
  })
}

export const withEveryWait = (campaign: Campaign): Campaign => campaign.fleets.reduce(withWaits, campaign)

/** Everything that the fleets are waiting for. */
export function prospectsOf(campaign: Campaign): Prospect[] {
  const rolled = withEveryWait(campaign)
  return rolled.fleets.flatMap(({ id, name, fatigue }) => {
    const { fatigueEasesIn, homeIn, wounded } = conditionOf(rolled, id)
    const prospect = (wait: Prospect['wait'], what: string, days?: number): Prospect[] =>
      days === undefined ? [] : [{ fleetId: id, wait, label: `${name}: ${what}`, days }]
    return [
      ...prospect('fatigue', fatigue === 'serious' ? 'fatigue eases' : 'fatigue lifts', fatigueEasesIn),
      ...prospect('home', 'reaches home', homeIn),
      ...wounded.flatMap(({ count, returnIn }, index) =>
        prospect(index, `${formatNumber(count)} wounded return`, returnIn),
      ),
    ]
  })
}
