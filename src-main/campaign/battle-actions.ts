import type { Engagement } from '@shared/battle/engagement'
import type { battleActions } from '@shared/campaign/actions/battle'
import type { Campaign } from '@shared/campaign/campaign'
import type { Change } from '@shared/campaign/change'
import type { FleetMark } from '@shared/campaign/entry-header'
import { ongoingEngagement } from '@shared/campaign/ongoing-engagement'
import { InputError } from '@shared/input-error'
import { itemAt, sumOf } from '@shared/lists'
import { foeOf, SIDES } from '@shared/side'
import { engagementTitle, openEngagement, withRound } from '../air-machine/engagement'
import { strengthOf } from '../air-machine/muster'
import { engagementSummary } from '../report/battle/account'
import { lastStandings, recordOutcome } from './battle-records'
import { tryRound } from './battle-setup'
import { takeNumber } from './counters'
import { noteFate } from './fates'
import { fleetById, putFleet } from './fleets'
import { fleetMark, logEntry } from './log'
import type { Reducers } from './reducer'

function fleetMarks(engagement: Engagement): FleetMark[] {
  const clashes = engagement.rounds.flatMap((round) => round.clashes)
  return SIDES.flatMap((side) =>
    lastStandings(engagement, side).map(({ fate, ...standing }) => {
      const own = clashes.filter(({ fleetIds }) => fleetIds[side] === standing.id).map(({ result }) => result[side])
      return {
        ...standing,
        hullLost: sumOf(own, ({ hullLost }) => hullLost),
        peopleLost: sumOf(own, ({ peopleLost }) => peopleLost),
      }
    }),
  )
}

/** Stores the engagement and rewrites its one log entry. */
function settle(campaign: Campaign, engagement: Engagement, label: string): Change {
  const settled = engagement.ended ? recordOutcome(takeNumber(campaign, 'battle')[0], engagement) : campaign
  const entry = {
    kind: 'battle' as const,
    id: engagement.entryId,
    date: engagement.date,
    title: engagementTitle(engagement),
    summary: engagementSummary(engagement),
    fleets: fleetMarks(engagement),
    detail: engagement,
  }
  return { label, campaign: { ...settled, engagement }, entries: [entry] }
}

export const battleReducers: Reducers<typeof battleActions> = {
  'battle.commitRound'(campaign, { setup, decisions }) {
    const { round, remnants } = tryRound(campaign, setup, decisions)
    let fought = campaign
    for (const side of SIDES) {
      for (const { fleet, fate } of remnants[side]) {
        const clash = round.clashes.find(({ fleetIds }) => fleetIds[side] === fleet.id) ?? itemAt(round.clashes, 0)
        fought = noteFate(putFleet(fought, fleet), { fleetId: fleet.id, fate, foeId: clash.fleetIds[foeOf(side)] })
      }
    }
    const ongoing = ongoingEngagement(campaign)
    if (ongoing) return settle(fought, withRound(ongoing, round), `round ${ongoing.rounds.length + 1}`)
    const [numbered, entryId] = takeNumber(fought, 'entry')
    return settle(numbered, openEngagement(entryId, campaign.date, round), 'round 1')
  },

  'battle.end'(campaign) {
    const ongoing = ongoingEngagement(campaign)
    if (!ongoing) throw new InputError('No engagement is being fought')
    return settle(campaign, { ...ongoing, ended: true }, 'end the engagement')
  },

  'battle.capture'(campaign, { captiveId, captorId }) {
    const [captive, captor] = [fleetById(campaign, captiveId), fleetById(campaign, captorId)]
    if (strengthOf(captive).fighters > 0) throw new InputError(`${captive.name} has fighters, and must be beaten first`)
    const [logged, entry] = logEntry(noteFate(campaign, { fleetId: captiveId, fate: 'surrenders', foeId: captorId }), {
      kind: 'event',
      title: `${captive.name} captured`,
      summary: `With nobody to fight for it, ${captive.name} surrendered to ${captor.name}.`,
      fleets: [fleetMark(captor), fleetMark(captive)],
      detail: null,
    })
    return { label: `capture of ${captive.name}`, campaign: logged, entries: [entry] }
  },
}
