// How every force on the map would fly today, were it to meet nobody.
import { isArmy } from '@shared/army/army'
import { findForce, voyageUnderWay } from '@shared/campaign/forces'
import { groupBy, itemAt } from '@shared/lists'
import { MOST_MILES } from '@shared/voyage/plan'
import { lengthOf, milesBetween, partWay, type MapPoint } from '@shared/war-map/point'
import type { Course } from '@shared/war/errand'
import { isEqual } from 'es-toolkit'
import { heldBack } from '../voyage/convoy'
import { isPlaced, isSamePoint, legsFrom, type Board, type Placed } from './course'
import { interceptRoute } from './intercept'
import { isAtRest, leaderOf, roundOf } from './steering'
import { durationOf, endOf, lasting, stayingAt, stoppedAt, type TimedTrack } from '../voyage/track'

/** A patrol that is round so soon waits out the day, and so keeps its log short. */
const MOST_ROUNDS_A_DAY = 16

/** Today's flight along a route. One that `staysOut` keeps station at the route's end. */
export type Fly<Flight> = (force: Placed, route: readonly MapPoint[], staysOut: boolean) => Flight

export interface Move<Flight> {
  readonly force: Placed
  /** The id of the force whose course it keeps, which may be its own. */
  readonly convoyId: string
  readonly path: TimedTrack
  /** Left out if it is at rest. */
  readonly flight?: Flight
  /** How much of its flight's own day it has flown by a time. A convoy holds its leader back. */
  readonly shareAt: (time: number) => number
}

const unhindered = (time: number): number => time

export const restingMove = (force: Placed): Move<never> => ({
  force,
  convoyId: force.id,
  path: stayingAt(force.point),
  shareAt: unhindered,
})

function flyRounds<Flight extends TimedTrack>(
  force: Placed,
  { ahead }: Course,
  round: readonly MapPoint[],
  fly: Fly<Flight>,
): Flight {
  for (let rounds = 1; ; rounds *= 4) {
    const route = [force.point, ...ahead, ...Array.from({ length: rounds }, () => round).flat()]
    const flight = fly(force, route, true)
    if (round.length === 0 || rounds === MOST_ROUNDS_A_DAY || flight.track.length < route.length) return flight
  }
}

function flyAfter<Flight extends TimedTrack>(force: Placed, quarry: TimedTrack, fly: Fly<Flight>): Flight {
  const { point } = force
  const routeAimedAt = (aim: MapPoint): MapPoint[] => {
    if (isSamePoint(point, aim)) return quarry.track.slice(1)
    const farOff = partWay(point, aim, MOST_MILES / milesBetween(point, aim))
    return interceptRoute(point, lengthOf(fly(force, [point, farOff], true).track), quarry)
  }
  const dusk = endOf(quarry)
  // An army's way may wind, so it cannot cut its quarry off.
  if (isArmy(force)) return fly(force, [point, ...legsFrom(point, [dusk])], true)
  // The wind makes its pace depend on its heading, and its heading depends on its pace, so it takes aim twice.
  const route = quarry.track.length === 1 ? [dusk] : routeAimedAt(routeAimedAt(dusk)[0] ?? dusk)
  return fly(force, [point, ...legsFrom(point, route)], true)
}

/** All keep to the leader's track, and go as far and as fast as the slowest can. */
function flyTogether<Flight extends TimedTrack>(
  leader: Placed,
  flight: Flight,
  escorts: readonly Placed[],
  fly: Fly<Flight>,
): Move<Flight>[] {
  const convoyId = leader.id
  if (escorts.length === 0) return [{ force: leader, convoyId, path: flight, flight, shareAt: unhindered }]
  const flights = escorts.map((escort) => fly(escort, flight.track, true))
  const cutShortAt = heldBack(flight, flights)
  const share = cutShortAt ?? durationOf(flight)
  const duration = Math.max(share, ...flights.map(durationOf))
  const path = lasting(stoppedAt(flight, share), duration)
  const shareAt = (time: number): number => (time < duration ? (time * share) / duration : (cutShortAt ?? time))
  return [
    { force: leader, convoyId, path, flight, shareAt },
    ...escorts.map((force, index) => ({ force, convoyId, path, flight: itemAt(flights, index), shareAt: unhindered })),
  ]
}

/** In the order of `forces`. */
export function planMoves<Flight extends TimedTrack>(
  board: Pick<Board, 'forces'>,
  forces: readonly Placed[],
  fly: Fly<Flight>,
): Move<Flight>[] {
  const escorts = forces.filter((force) => leaderOf(board, force) !== force)
  const escortsByLeader = new Map(
    groupBy(escorts, (force) => leaderOf(board, force).id).map((alike) => [leaderOf(board, itemAt(alike, 0)), alike]),
  )
  const moves = new Map<Placed, Move<Flight>>()

  function ownFlight(force: Placed, course: Course): Flight {
    const { errand, ahead } = course
    if (errand.kind === 'patrol') return flyRounds(force, course, roundOf(errand), fly)
    if (!('targetId' in errand)) return fly(force, [force.point, ...ahead], errand.kind === 'blockade')
    const target = findForce(board, errand.targetId)
    return flyAfter(force, target && isPlaced(target) ? moveOf(target).path : stayingAt(force.point), fly)
  }

  function moveOf(force: Placed): Move<Flight> {
    const planned = moves.get(force)
    if (planned) return planned
    const leader = leaderOf(board, force)
    const company = escortsByLeader.get(leader) ?? []
    // Of two that pursue each other, one must make for where the other lies at dawn.
    for (const one of [force, leader, ...company]) moves.set(one, restingMove(one))
    const course = voyageUnderWay(leader)?.course
    if (course && !isAtRest(board, leader))
      for (const move of flyTogether(leader, ownFlight(leader, course), company, fly)) moves.set(move.force, move)
    return moveOf(force)
  }

  return forces.map(moveOf)
}

/** A patrol's flight is planned several rounds ahead. It keeps only what is left of the one that it is on. */
export function restOfRound({ errand }: Course, ahead: readonly MapPoint[]): MapPoint[] {
  const round = errand.kind === 'patrol' ? roundOf(errand) : []
  let left = [...ahead]
  while (round.length > 0 && left.length > round.length && isEqual(left.slice(-round.length), round))
    left = left.slice(0, -round.length)
  return left
}
