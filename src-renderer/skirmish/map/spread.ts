// Parts discs that overlap. It is d3's collision force without its quadtree, which costs more than it saves on 250 discs.
import { itemAt } from '@shared/lists'
import type { Spot } from '@shared/skirmish/geometry'

const TICKS = 16
const PASSES = 2
/** The share of its speed that a disc keeps from one tick to the next. */
const INERTIA = 0.3
/** Discs on one spot part in directions this many radians apart, which never repeat. */
const GOLDEN_ANGLE = 2.39996

export interface Disc extends Spot {
  readonly radius: number
  /** It keeps its true place, and the others make way. */
  readonly isFixed?: boolean
}

class Body {
  x: number
  y: number
  /** Where it is heading for at the next tick. */
  nextX: number
  nextY: number

  constructor(
    { x, y }: Spot,
    readonly radius: number,
    readonly isFixed: boolean,
  ) {
    this.x = this.nextX = x
    this.y = this.nextY = y
  }

  move(): void {
    const share = this.isFixed ? 0 : INERTIA
    const [dx, dy] = [(this.nextX - this.x) * share, (this.nextY - this.y) * share]
    this.nextX = (this.x += dx) + dx
    this.nextY = (this.y += dy) + dy
  }
}

/** The smaller gives more ground. */
function pushApart(one: Body, other: Body, angle: number): void {
  const room = one.radius + other.radius
  const dx = one.nextX - other.nextX
  const dy = one.nextY - other.nextY
  if (dx * dx + dy * dy >= room * room) return
  const gap = Math.sqrt(dx * dx + dy * dy)
  const x = (room - gap) * (gap > 0 ? dx / gap : Math.cos(angle))
  const y = (room - gap) * (gap > 0 ? dy / gap : Math.sin(angle))
  const share = other.radius ** 2 / (one.radius ** 2 + other.radius ** 2)
  one.nextX += x * share
  one.nextY += y * share
  other.nextX -= x * (1 - share)
  other.nextY -= y * (1 - share)
}

/** Sorts them from left to right, so that each need look only as far along as another could touch it. */
function collide(bodies: Body[], largest: number): void {
  bodies.sort((one, other) => one.nextX - other.nextX)
  bodies.forEach((one, index) => {
    const furthest = one.nextX + one.radius + largest
    for (let next = index + 1; next < bodies.length; next++) {
      const other = itemAt(bodies, next)
      if (other.nextX > furthest) break
      pushApart(one, other, (index + next) * GOLDEN_ANGLE)
    }
  })
}

/** Where each comes to rest. */
export function spread(discs: readonly Disc[]): Spot[] {
  const bodies = discs.map((disc) => new Body(disc, disc.radius, disc.isFixed ?? false))
  const [inOrder, largest] = [[...bodies], Math.max(...discs.map(({ radius }) => radius))]
  for (let tick = 0; tick < TICKS; tick++) {
    for (let pass = 0; pass < PASSES; pass++) collide(inOrder, largest)
    for (const body of bodies) body.move()
  }
  return bodies
}
