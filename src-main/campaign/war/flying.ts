// The day's moves on the map.
import type { Campaign } from '@shared/campaign/campaign'
import type { Force } from '@shared/campaign/force'
import { voyageUnderWay } from '@shared/campaign/forces'
import { MOST_MILES, type DayOrders } from '@shared/voyage/plan'
import { lengthOf } from '@shared/war-map/point'
import type { WarMap } from '@shared/war-map/war-map'
import type { Course } from '@shared/war/errand'
import { clamp } from 'es-toolkit'
import type { DayFlown } from '../../voyage/voyage-day'
import { endsOnArrival, isPlaced, isWhole, legsFrom } from '../../war/course'
import { planMoves, restOfRound, type Move } from '../../war/moves'
import { isInDock, positionOnMap, steered } from '../../war/steering'
import { endOf, stoppedAt } from '../../voyage/track'
import type { Happening } from '../happenings'
import type { Transaction } from '../transaction'
import { endVoyage } from '../voyage/journal'
import { arrive, endTravel, flightOf, voyageOf, whereabouts, type TravelBegun } from '../voyage/travel'

const POINTS_BEHIND = 12

export interface Flown {
  readonly force: Force
  readonly begun: TravelBegun
  readonly flown: DayFlown
}

export const movesOf = (
  campaign: Campaign,
  map: WarMap,
  forces: readonly Force[],
  chosen: ReadonlyMap<string, DayOrders>,
): Move<TravelBegun>[] =>
  planMoves(campaign, forces.filter(isPlaced), (force, route, staysOut) =>
    flightOf(campaign, force, chosen.get(force.id), { map, route, staysOut }),
  )

function courseOf(force: Force): Course {
  const { course } = voyageOf(force)
  if (!course) throw new Error(`${force.id} flies on the map with no course`)
  return course
}

/** Flies every move as far as the time at which its convoy stops, if it does. */
export function makeMoves(
  campaign: Campaign,
  moves: readonly Move<TravelBegun>[],
  stops: ReadonlyMap<string, number>,
): Flown[] {
  const made = moves.flatMap(({ force, convoyId, path, flight: begun, shareAt }) => {
    if (!begun) return []
    const time = stops.get(convoyId) ?? 1
    const [flown, stopped] = [endTravel(begun, shareAt(time)), stoppedAt(path, time)]
    const track = [...stopped.track]
    const miles = convoyId === force.id ? flown.day.miles : Math.round(lengthOf(track))
    force.point = endOf(stopped)
    return { force, begun, flown, day: { ...flown.day, track, miles } }
  })
  // Only now that all have moved does a pursuer know where its quarry lies.
  return made.map(({ force, begun, flown, day }) => {
    const [voyage, course] = [voyageOf(force), courseOf(force)]
    const earlier = course.behind ?? day.track.slice(0, 1)
    // An escort that closes up on its charge begins the day a little way from where it ended the last.
    const behind = [...earlier, ...legsFrom(earlier.at(-1) ?? force.point, day.track)]
    const ahead = restOfRound(course, flown.ahead)
    voyage.course = steered(campaign, force, { ...course, ahead, behind: behind.slice(-POINTS_BEHIND) })
    const distance = clamp(voyage.flown + day.miles + voyage.course.milesLeft, 1, MOST_MILES)
    return { force, begun, flown: { ...flown, day, distance } }
  })
}

/** For a force under orders on the map, whether it flew today or not. */
export function reachGoal(tx: Transaction, force: Force, ending?: DayFlown['ending']): Happening[] {
  const { campaign } = tx
  const [voyage, course] = [voyageOf(force), courseOf(force)]
  if (ending === 'lost' || ending === 'halted') return arrive(tx, force, ending)
  if (endsOnArrival(course.errand)) return course.ahead.length === 0 ? arrive(tx, force, 'arrived') : []
  if (!isInDock(course)) return []

  if (force.position.at !== 'voyage') voyage.days++
  if (isWhole(force)) {
    endVoyage(tx, force, 'repaired')
    return [{ kind: 'repairs', text: `${force.name} is whole again${whereabouts(campaign, force)}.` }]
  }
  if (force.position.at !== 'voyage') return []
  return [{ kind: 'ending', text: `${force.name} has put in${whereabouts(campaign, force)}, to repair.` }]
}

/** An escort rests when its charge does, and a force under repair is in port, though both still have orders. */
export function takeStation(campaign: Campaign, force: Force): void {
  if (!isPlaced(force) || !voyageUnderWay(force)) return
  const position = positionOnMap(campaign, force)
  if (position.at !== force.position.at) force.position = position
}
