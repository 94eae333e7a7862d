import type { flightActions } from '@shared/campaign/actions/voyage'
import type { Campaign } from '@shared/campaign/campaign'
import type { CampaignFleet } from '@shared/campaign/campaign-fleet'
import type { LogEntry } from '@shared/campaign/log-entry'
import { InputError } from '@shared/input-error'
import type { Voyage } from '@shared/voyage/voyage'
import { countOf } from '@shared/wording'
import { strengthOf } from '../air-machine/muster'
import { withCondition } from '../time/conditions'
import { passDays } from '../time/pass-time'
import { checkSet } from '../voyage/review-set'
import { muster, prospectsFor } from '../voyage/travellers'
import { flyToday } from '../voyage/voyage-day'
import { takeNumber } from './counters'
import { leaveEncounter } from './encounter-actions'
import { fleetById } from './fleets'
import { fleetMark, logEntry } from './log'
import type { Reducers } from './reducer'
import { currentVoyage, encounterSetOf, settleVoyage, withEncounter } from './voyage-state'

function underWay(campaign: Campaign): Voyage {
  const voyage = currentVoyage(campaign)
  if (voyage.ending) throw new InputError('That voyage is over')
  return voyage
}

/** An entry of its own, so that the fleet's charts show the day. */
const logEvent = (campaign: Campaign, fleet: CampaignFleet, deed: string, summary: string): [Campaign, LogEntry] =>
  logEntry(campaign, {
    kind: 'event',
    title: `${fleet.name} ${deed}`,
    summary,
    fleets: [fleetMark(fleet)],
    detail: null,
  })

export const flightReducers: Reducers<typeof flightActions> = {
  'voyage.depart'(campaign, { travellers, plan }) {
    if (campaign.voyage) throw new InputError(`The voyage of ${campaign.voyage.travellers} has to be finished first`)
    const [mustered, fleet] = muster(campaign, travellers)
    prospectsFor(mustered, fleet, plan)
    checkSet(encounterSetOf(campaign, plan.encounterSet))
    const leaving = withCondition(mustered, fleet.id, { homeIn: undefined })
    const course = `It has ${countOf(plan.distance, 'mile')} to fly${plan.destination && ` to ${plan.destination}`}.`
    const [logged, departure] = logEvent(leaving, fleet, 'sets out', course)
    const [numbered, entryId] = takeNumber(logged, 'entry')
    const outset = { days: [], ending: null, hullLost: 0, peopleLost: 0, strain: {}, daysWithout: 0 }
    const voyage = { ...outset, entryId, fleetId: fleet.id, travellers: fleet.name, plan, departed: campaign.date }
    const settled = settleVoyage(numbered, voyage)
    return { ...settled, label: `departure of ${fleet.name}`, entries: [departure, ...settled.entries] }
  },

  'voyage.amend'(campaign, { plan }) {
    const voyage = underWay(campaign)
    prospectsFor(campaign, fleetById(campaign, voyage.fleetId), plan)
    return { label: 'change the voyage’s orders', ...settleVoyage(campaign, { ...voyage, plan }) }
  },

  'voyage.fly'(campaign, { until, orders }) {
    let [present, voyage] = leaveEncounter(campaign, underWay(campaign))
    prospectsFor(present, fleetById(present, voyage.fleetId), voyage.plan)
    const set = encounterSetOf(campaign, voyage.plan.encounterSet)
    checkSet(set)
    // A fleet that retreated and flies on has given up going home.
    present = withCondition(present, voyage.fleetId, { homeIn: undefined })

    const entries: LogEntry[] = []
    for (let first = true; ; first = false) {
      const dawn = passDays({ ...present, voyage }, 1)
      entries.push(...dawn.entries)
      present = flyToday(dawn.campaign, voyage, set, first ? orders : {})
      voyage = currentVoyage(present)
      const fleet = fleetById(present, voyage.fleetId)
      if (fleet.fatigue !== fleetById(dawn.campaign, fleet.id).fatigue) {
        const [logged, entry] = logEvent(
          present,
          fleet,
          'runs short',
          `Want of food or water brought ${fleet.fatigue} fatigue.`,
        )
        present = logged
        entries.push(entry)
      }
      if (voyage.ending || until === 'nightfall' || (until === 'encounter' && voyage.days.at(-1)?.encounter)) break
      voyage = withEncounter(voyage, () => ({ outcome: 'passed' }))
    }
    const settled = settleVoyage(present, voyage)
    const label = `${countOf(present.date - campaign.date, 'day')} of flight`
    return { label, campaign: settled.campaign, entries: [...entries, ...settled.entries] }
  },

  'voyage.abandon'(campaign) {
    const [left, voyage] = leaveEncounter(campaign, underWay(campaign))
    const ending = strengthOf(fleetById(left, voyage.fleetId)).vessels === 0 ? 'lost' : 'abandoned'
    return { label: 'end the voyage', ...settleVoyage(left, { ...voyage, ending }) }
  },

  'voyage.close'(campaign) {
    const [left, voyage] = leaveEncounter(campaign, currentVoyage(campaign))
    if (!voyage.ending) throw new InputError('That voyage is still under way')
    return { label: 'put the voyage away', campaign: { ...left, voyage: null } }
  },
}
