// From an errand to the points that a force must fly by.
import { isArmy } from '@shared/army/army'
import type { Campaign } from '@shared/campaign/campaign'
import type { Force } from '@shared/campaign/force'
import { findForce, hasVessels, voyageUnderWay } from '@shared/campaign/forces'
import { InputError } from '@shared/input-error'
import { itemAt } from '@shared/lists'
import { milesBetween, SAME_POINT_MILES, type MapPoint } from '@shared/war-map/point'
import type { Place, WarMap } from '@shared/war-map/war-map'
import { MOST_WAYPOINTS, type Course, type Errand } from '@shared/war/errand'
import { areHostile } from '@shared/war/faction'
import { nameOfPoint } from '@shared/war/where'
import { wholeMilesOf } from '../voyage/way'
import { quartersOf, stopsOverland } from './overland'
import { findPlace, homeOf, nearestPort, type Theatre } from './ports'

export type Board = Theatre & Pick<Campaign, 'forces' | 'repairPercent'>
export type Placed = Force & { point: MapPoint }
export type Following = Extract<Errand, { targetId: string }>

export const isPlaced = (force: Force): force is Placed => force.point !== undefined
export const isSamePoint = (one: MapPoint, other: MapPoint): boolean => milesBetween(one, other) < SAME_POINT_MILES
export const errandOf = (force: Force): Errand | undefined => voyageUnderWay(force)?.course?.errand

export const milesAlong = (from: MapPoint, ahead: readonly MapPoint[]): number => wholeMilesOf([from, ...ahead])

/** Without the points that would add no leg. */
export const legsFrom = (from: MapPoint, points: readonly MapPoint[]): MapPoint[] =>
  points.filter((point, index) => !isSamePoint(points[index - 1] ?? from, point))

export function courseBy(errand: Errand, from: MapPoint, points: readonly MapPoint[], place?: Place): Course {
  const ahead = legsFrom(from, place ? [...points, place.point] : points)
  return { errand, ahead, milesLeft: milesAlong(from, ahead), ...(place && { placeId: place.id }) }
}

function leadsBackTo(board: Board, force: Force, charge: Force): boolean {
  const passed = new Set<Force>()
  for (let next: Force | undefined = charge; next && !passed.has(next);) {
    if (next.id === force.id) return true
    passed.add(next)
    const errand = errandOf(next)
    next = errand?.kind === 'escort' ? findForce(board, errand.targetId) : undefined
  }
  return false
}

export function reasonNotToFollow(board: Board, force: Force, { kind, targetId }: Following): string | undefined {
  const target = findForce(board, targetId)
  if (!target) return `Its ${kind === 'pursue' ? 'quarry' : 'charge'} is no longer in the campaign`
  if (target.id === force.id) return `A force cannot ${kind} itself`
  if (!target.point) return `${target.name} is not on the map`
  if (!hasVessels(target))
    return isArmy(target) ? `Nobody is left of ${target.name}` : `${target.name} has no ships or creatures`
  if (target.position.at === 'captive') return `${target.name} has surrendered`
  if (target.position.at === 'aboard') return `${target.name} has gone aboard a fleet`
  if (isArmy(force) && !isArmy(target)) return `An army cannot ${kind} a fleet`
  const isFoe = areHostile(board.factions, force.factionId, target.factionId)
  if (kind === 'pursue') return isFoe ? undefined : `${target.name} is not hostile to ${force.name}`
  if (isFoe) return `${target.name} is hostile to ${force.name}`
  return leadsBackTo(board, force, target) ? `${target.name} is escorting ${force.name}` : undefined
}

export const isWhole = ({ units }: Force): boolean =>
  units.every(({ vessels = [] }) => vessels.every(({ damage }) => damage === 0))

export const reasonNotToRepair = ({ repairPercent }: Board, { units }: Force): string | undefined =>
  repairPercent === 0 && units.some(({ kind, vessels = [] }) => kind === 'ship' && vessels.some(({ damage }) => damage))
    ? 'Ships cannot be repaired while the campaign’s rate of repair is 0'
    : undefined

export const portFor = (board: Board, force: Placed, kind: 'return' | 'repair'): Place | undefined =>
  (isArmy(force) ? quartersOf : kind === 'return' ? homeOf : nearestPort)(board, force, force.point)

export function placeById(board: Pick<Campaign, 'map'>, id: string): Place {
  const place = findPlace(board, id)
  if (!place) throw new InputError('That place is no longer on the map')
  return place
}

function courseToPort(board: Board, force: Placed, errand: Extract<Errand, { kind: 'return' | 'repair' }>): Course {
  if (isArmy(force) && errand.kind === 'repair')
    throw new InputError(`${force.name} is an army, with no hull to repair`)
  const port = portFor(board, force, errand.kind)
  if (!port && isArmy(force)) throw new InputError(`${force.name} has no friendly place that it can reach by land`)
  if (!port) throw new InputError(`${force.name} has no friendly port on the map`)
  if (errand.kind === 'repair') {
    const reason = isWhole(force) ? `${force.name} has nothing to repair` : reasonNotToRepair(board, force)
    if (reason) throw new InputError(reason)
  }
  return courseBy(errand, force.point, [], port)
}

/** A patrol's round takes in the turns, so that every round is the same. */
function overland(map: WarMap, { name, point }: Placed, course: Course): Course {
  const { errand } = course
  const ahead = legsFrom(point, stopsOverland(map, name, point, course.ahead))
  const routed = { ...course, ahead, milesLeft: milesAlong(point, ahead) }
  if (errand.kind !== 'patrol' || errand.route.length === 1) return routed
  const first = itemAt(errand.route, 0)
  const route = [first, ...stopsOverland(map, name, first, [...errand.route.slice(1), first]).slice(0, -1)]
  if (route.length > MOST_WAYPOINTS) throw new InputError('That patrol has too many turns. Give it fewer points')
  return { ...routed, errand: { ...errand, route } }
}

function straightCourse(board: Board, force: Placed, errand: Errand): Course {
  const { point } = force
  switch (errand.kind) {
    case 'move':
    case 'blockade':
      return courseBy(
        errand,
        point,
        errand.route,
        errand.placeId === undefined ? undefined : placeById(board, errand.placeId),
      )
    case 'patrol':
      return courseBy(errand, point, [...errand.route, ...errand.route.slice(0, 1)])
    case 'pursue':
    case 'escort': {
      const reason = reasonNotToFollow(board, force, errand)
      if (reason) throw new InputError(reason)
      return courseBy(errand, point, [findForce(board, errand.targetId)?.point ?? point])
    }
    case 'return':
    case 'repair':
      return courseToPort(board, force, errand)
  }
}

/** It refuses an errand that cannot be run. */
export function courseFor(board: Board, force: Placed, errand: Errand): Course {
  const course = straightCourse(board, force, errand)
  return board.map && isArmy(force) ? overland(board.map, force, course) : course
}

/** Whether the errand is done on reaching the end of its route. */
export const endsOnArrival = ({ kind }: Errand): boolean => kind === 'move' || kind === 'return'

const LONGEST_DESTINATION = 100

/** The place, point or force that a course leads to. */
export function destinationOf(board: Board, { errand, ahead, placeId }: Course, from: MapPoint): string {
  const named = 'targetId' in errand ? findForce(board, errand.targetId) : findPlace(board, placeId)
  const name = named?.name ?? (board.map ? nameOfPoint(board.map, ahead.at(-1) ?? from) : '')
  return name.slice(0, LONGEST_DESTINATION).trim()
}
