// How near two flyers come. Within a segment both fly straight, so the gap between them is a straight line too.
import { between, clamp, groundDistance, lengthOf, type Point } from '@shared/skirmish/geometry'
import { SEGMENTS } from '@shared/skirmish/rules'
import type { Course } from '../flight/course'

export const REACH = 30
/** Two who make for each other get the benefit of a slight adjustment. */
export const MUTUAL_REACH = 60

/** Reach is inclusive, so rounding must not put a flyer just outside it. */
const TOLERANCE = 1e-6

/** The first segment, if any, in which two courses come within reach over the ground, and within `height` of each other. */
export function contactSegment(
  own: Course,
  foe: Course,
  reach: number,
  firstSegment = 1,
  height = reach,
): number | undefined {
  const limit = reach + TOLERANCE
  const heightLimit = height + TOLERANCE
  if (groundDistance(own.start, foe.start) - own.length - foe.length > limit) return undefined
  const fastestClosing = (own.length + foe.length) / SEGMENTS + TOLERANCE
  const fastestClimbing = (Math.abs(own.move.climb) + Math.abs(foe.move.climb)) / SEGMENTS + TOLERANCE

  for (let segment = firstSegment; segment <= SEGMENTS; segment++) {
    const ownFrom = own.after(segment - 1)
    const foeFrom = foe.after(segment - 1)
    const z = foeFrom.z - ownFrom.z
    const segmentsApart = Math.floor(
      Math.max(
        (groundDistance(ownFrom, foeFrom) - limit) / fastestClosing,
        (Math.abs(z) - heightLimit) / fastestClimbing,
      ),
    )
    if (segmentsApart > 0) {
      segment += segmentsApart - 1
      continue
    }
    const ownTo = own.after(segment)
    const foeTo = foe.after(segment)

    // The part of the segment in which they are near enough in height.
    const dz = foeTo.z - ownTo.z - z
    if (dz === 0 && Math.abs(z) > heightLimit) continue
    const earliest = dz === 0 ? 0 : Math.max(0, (-Math.sign(dz) * heightLimit - z) / dz)
    const latest = dz === 0 ? 1 : Math.min(1, (Math.sign(dz) * heightLimit - z) / dz)
    if (earliest > latest) continue

    const x = foeFrom.x - ownFrom.x
    const y = foeFrom.y - ownFrom.y
    const dx = foeTo.x - ownTo.x - x
    const dy = foeTo.y - ownTo.y - y
    const when = clamp(-(x * dx + y * dy) / (dx * dx + dy * dy || 1), earliest, latest)
    if ((x + dx * when) ** 2 + (y + dy * when) ** 2 <= limit * limit) return segment
  }
  return undefined
}

export const placeAt = (course: Course, segment: number, share: number): Point =>
  between(course.after(segment - 1), course.after(segment), share)

/** The moment in one segment at which two courses are nearest. */
export interface Approach {
  readonly segment: number
  /** How far through the segment, from 0 to 1. */
  readonly share: number
  readonly feet: number
}

function gapAfter(own: Course, foe: Course, segments: number): Point {
  const from = own.after(segments)
  const to = foe.after(segments)
  return { x: to.x - from.x, y: to.y - from.y, z: to.z - from.z }
}

export function approachesOf(own: Course, foe: Course): Approach[] {
  const approaches: Approach[] = []
  let { x, y, z } = gapAfter(own, foe, 0)
  for (let segment = 1; segment <= SEGMENTS; segment++) {
    const end = gapAfter(own, foe, segment)
    const dx = end.x - x
    const dy = end.y - y
    const dz = end.z - z
    const share = clamp(-(x * dx + y * dy + z * dz) / (dx * dx + dy * dy + dz * dz || 1), 0, 1)
    const feet = lengthOf(x + dx * share, y + dy * share, z + dz * share)
    approaches.push({ segment, share, feet: Math.max(0, feet - TOLERANCE) })
    ;({ x, y, z } = end)
  }
  return approaches
}
