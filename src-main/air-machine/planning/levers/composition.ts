import { isArmy } from '@shared/army/army'
import type { CampaignFleet } from '@shared/campaign/forces'
import type { Unit } from '@shared/fleet/unit'
import { itemAt, sumOf } from '@shared/lists'
import type { Proposal } from '@shared/plan/advice'
import type { FleetAmendment } from '@shared/plan/amendment'
import { countedIn, presentCount, recounted, someOf, type Counted, type NamedCounted } from '@shared/plan/counted'
import { foeOf } from '@shared/side'
import { formatNumber } from '@shared/wording'
import { greatest } from 'd3'
import { flightMean, type FlightMeans } from '../../flight-means'
import { strengthOf } from '../../muster'
import { amendFleet } from '../amend'
import { countCurve, fightersIn, mostOf } from '../balancer'
import { takeVessels } from '../parting'
import { lacksMember, type Subject } from '../situation'
import { fewest } from './fewest'

const MOST_UNITS_TRIED = 8
const SMALL_REINFORCEMENT = 10

const LAGGARDS = [
  { figure: 'airSpeed', worst: 'slowest', aim: 'outpace' },
  { figure: 'mf', worst: 'clumsiest', aim: 'out-turn' },
  { figure: 'quality', worst: 'poorest', aim: 'outclass' },
] as const

/** A group's name is a plural, so even one of it is given a number. */
const naming = (counted: NamedCounted, count: number): string =>
  count === 1 && counted.group === undefined ? counted.name : `${formatNumber(count)} × ${counted.name}`

/** Leaves `count` vessels behind, taking from each unit in turn. */
function leaving(fleet: CampaignFleet, from: readonly Unit[], count: number): FleetAmendment {
  let left = count
  const parts = from.flatMap((unit) => {
    const taken = Math.min(left, unit.count)
    left -= taken
    return taken > 0 ? takeVessels(unit, taken) : []
  })
  return { fleetId: fleet.id, units: parts.map(({ rest }) => rest), leftBehind: parts.map(({ taken }) => taken) }
}

function leavingOf(fleet: CampaignFleet, counted: Counted, count: number): FleetAmendment {
  const { unit, group } = counted
  if (group === undefined) return leaving(fleet, [unit], count)
  const units = [recounted(counted, presentCount(counted) - count)]
  return { fleetId: fleet.id, units, leftBehind: [{ ...someOf(counted, count), id: unit.id }] }
}

/** The fewest to leave behind for the best odds, and the reinforcement that gains most for each one added. */
function recounts(subject: Subject, counted: NamedCounted): Proposal[] {
  const { fleet } = subject
  const present = presentCount(counted)
  const most = Math.min(mostOf(fleet, counted), present + Math.max(SMALL_REINFORCEMENT, present))
  const curve = countCurve(subject, counted, 0, most)
  const now = curve.find(({ to }) => to >= present)?.win ?? 0
  const better = curve.filter(({ win }) => win > now)
  const smaller = greatest(better.filter(({ to }) => to < present).toReversed(), ({ win }) => win)
  const larger = greatest(
    better.filter(({ from }) => from > present),
    ({ from, win }) => (win - now) / (from - present),
  )

  const proposals: Proposal[] = []
  if (smaller) {
    const count = present - smaller.to
    const label = `Leave ${count === 1 && counted.unit.count > 1 ? 'one ' : ''}${naming(counted, count)} behind`
    proposals.push({ label, amendment: leavingOf(fleet, counted, count) })
  }
  if (larger) {
    const label = `Bring another ${naming(counted, larger.from - present)}`
    proposals.push({ label, amendment: { fleetId: fleet.id, units: [recounted(counted, larger.from)] } })
  }
  return proposals
}

/** The fewest vessels to shed, worst first and whatever their unit, for a higher mean than every foe's. */
function shedLaggards(
  { situation, side, fleet }: Subject,
  { figure, worst, aim }: (typeof LAGGARDS)[number],
): Proposal[] {
  const meanOf = (units: readonly Unit[]): FlightMeans[typeof figure] => flightMean(units, figure, situation.rules)
  const foeMeans = situation.fleets[foeOf(side)].flatMap(({ units }) => meanOf(units) ?? [])
  const beatsFoes = ({ units }: CampaignFleet): boolean => {
    const own = meanOf(units)
    return foeMeans.every((foe) => own?.gt(foe))
  }
  if (beatsFoes(fleet)) return []

  const worstFirst = fleet.units
    .flatMap((unit) => {
      const mean = meanOf([unit])
      return mean ? { unit, mean } : []
    })
    .sort((first, second) => first.mean.compare(second.mean))
    .map(({ unit }) => unit)
  const without = (count: number): CampaignFleet => amendFleet(fleet, leaving(fleet, worstFirst, count))
  const count = fewest(sumOf(worstFirst, (unit) => unit.count) - 1, (tried) => beatsFoes(without(tried)))
  if (count === undefined || strengthOf(without(count)).fighters === 0) return []
  if (lacksMember(situation, without(count))) return []
  const shed =
    count === 1 ? `${worst} vessel, ${itemAt(worstFirst, 0).name},` : `${formatNumber(count)} ${worst} vessels`
  return [
    {
      label: `Leave the ${shed} behind to ${aim} the foe`,
      amendment: leaving(fleet, worstFirst, count),
    },
  ]
}

/** Vessels or people to bring, or to leave behind. Among many units or groups, counts are tried for those with most fighters. */
export function composition(subject: Subject): Proposal[] {
  const shedding = isArmy(subject.fleet) ? [] : LAGGARDS.flatMap((laggard) => shedLaggards(subject, laggard))
  const resizing = countedIn(subject.fleet.units)
    .map((counted) => ({ counted, fighters: fightersIn(counted) }))
    .sort((first, second) => second.fighters - first.fighters)
    .slice(0, MOST_UNITS_TRIED)
    .flatMap(({ counted }) => recounts(subject, counted))

  const byAmendment = new Map<string, Proposal>()
  for (const proposal of [...resizing, ...shedding]) byAmendment.set(JSON.stringify(proposal.amendment), proposal)
  return [...byAmendment.values()]
}
