import type { MapFrame, Piece, Pose } from '@shared/skirmish/frame'
import { itemAt, sumOf } from '@shared/lists'
import {
  ahead,
  bearing,
  clamp,
  between,
  distance,
  groundDistance,
  turnBetween,
  type Point,
  type Spot,
} from '@shared/skirmish/geometry'
import { SEGMENTS } from '@shared/skirmish/rules'

/** The latest round, part of the way through being played out. */
export interface RoundInMotion {
  readonly frame: MapFrame
  readonly paths: ReadonlyMap<number, readonly Point[]>
  /** From 0 to 1. */
  readonly progress: number
}

/** How long a round takes to play out on the map. */
export const ROUND_MS = 1000

/** The last part of a round, in which a flyer swings round to its final facing. */
const SWING = 0.12

/** The part of a round that a shot takes to arrive, or a blast to spread. */
const SPREAD = 0.18

/** How far an attack made in a segment has got by a share of the way through the round, from 0 to 1. */
export function spreadBy(segment: number, progress: number): number {
  const begins = clamp(segment / SEGMENTS - SPREAD / 2, 0, 1 - SPREAD)
  return progress >= 1 ? 1 : clamp((progress - begins) / SPREAD, 0, 1)
}

/** The part of a path flown by a share of the way through the round. */
export function flownBy(path: readonly Point[], progress: number): Point[] {
  if (progress >= 1) return [...path]
  const lengths = path.slice(1).map((point, leg) => distance(itemAt(path, leg), point))
  let left = progress * sumOf(lengths, Number)
  for (const [leg, length] of lengths.entries()) {
    if (left < length)
      return [...path.slice(0, leg + 1), between(itemAt(path, leg), itemAt(path, leg + 1), left / length)]
    left -= length
  }
  return [...path]
}

/** A piece part of the way through the round. Its wounds show only when the round is over. */
export function poseAt(piece: Piece, path: readonly Point[] | undefined, progress: number): Pose {
  if (progress >= 1) return piece
  const flown = flownBy(path ?? [piece.was, piece], progress)
  const [from, at] = [flown.at(-2), itemAt(flown, flown.length - 1)]
  const course = path && from && groundDistance(from, at) > 0 ? bearing(from, at) : piece.was.heading
  const swung = Math.max(0, 1 - (1 - progress) / SWING)
  return { ...piece.was, x: at.x, y: at.y, z: at.z, heading: course + turnBetween(course, piece.heading) * swung }
}

export const pointsOf = (spots: readonly Spot[], scale: number): string =>
  spots.map(({ x, y }) => `${x * scale},${y * scale}`).join(' ')

/** Where a piece came from, where it is, and roughly where it could be next round. */
export const surroundingsOf = (piece: Piece): Spot[] => [
  piece.was,
  piece,
  ...[-50, 0, 50].map((turn) => ahead(piece, piece.heading + turn, piece.takesOrders ? piece.speed : 0)),
]
