import { term, type Breakdown } from '@shared/breakdown'
import { itemAt, recordBy, sumOf } from '@shared/lists'
import type { FlightPlan } from '@shared/voyage/climate'
import type { VoyageForecast } from '@shared/voyage/forecast'
import { DIRECTIONS, FORCES } from '@shared/voyage/weather'
import { cutRoute } from '@shared/war-map/point'
import { terrainFinder } from '@shared/war-map/terrain'
import { uniqBy } from 'es-toolkit'
import type { TaskRunner } from '../jobs/job'
import { hasExactOdds, type Arrivals, type voyageArrivals } from './arrivals'
import { checkPlan } from './check-plan'
import { aloftAmong, slowestOf } from './company'
import { conductIn, hoursOf } from './conduct'
import { daysUntilDue } from './due'
import { isShip, nameOf, speedOf, type VoyageFlyer } from './flyer'
import { FEET_PER_POINT, FLYING_HOURS, milesInADay } from './pace'
import { convoyOf, damageOf, fullHullOf, simplified, type Travelling, type VoyageOutlook } from './trial'
import { planOver } from './way'

/** The points of a route that are looked at, to say what it crosses. */
const SOUNDINGS = 50

export interface ForecastRequest extends VoyageOutlook {
  readonly mouths: number
}

interface PaceSetter extends Travelling {
  readonly slowest: VoyageFlyer
}

/** The force of the convoy that covers least in a day, and the flyer that holds it back. */
function paceSetterOf(outlook: VoyageOutlook, { overSea }: FlightPlan): PaceSetter {
  const reachOf = ({ slowest, plan, flyers }: PaceSetter): number => speedOf(slowest) * hoursOf(plan, flyers)
  return convoyOf(outlook)
    .map(({ flyers, plan, progress }) => {
      const aloft = aloftAmong(flyers, { ...plan, overSea })
      return { flyers, plan, progress, slowest: slowestOf(aloft.length > 0 ? aloft : flyers) }
    })
    .reduce((least, one) => (reachOf(one) < reachOf(least) ? one : least))
}

function paceOf({ slowest, plan, flyers }: PaceSetter): Breakdown {
  const [base, slowed] = [slowest.airSpeed / FEET_PER_POINT, speedOf(slowest) / FEET_PER_POINT]
  const withWatches = (slowed * hoursOf(plan, flyers)) / FLYING_HOURS
  const ruling = 'A movement point is a mile, the base is air speed / 5, and all keep to the slowest'
  return {
    ...term('Base miles a day', withWatches),
    terms: [
      plan.base === undefined
        ? term(nameOf(slowest), base, { note: `air speed ${slowest.airSpeed} / ${FEET_PER_POINT}`, ruling })
        : term('Set by the DM', base),
      term('Slowed by damage', slowed - base),
      term('Standing watches', withWatches - slowed, {
        ruling: 'A fleet with ships flies 24 hours a day in place of 10',
      }),
    ].filter(({ value }) => value !== 0),
  }
}

/** The first day by which this share of the arrivals have come. */
function dayOfShare(arrivals: readonly number[], share: number): number {
  let wanted = share * sumOf(arrivals, Number)
  return arrivals.findIndex((chance) => (wanted -= chance) <= 1e-9) + 1
}

/** The plan over each surface that the way crosses, in the order met. */
function plansAlong({ plan, way, milesLeft }: VoyageOutlook): FlightPlan[] {
  if (!way?.map) return [plan]
  const { map, route } = way
  const terrainAt = terrainFinder(map)
  const terrains = Array.from({ length: SOUNDINGS }, (_, step) =>
    terrainAt(itemAt(cutRoute(route, (milesLeft * step) / SOUNDINGS).ahead, 0)),
  )
  return uniqBy(terrains, ({ surface }) => surface).map((terrain) => planOver(plan, terrain))
}

function summarise(request: ForecastRequest, plans: readonly FlightPlan[], found: Arrivals): VoyageForecast {
  const { flyers, mouths } = request
  const { runs, arrivals, endings, toll } = found
  const plan = itemAt(plans, 0)
  // As a share of the whole, so that rounding cannot make a certainty look like less.
  const shareOf = (chance: number): number => chance / sumOf(endings, Number)
  const outlasting = (supply = Infinity): number =>
    mouths === 0 ? 0 : shareOf(sumOf(endings.slice(Math.floor(supply / mouths)), Number))
  const all = convoyOf(request).flatMap((one) => one.flyers)
  const setter = paceSetterOf(request, plan)
  const [speed, hours] = [speedOf(setter.slowest), hoursOf(setter.plan, setter.flyers)]
  const dayOf = (share: number): number => dayOfShare(arrivals, share)
  const arriving = sumOf(arrivals, Number)
  const hullNow = 1 - damageOf(all) / fullHullOf(all)
  const harmful = FORCES.filter((force) => plan.climate.winds[force].minutesPerPoint !== null)
  return {
    isOnMap: request.way?.map !== undefined,
    runs,
    arrivals,
    days:
      arriving > 0 ? { early: dayOf(0.05), expected: daysUntilDue(request) ?? dayOf(0.5), late: dayOf(0.95) } : null,
    meanDays: arriving > 0 ? arrivals.reduce((sum, chance, day) => sum + chance * (day + 1), 0) / arriving : null,
    neverArrives: 1 - shareOf(arriving),
    losesAShip: all.some(isShip) ? (toll?.losesAShip ?? 0) : null,
    losesACreature: all.every(isShip) ? null : (toll?.losesACreature ?? 0),
    hullNow,
    meanHullLeft: toll?.meanHullLeft ?? hullNow,
    outOfWater: outlasting(plan.water),
    outOfFood: outlasting(plan.food),
    mouths,
    conduct: plans.map((there) => ({
      surface: there.overSea ? 'sea' : 'land',
      winds: harmful.map((force) => ({ force, conduct: conductIn(force, there, flyers) })),
    })),
    pace: paceOf(setter),
    miles: recordBy(FORCES, (force) =>
      recordBy(DIRECTIONS, (direction) => milesInADay(plan.climate, { force, direction }, speed, hours)),
    ),
  }
}

/** What the weather alone may do to the rest of a voyage. Fights are not foreseen. */
export async function forecastVoyage(
  request: ForecastRequest,
  workers: TaskRunner<{ voyageArrivals: typeof voyageArrivals }>,
): Promise<VoyageForecast> {
  const plans = plansAlong(request)
  checkPlan(request.flyers, itemAt(plans, 0), request.milesLeft)
  // A great fleet would take longer to send to a thread than to fly, so only its stand-ins go.
  const found = await workers.run('voyageArrivals', { ...simplified(request), isExact: hasExactOdds(request) })
  return summarise(request, plans, found)
}
