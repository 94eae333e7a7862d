// Keeping a course true as its force flies, and as the world changes about it.
import { isArmy } from '@shared/army/army'
import type { Force, Position } from '@shared/campaign/force'
import { findForce, voyageUnderWay } from '@shared/campaign/forces'
import { milesBetween, type MapPoint } from '@shared/war-map/point'
import type { Course, Errand } from '@shared/war/errand'
import { AT_PLACE_MILES } from '@shared/war/where'
import {
  courseBy,
  errandOf,
  isPlaced,
  legsFrom,
  milesAlong,
  portFor,
  reasonNotToFollow,
  reasonNotToRepair,
  type Board,
  type Placed,
} from './course'
import { findPlace, isFriendlyPort, isHostileTo, positionAtRest } from './ports'

/** One round of a patrol, from its first point back to it. It is empty for one that keeps station. */
export function roundOf({ route }: Extract<Errand, { kind: 'patrol' }>): MapPoint[] {
  const [first, ...rest] = route
  return first ? legsFrom(first, [...rest, first]) : []
}

function pointsAhead(board: Board, point: MapPoint, { errand, ahead, placeId }: Course): readonly MapPoint[] {
  if ('targetId' in errand) return [findForce(board, errand.targetId)?.point ?? point]
  if (errand.kind === 'patrol') {
    return legsFrom(point, ahead).length > 0 ? ahead : [...errand.route.slice(0, 1), ...roundOf(errand)]
  }
  const place = findPlace(board, placeId)
  return place ? [...ahead.slice(0, -1), place.point] : ahead
}

/** The course from where the force now is, to where its goal now is. */
export function steered(board: Board, { point }: Placed, course: Course): Course {
  const ahead = legsFrom(point, pointsAhead(board, point, course))
  return { ...course, ahead, milesLeft: milesAlong(point, ahead) }
}

/** With no course, the errand is over. */
export interface Review {
  readonly course?: Course
  /** For the DM, if the errand has changed. */
  readonly news?: string
}

function withoutItsPlace(force: Placed, { errand, ahead }: Course): Review {
  const { name, point } = force
  const goal = ahead.at(-1) ?? point
  const instead: Errand =
    errand.kind === 'blockade'
      ? { kind: 'patrol', route: [goal], radius: errand.radius }
      : { kind: 'move', route: [goal] }
  const doing = errand.kind === 'blockade' ? 'keeps station' : isArmy(force) ? 'marches on to' : 'flies on to'
  return {
    course: courseBy(instead, point, ahead),
    news: `The goal of ${name} is off the map, so it ${doing} where that was.`,
  }
}

function toAnOpenPort(board: Board, force: Placed, course: Course, kind: 'return' | 'repair'): Review {
  const reason = kind === 'repair' ? reasonNotToRepair(board, force) : undefined
  if (reason) return { news: `${force.name} has given up its repairs. ${reason}.` }
  const goal = findPlace(board, course.placeId)
  if (goal && (isArmy(force) ? !isHostileTo(board, force, goal) : isFriendlyPort(board, force, goal))) return { course }
  const port = portFor(board, force, kind)
  if (!port) return { news: `${force.name} has no friendly ${isArmy(force) ? 'place' : 'port'} left, and has halted.` }
  if (port.id === goal?.id) return { course }
  return {
    course: courseBy(course.errand, force.point, [], port),
    news: `${force.name} can no longer ${isArmy(force) ? 'return to' : 'put in at'} ${goal?.name ?? 'its port'}, and makes for ${port.name}.`,
  }
}

/** What becomes of an errand whose place or target may have gone or changed sides. */
export function reviewed(board: Board, force: Placed, course: Course): Review {
  const { errand, placeId } = course
  if ('targetId' in errand) {
    const reason = reasonNotToFollow(board, force, errand)
    const what = errand.kind === 'pursue' ? 'pursuit' : 'escort'
    return reason ? { news: `${force.name} has given up its ${what}. ${reason}.` } : { course }
  }
  if (errand.kind === 'return' || errand.kind === 'repair') return toAnOpenPort(board, force, course, errand.kind)
  return placeId === undefined || findPlace(board, placeId) ? { course } : withoutItsPlace(force, course)
}

function chargeBeside(board: Pick<Board, 'forces'>, force: Placed): Placed | undefined {
  const errand = errandOf(force)
  const charge = errand?.kind === 'escort' ? findForce(board, errand.targetId) : undefined
  return charge && isPlaced(charge) && milesBetween(charge.point, force.point) <= AT_PLACE_MILES ? charge : undefined
}

/** Whose course it keeps: that of the force which it has joined as an escort, or else its own. */
export function leaderOf(board: Pick<Board, 'forces'>, force: Placed, escorts: readonly Force[] = []): Placed {
  const charge = chargeBeside(board, force)
  return charge && !escorts.includes(charge) ? leaderOf(board, charge, [...escorts, force]) : force
}

/** Those that have joined it as escorts, or escort those, and so would keep to any course that it were given. */
export function escortsWith({ forces }: Pick<Board, 'forces'>, force: Force): Placed[] {
  const keepsWith = (other: Placed, passed: readonly Force[]): boolean => {
    const charge = chargeBeside({ forces }, other)
    if (!charge || passed.includes(charge)) return false
    return charge.id === force.id || keepsWith(charge, [...passed, other])
  }
  return Object.values(forces)
    .filter(isPlaced)
    .filter((other) => other.id !== force.id && keepsWith(other, []))
}

export const isInDock = (course: Course | undefined): boolean =>
  course?.errand.kind === 'repair' && course.ahead.length === 0

/** It has no orders, is under repair, or escorts a force that is at rest. */
export function isAtRest(board: Pick<Board, 'forces'>, force: Placed): boolean {
  const course = voyageUnderWay(leaderOf(board, force))?.course
  return !course || isInDock(course)
}

export const positionOnMap = (board: Board, force: Placed): Position =>
  isAtRest(board, force) ? positionAtRest(board, force) : { at: 'voyage' }
