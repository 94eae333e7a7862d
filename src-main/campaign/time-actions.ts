import { formatDuration } from '@shared/calendar'
import type { timeActions } from '@shared/campaign/actions/time'
import type { Campaign } from '@shared/campaign/campaign'
import type { CampaignFleet } from '@shared/campaign/campaign-fleet'
import { InputError } from '@shared/input-error'
import { sumOf } from '@shared/lists'
import type { Outlook } from '@shared/time/condition'
import { countOf, formatList, formatNumber } from '@shared/wording'
import { strengthOf } from '../air-machine/muster'
import { conditionOf, prospectsOf, sentHome, withCondition, withWaits } from '../time/conditions'
import { checkAtPeace, rest, type Passage } from '../time/pass-time'
import { prizesFrom } from '../time/prize'
import { rested } from '../voyage/flight'
import { flyersOf } from '../voyage/flyer'
import { strainOf } from '../voyage/voyage-day'
import { fleetById, putFleet } from './fleets'
import { fleetMark, logEntry } from './log'
import { removeFleet } from './membership'
import type { Reducers } from './reducer'
import { settleVoyage } from './voyage-state'

/** Travellers who retreated give up their voyage. Any others make camp, where they forage for food and water. */
function haltVoyage(campaign: Campaign, days: number): Passage {
  const { voyage } = campaign
  if (!voyage || voyage.ending) return { campaign, entries: [] }
  if (conditionOf(campaign, voyage.fleetId).homeIn) return settleVoyage(campaign, { ...voyage, ending: 'abandoned' })
  const flyers = flyersOf(fleetById(campaign, voyage.fleetId), voyage.plan, voyage.strain)
  const strain = strainOf(flyers.map((flyer) => rested(flyer, days)))
  return { campaign: { ...campaign, voyage: { ...voyage, strain, daysWithout: 0 } }, entries: [] }
}

function captivity(campaign: Campaign, fleetId: string): { captive: CampaignFleet; captor: CampaignFleet } {
  checkAtPeace(campaign)
  const captive = fleetById(campaign, fleetId)
  const { captorId } = conditionOf(campaign, fleetId)
  if (captorId === undefined) throw new InputError(`${captive.name} has not surrendered`)
  return { captive, captor: fleetById(campaign, captorId) }
}

export const timeReducers: Reducers<typeof timeActions> = {
  'time.advance'(campaign, { days }) {
    const halted = haltVoyage(campaign, days)
    const passed = rest(halted.campaign, days)
    const entries = [...halted.entries, ...passed.entries]
    return { label: `${formatDuration(days)} of rest`, campaign: passed.campaign, entries }
  },

  'time.setDate': (campaign, { date }) => ({ label: 'set the date', campaign: { ...campaign, date } }),

  'time.setRepairRate': (campaign, { percent }) => ({
    label: 'set the rate of repair',
    campaign: { ...campaign, repairPercent: percent },
  }),

  'time.setWait'(campaign, { fleetId, wait, days }) {
    const rolled = withWaits(campaign, fleetById(campaign, fleetId))
    const { wounded } = conditionOf(rolled, fleetId)
    const changes =
      typeof wait === 'number'
        ? { wounded: wounded.map((party, index) => (index === wait ? { ...party, returnIn: days } : party)) }
        : { [wait === 'home' ? 'homeIn' : 'fatigueEasesIn']: days }
    return { label: 'change a recovery roll', campaign: withCondition(rolled, fleetId, changes) }
  },

  'prize.take'(campaign, { fleetId }) {
    const { captive, captor } = captivity(campaign, fleetId)
    const prizes = prizesFrom(captive)
    if (prizes.length === 0)
      throw new InputError(`${captive.name} has no ships or mounts to take. Release it, or delete it`)
    const enlarged = putFleet(campaign, { ...captor, units: [...captor.units, ...prizes] })
    const taken = removeFleet(enlarged, fleetId)
    const characters = captive.units.flatMap(({ vessels = [] }) => vessels.flatMap((vessel) => vessel.characters))
    const prisoners = [countOf(strengthOf(captive).fighters, 'fighter'), ...characters.map(({ name }) => name)]
    const haul = `${formatNumber(sumOf(prizes, ({ count }) => count))} of the ships and mounts of ${captive.name}`
    const [logged, entry] = logEntry(taken, {
      kind: 'event',
      title: `${captive.name} taken as a prize`,
      summary: `${captor.name} took ${haul}, with their handlers. Prisoners: ${formatList(prisoners)}.`,
      fleets: [fleetMark(fleetById(taken, captor.id)), fleetMark({ ...captive, units: [] }, captive)],
      detail: null,
    })
    return { label: `take ${captive.name} as a prize`, campaign: logged, entries: [entry] }
  },

  'prize.release'(campaign, { fleetId }) {
    const { captive, captor } = captivity(campaign, fleetId)
    const [logged, entry] = logEntry(sentHome(campaign, fleetId), {
      kind: 'event',
      title: `${captive.name} released`,
      summary: `${captor.name} let ${captive.name} go, and it set off for home.`,
      fleets: [fleetMark(captor), fleetMark(captive)],
      detail: null,
    })
    return { label: `release ${captive.name}`, campaign: logged, entries: [entry] }
  },
}

export function timeOutlook(campaign: Campaign, days: number): Outlook {
  const { entries = [] } = timeReducers['time.advance'](campaign, { type: 'time.advance', days })
  return { prospects: prospectsOf(campaign), news: entries.map(({ date, summary }) => ({ date, text: summary })) }
}
