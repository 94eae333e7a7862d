import { milesFlown, type Day, type Encounter, type VoyageRecord } from '@shared/voyage/voyage'
import { countOf, formatList, formatNumber } from '@shared/wording'

const HALTS = { sheltered: 'Sheltered from the wind.', grounded: 'Too badly hurt to fly.' }
const OUTCOMES = { passed: '', skirmish: ' It came to a skirmish.', battle: ' It came to a battle.' }
const MOST_NAMED = 4

/** Only the DM is told the reaction. */
export function encounterAccount(
  { name, count, reaction, yards, outcome = 'passed' }: Encounter,
  forDm: boolean,
): string {
  const who = `${count > 1 ? `${formatNumber(count)} × ` : ''}${name}${forDm ? ` (${reaction})` : ''}`
  const ranges = [yards.movement, yards.spotted, yards.identified].map(formatNumber)
  return `Met ${who}: seen at ${ranges[0]} yards, spotted at ${ranges[1]}, identified at ${ranges[2]}.${OUTCOMES[outcome]}`
}

export const dayAccount = ({ halt, events, encounter }: Day, forDm: boolean): string =>
  [halt && HALTS[halt], ...events, encounter && encounterAccount(encounter, forDm)].filter(Boolean).join(' ')

export function voyageSummary(voyage: VoyageRecord): string {
  const { plan, days, ending, hullLost, peopleLost } = voyage
  if (days.length === 0 && !ending) return `Ready to fly ${countOf(plan.distance, 'mile')}.`
  const progress = `${formatNumber(milesFlown(voyage))} of ${countOf(plan.distance, 'mile')}`
  const time = countOf(days.length, 'day')
  const openings = {
    arrived: `Arrived after ${countOf(plan.distance, 'mile')} in ${time}.`,
    lost: `Lost after ${progress} and ${time}.`,
    abandoned: `Given up after ${progress} and ${time}.`,
  }
  const met = [...new Set(days.flatMap(({ encounter }) => encounter?.name ?? []))]
  const named = met.length > MOST_NAMED ? [...met.slice(0, MOST_NAMED - 1), 'others'] : met
  const losses = [
    ...(hullLost > 0 ? [`${formatNumber(hullLost)} hull`] : []),
    ...(peopleLost > 0 ? [countOf(peopleLost, 'person', 'people')] : []),
  ]
  return [
    ending ? openings[ending] : `Flew ${progress} in ${time}.`,
    ...(losses.length > 0 ? [`The weather cost ${formatList(losses)}.`] : []),
    ...(met.length > 0 ? [`Met ${formatList(named)}.`] : []),
  ].join(' ')
}
