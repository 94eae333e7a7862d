// How a counter looks. It has a radius of 16 about the origin. Side A is round and side B a diamond, as on the charts.
import type { Piece, Pose } from '@shared/skirmish/frame'
import { directionOf, type Spot } from '@shared/skirmish/geometry'
import { isWall } from '@shared/skirmish/ground'
import { circle, glyphNamed, roundedBox, type Glyph, type Line, type Shape, type Stamp } from './drawing'
import { GALLEON, GROUND_FIGURES, HALVES } from './silhouettes'

export const COUNTER_RADIUS = 16
export const SELECTION_COLOUR = 'light-dark(#c8920a, var(--accent))'

const SMALLEST_IN_DETAIL = 7
/** In degrees. Every board's facings are multiples of it, and it keeps the glyphs few. */
const LEAST_TURN = 5
const BAR_LENGTH = 28
const GONE_OPACITY = 0.6
const [SURFACE, INK, SOFT_INK, DANGER] = ['var(--surface)', 'var(--ink)', 'var(--ink-soft)', 'var(--danger)']

const turnOf = (heading: number): number => (Math.round(heading / LEAST_TURN) * LEAST_TURN + 360) % 360

export type TokenPiece = Pick<Piece, 'side' | 'silhouette' | 'isWarbird' | 'ground'>

export interface TokenStyle {
  /** For a flyer that is out of the fight, or a place not yet reached. */
  readonly hollow: boolean
  readonly pointer: boolean
}

function tokenShapes(piece: TokenPiece, turn: number, { hollow, pointer }: TokenStyle): Shape[] {
  const colour = `var(--side-${piece.side})`
  const [fill, stroke] = hollow ? [SURFACE, colour] : [colour, SURFACE]
  const facing = directionOf(turn).x < -0.01 ? -1 : 1
  if (piece.ground) {
    const work = { d: GROUND_FIGURES[piece.ground], stretch: [1.3 * facing, 1.3] } as const
    return [
      { ...work, stroke, width: 2.4 },
      { ...work, fill },
    ]
  }
  const silhouette = piece.isWarbird ? 'bird' : piece.silhouette
  const figure = { fill: stroke, stroke, width: 0.4 }
  const base = piece.side === 'a' ? { d: circle(COUNTER_RADIUS) } : { d: roundedBox(-14.5, -14.5, 29, 29, 7), turn: 45 }
  return [
    ...(pointer ? [{ d: 'M27,0L12,-9.5V9.5Z', turn, fill: hollow ? colour : INK, stroke, width: 1.5 }] : []),
    { ...base, fill, stroke, width: 1.5 },
    ...(silhouette === 'ship'
      ? [{ ...figure, d: GALLEON, stretch: [1.08 * facing, 1.08] as const }]
      : [1.1, -1.1].map((wing): Shape => ({ ...figure, d: HALVES[silhouette], turn, stretch: [1.1, wing] }))),
  ]
}

/** A flyer on its base. A ground piece has none. */
export function tokenGlyph(piece: TokenPiece, heading: number, style: TokenStyle): Glyph {
  const { side, silhouette, isWarbird, ground } = piece
  const turn = turnOf(heading)
  const name = `token ${side} ${ground ?? silhouette} ${isWarbird} ${turn} ${style.hollow} ${style.pointer}`
  return glyphNamed(name, () => tokenShapes(piece, turn, style))
}

/** Side A's is notched and side B's a kite, so that they differ by more than colour. */
const DARTS = { a: 'M26,0L-16,-17L-7,0L-16,17Z', b: 'M26,0L-7,-16L-21,0L-7,16Z' } as const

/** What is left of a counter that is too small for its token. The more it is hurt, the larger its red spot. */
function dartGlyph({ side }: Piece, heading: number, health: number, isDown: boolean): Glyph {
  const turn = turnOf(heading)
  const colour = `var(--side-${side})`
  const wound = health >= 1 || isDown ? 0 : health <= 0.5 ? 9 : 6
  return glyphNamed(`dart ${side} ${turn} ${wound} ${isDown}`, () => [
    {
      d: DARTS[side],
      turn,
      ...(isDown ? { fill: SURFACE, stroke: colour, width: 4 } : { fill: colour }),
    },
    ...(wound > 0 ? [{ d: circle(wound), fill: DANGER, stroke: SURFACE, width: 2 }] : []),
  ])
}

function gaugeGlyph(health: number): Glyph {
  const [length, isLow] = [Math.ceil(BAR_LENGTH * health), health <= 0.5]
  return glyphNamed(`gauge ${length} ${isLow}`, () => [
    { d: roundedBox(-15, 17, BAR_LENGTH + 2, 6.5, 2), fill: SURFACE, stroke: SOFT_INK },
    { d: roundedBox(-14, 18, length, 4.5, 1.5), fill: isLow ? DANGER : 'var(--good)' },
  ])
}

const glyphOf = (...shapes: Shape[]): Glyph => ({ shapes })

const HALO = glyphOf({ d: circle(22), stroke: SELECTION_COLOUR, width: 2.5, keepsWidth: true })
const SHADOW = glyphOf({ d: circle(15), fill: 'light-dark(rgb(30 45 70 / 0.17), rgb(0 0 0 / 0.5))', isInert: true })
/** Something to click between the spars of a ground piece. */
const HOLD = glyphOf({ d: circle(15), fill: 'transparent' })
const CROSS = glyphOf({ d: 'M-12,-12L12,12M12,-12L-12,12', stroke: INK, width: 3 })
const RIDERS = glyphOf(
  { d: circle(6, -13, -13), fill: '#e7c25f', stroke: SURFACE },
  { d: 'M-13,-17.2l1.2,2.8l2.8,.2l-2.1,1.9l.6,2.9l-2.5,-1.5l-2.5,1.5l.6,-2.9l-2.1,-1.9l2.8,-.2Z', fill: '#231f18' },
)
const EFFECTS = glyphOf(
  { d: circle(6, 13, -13), fill: 'var(--magic)', stroke: SURFACE },
  { d: 'M13,-17.6q.6,4 4.6,4.6q-4,.6 -4.6,4.6q-.6,-4 -4.6,-4.6q4,-.6 4.6,-4.6Z', fill: SURFACE },
)
const VEIL = glyphOf(
  { d: circle(20), fill: 'var(--sky)', opacity: 0.45 },
  { d: circle(20), stroke: INK, width: 1.5, dash: [3, 3], isSharp: true },
  { d: circle(7.5, -14, 14), fill: INK },
  { d: 'M-19,14q5,-5.5 10,0q-5,5.5 -10,0m1,4l8,-8', stroke: SURFACE, width: 1.3 },
)
const SIGHTS = glyphOf({
  d: 'M-24,-13v-11h11M13,-24h11v11M24,13v11h-11M-13,24h-11v-11',
  stroke: DANGER,
  width: 2,
  keepsWidth: true,
  isSharp: true,
})
const TRUE_PLACE = glyphOf({ d: circle(8), fill: SOFT_INK })
const LEADER_PEN = { stroke: SOFT_INK }

/** A counter as it stands on the map. `x` and `y` are its centre, in pixels. */
export interface PlacedCounter extends Spot {
  readonly piece: Piece
  readonly pose: Pose
  readonly radius: number
  /** Pixels by which it stands aside from its true place, to be clear of others. */
  readonly nudge: Spot
  readonly selected: boolean
  readonly targeted: boolean
  /** From the players. */
  readonly hidden: boolean
}

export const isGone = ({ hp, condition }: Pose): boolean =>
  hp === 0 || condition === 'escaped' || condition === 'surrendered'

export const isDown = (pose: Pose): boolean =>
  isGone(pose) || pose.condition === 'gliding' || pose.condition === 'falling' || pose.condition === 'grounded'

/** A wall is drawn to scale, and so is not among these. */
export function stampsOf({ piece, pose, x, y, radius, selected, targeted, hidden }: PlacedCounter): Stamp[] {
  const [health, gone] = [pose.hp / piece.fullHp, isGone(pose)]
  const zoom = (radius / COUNTER_RADIUS) * (gone && !piece.ground ? 0.75 : 1)
  const stamps: Stamp[] = []
  function add(glyph: Glyph, right = 0, down = 0): void {
    stamps.push({ glyph, x: x + right * zoom, y: y + down * zoom, zoom, opacity: gone ? GONE_OPACITY : 1 })
  }

  if (selected) add(HALO)
  if (radius < SMALLEST_IN_DETAIL && !piece.ground) add(dartGlyph(piece, pose.heading, health, isDown(pose)))
  else {
    // The higher it flies, the further off its shadow lies.
    const shadow = Math.sqrt(pose.z) / 4.5
    if (!gone && !piece.ground) add(SHADOW, shadow * 0.7, shadow)
    if (!isWall(piece.ground)) {
      if (piece.ground) add(HOLD)
      add(tokenGlyph(piece, pose.heading, { hollow: isDown(pose), pointer: !gone }))
    }
    if (pose.hp === 0) add(CROSS)
    else if (health < 1) add(gaugeGlyph(health))
    if (piece.riders > 0 && !gone) add(RIDERS)
    if (piece.effects.length > 0 && !gone) add(EFFECTS)
  }
  if (hidden) add(VEIL)
  if (targeted) add(SIGHTS)
  return stamps
}

/** A line to its true place, if it stands well aside from that. */
export function leaderOf({ x, y, nudge, radius }: PlacedCounter): (Line | Stamp)[] {
  if (Math.hypot(nudge.x, nudge.y) <= radius) return []
  const place = { x: x - nudge.x, y: y - nudge.y }
  return [
    { points: [{ x, y }, place], pen: LEADER_PEN },
    { ...place, glyph: TRUE_PLACE, zoom: 0.25 },
  ]
}
