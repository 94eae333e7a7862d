// Everything is in feet. x runs right, y runs down the map, and z is altitude.
// A heading is in degrees clockwise from +x, as in SVG's rotate(), so a positive turn is to the right.

export interface Spot {
  readonly x: number
  readonly y: number
}

export interface Point extends Spot {
  readonly z: number
}

const RADIANS = Math.PI / 180

export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value))

// Math.hypot is several times slower, and these are the engine's hottest lines.
export const lengthOf = (x: number, y: number, z = 0): number => Math.sqrt(x * x + y * y + z * z)
export const groundDistance = (from: Spot, to: Spot): number => lengthOf(to.x - from.x, to.y - from.y)
export const distance = (from: Point, to: Point): number => lengthOf(to.x - from.x, to.y - from.y, to.z - from.z)

/** From 0 up to 360. */
export const wrapHeading = (degrees: number): number => ((degrees % 360) + 360) % 360

/** The shortest turn from one heading to another, from −180 up to 180. */
export function turnBetween(from: number, to: number): number {
  const turn = to - from
  return turn - 360 * Math.round(turn / 360)
}

export const bearing = (from: Spot, to: Spot): number => Math.atan2(to.y - from.y, to.x - from.x) / RADIANS

const DIRECTIONS: readonly Spot[] = Array.from({ length: 360 }, (_, degrees) => ({
  x: Math.cos(degrees * RADIANS),
  y: Math.sin(degrees * RADIANS),
}))

/** One foot along a heading. */
export const directionOf = (heading: number): Spot =>
  DIRECTIONS[heading] ?? { x: Math.cos(heading * RADIANS), y: Math.sin(heading * RADIANS) }

export function ahead(from: Spot, heading: number, feet: number): Spot {
  const { x, y } = directionOf(heading)
  return { x: from.x + x * feet, y: from.y + y * feet }
}

/** The point a share of the way from one to the other. */
export const between = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
  z: from.z + (to.z - from.z) * share,
})
