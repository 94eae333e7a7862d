import { itemAt } from '@shared/lists'
import { groundDistance, type Point } from '@shared/skirmish/geometry'
import type { Grid } from '@shared/skirmish/grid'
import type { Move } from '@shared/skirmish/order'
import { SEGMENTS } from '@shared/skirmish/rules'
import type { Flyer } from '@shared/skirmish/state'
import { speedOf } from '../flyer'
import { Tracer, type Pose } from './tracer'

const RUN_PER_FOOT_OF_DIVE = 3

/** A move laid out in feet, flown at a steady speed. Combat sees only this, whatever the flight system. */
export class Course {
  readonly start: Point
  readonly end: Tracer
  /** Feet over the ground, as the board counts them. */
  readonly run: number
  private readonly corners: Point[]
  /** Feet along the path to each corner. */
  private readonly reached = [0]
  private samples: Point[] | undefined
  private segmentsFlown = SEGMENTS

  constructor(
    grid: Grid,
    from: Pose & Point,
    readonly move: Move,
  ) {
    this.start = { x: from.x, y: from.y, z: from.z }
    this.corners = [this.start]
    this.end = new Tracer(grid, from)
    let last = this.start
    let length = 0
    for (const { turn, steps } of move.legs) {
      this.end.turn(turn)
      if (steps === 0) continue
      this.end.advance(steps)
      length += groundDistance(last, this.end)
      last = { x: this.end.x, y: this.end.y, z: from.z }
      this.corners.push(last)
      this.reached.push(length)
    }
    this.run = this.end.steps * grid.cell
  }

  /** No point of the path is farther than this from its start. */
  get length(): number {
    return itemAt(this.reached, this.reached.length - 1) + Math.abs(this.move.climb)
  }

  get isHovering(): boolean {
    return this.run === 0 && this.move.climb === 0
  }

  /** A dive loses at least 1 foot in 3; anything shallower is level flight. */
  get isDiving(): boolean {
    return this.move.climb < 0 && -this.move.climb * RUN_PER_FOOT_OF_DIVE >= this.run
  }

  /** Halts it where it is after this segment, as a grapple does. */
  stopAfter(segment: number): void {
    this.segmentsFlown = Math.min(segment, this.segmentsFlown)
  }

  get finish(): Point {
    if (this.segmentsFlown < SEGMENTS) return this.after(SEGMENTS)
    return { x: this.end.x, y: this.end.y, z: this.start.z + this.move.climb }
  }

  /** Its start, each place where it turns, and its finish. */
  get path(): Point[] {
    if (this.run === 0) return [this.start, this.finish]
    if (this.segmentsFlown < SEGMENTS) return Array.from({ length: SEGMENTS + 1 }, (_, segment) => this.after(segment))
    const total = itemAt(this.reached, this.reached.length - 1)
    return this.corners.map(({ x, y }, index) => ({
      x,
      y,
      z: this.start.z + (this.move.climb * itemAt(this.reached, index)) / total,
    }))
  }

  /** Where it is after so many whole segments. */
  after(segments: number): Point {
    return itemAt((this.samples ??= this.sample()), Math.min(segments, this.segmentsFlown))
  }

  private sample(): Point[] {
    const { corners, reached, start, move } = this
    const last = corners.length - 1
    const samples = [start]
    let corner = Math.min(1, last)
    for (let segment = 1; segment <= SEGMENTS; segment++) {
      const feet = (itemAt(reached, last) * segment) / SEGMENTS
      while (corner < last && itemAt(reached, corner) < feet) corner++
      const before = Math.max(0, corner - 1)
      const from = itemAt(corners, before)
      const to = itemAt(corners, corner)
      const share = (feet - itemAt(reached, before)) / (itemAt(reached, corner) - itemAt(reached, before) || 1)
      samples.push({
        x: from.x + (to.x - from.x) * share,
        y: from.y + (to.y - from.y) * share,
        z: start.z + (move.climb * segment) / SEGMENTS,
      })
    }
    return samples
  }
}

/** The simplest guess at a flyer's next move: as fast as its last, level, and straight on. */
export function straightOn(grid: Grid, flyer: Flyer): Course {
  const feet = flyer.condition === 'flying' && !flyer.grapple ? Math.min(flyer.speed, speedOf(flyer)) : 0
  const steps = new Tracer(grid, flyer).stepsWithin(Math.floor(feet / grid.cell))
  return new Course(grid, flyer, { legs: steps > 0 ? [{ turn: 0, steps }] : [], climb: 0 })
}
