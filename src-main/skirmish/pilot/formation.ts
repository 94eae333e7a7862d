// A pack that flies as one reaches its prey in the same round, and the prey can answer only one of them.
import { itemAt } from '@shared/lists'
import { ahead, distance, groundDistance, type Point } from '@shared/skirmish/geometry'
import type { Move } from '@shared/skirmish/order'
import { SEGMENTS } from '@shared/skirmish/rules'
import { minIndex } from 'd3'
import { moveRefusal } from '../flight/check-move'
import { Course } from '../flight/course'
import type { Envelope } from '../flight/envelope'
import { bearingsOff, moveOf, paces, safeClimb, floorFor, FAR } from './flying'

/** Comparing places this many feet ahead rewards ending the move on the same heading. */
const LOOK_AHEAD = 150
const TURNS = [-120, -60, -30, 0, 30, 60, 120]

const outlookOf = ({ end, finish }: Course): Point => ({ ...ahead(end, end.heading, LOOK_AHEAD), z: finish.z })

/** The move that ends nearest to a leader, at its height and on its heading. */
export function keepStation(envelope: Envelope, leader: Course): Move {
  const { flyer, grid } = envelope
  const { finish, end } = leader
  const offStation = (move: Move): number => {
    const course = new Course(grid, flyer, move)
    return distance(course.finish, finish) + distance(outlookOf(course), outlookOf(leader))
  }
  const same = moveRefusal(envelope, leader.move) ? [] : [leader.move]
  if (same.some((move) => offStation(move) < 1)) return leader.move

  const goals = [finish, leader.after(SEGMENTS / 2), outlookOf(leader), ...bearingsOff(flyer, TURNS)]
  const thenFace = ahead(end, end.heading, FAR)
  const direct = Math.round(groundDistance(flyer, finish) / grid.cell)
  const climbs = new Set([finish.z - flyer.z, 0].map((climb) => safeClimb(envelope, climb, floorFor(finish))))
  const moves = [...climbs].flatMap((climb) =>
    [direct, ...paces(envelope, climb)].flatMap((steps) =>
      goals.map((goal) => moveOf(envelope, climb, { goal, steps, thenFace })),
    ),
  )
  moves.unshift(...same)
  return itemAt(moves, minIndex(moves, offStation))
}
