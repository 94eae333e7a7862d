import type { Engagement, Standing } from '@shared/battle/engagement'
import type { Campaign, Meeting } from '@shared/campaign/campaign'
import { DEFAULT_COMMAND, type Command } from '@shared/fleet/command'
import { groupBy, itemAt } from '@shared/lists'
import { foeOf, type Side } from '@shared/side'
import { noteRecord } from './fates'
import { putFleet } from './fleets'

/** Adds one victory or rout to both commands of a fleet, if the campaign still has it. */
export function withRecord(campaign: Campaign, fleetId: string, record: 'victories' | 'routs'): Campaign {
  const fleet = campaign.fleets.find(({ id }) => id === fleetId)
  if (!fleet) return campaign
  const credited = (command = DEFAULT_COMMAND): Command => ({ ...command, [record]: command[record] + 1 })
  const hasMarines = fleet.marines ?? fleet.units.some(({ aboard }) => aboard.some(({ role }) => role === 'marine'))
  const recorded = { ...fleet, crew: credited(fleet.crew), ...(hasMarines && { marines: credited(fleet.marines) }) }
  return noteRecord(putFleet(campaign, recorded), { fleetId, record })
}

/** Each fleet of a side as it last stood. */
export const lastStandings = ({ rounds }: Engagement, side: Side): Standing[] =>
  groupBy(
    rounds.flatMap(({ after }) => after[side]),
    ({ id }) => id,
  ).map((history) => itemAt(history, history.length - 1))

function meetingsOf({ rounds, date }: Engagement, winner: Side): Meeting[] {
  const clashes = rounds.flatMap((round) => round.clashes)
  return groupBy(clashes, ({ fleetIds }) => JSON.stringify(fleetIds)).map((between) => ({
    date,
    winnerId: itemAt(between, 0).fleetIds[winner],
    loserId: itemAt(between, 0).fleetIds[foeOf(winner)],
    mercy: between.some(({ result }) => result.mercy && result.outcome === winner),
  }))
}

/** Once, when an engagement ends: a victory for the winners, and a rout for each loser that did not stay. */
export function recordOutcome(campaign: Campaign, engagement: Engagement): Campaign {
  const { winner } = engagement
  if (!winner) return campaign
  const meetings = meetingsOf(engagement, winner)
  let recorded = { ...campaign, meetings: [...campaign.meetings, ...meetings] }
  for (const id of new Set(meetings.map(({ winnerId }) => winnerId))) recorded = withRecord(recorded, id, 'victories')
  for (const { id, fate } of lastStandings(engagement, foeOf(winner))) {
    if (fate !== 'stays') recorded = withRecord(recorded, id, 'routs')
  }
  return recorded
}
