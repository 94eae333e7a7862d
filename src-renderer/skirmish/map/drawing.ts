// What the map draws of its flyers, as data. A small fight's is made into SVG, and a crowd's is painted on a canvas.
import type { MapFrame } from '@shared/skirmish/frame'
import type { Spot } from '@shared/skirmish/geometry'

/** With more flyers than this, an element for each is too slow to keep up. */
const MOST_AS_ELEMENTS = 40

export const isCrowd = ({ pieces }: Pick<MapFrame, 'pieces'>): boolean =>
  pieces.filter(({ ground }) => !ground).length > MOST_AS_ELEMENTS

/** Colours are CSS, and may use the theme's variables. Ends and corners are round, unless it `isSharp`. */
export interface Pen {
  readonly stroke?: string
  readonly width?: number
  readonly dash?: readonly number[]
  readonly opacity?: number
  readonly isSharp?: boolean
}

export interface Shape extends Pen {
  /** SVG path data. */
  readonly d: string
  readonly fill?: string
  /** In degrees. It is stretched first. */
  readonly turn?: number
  readonly stretch?: readonly [x: number, y: number]
  /** Its line is as many pixels wide at any zoom. */
  readonly keepsWidth?: boolean
  /** Clicks pass through it. */
  readonly isInert?: boolean
}

/** A small picture about the origin, which a canvas paints once and then copies. */
export interface Glyph {
  readonly shapes: readonly Shape[]
}

/** No glyph reaches further from its origin. */
export const GLYPH_REACH = 32

export interface Stamp extends Spot {
  readonly glyph: Glyph
  readonly zoom: number
  readonly opacity?: number
}

export interface Line {
  readonly points: readonly Spot[]
  readonly pen: Pen
}

/** In pixels, hindmost first. */
export type Drawing = readonly (Stamp | Line)[]

const glyphs = new Map<string, Glyph>()

/** The same object for the same name, which must say all that its shapes depend on. */
export function glyphNamed(name: string, shapes: () => Shape[]): Glyph {
  let glyph = glyphs.get(name)
  if (!glyph) glyphs.set(name, (glyph = { shapes: shapes() }))
  return glyph
}

export const circle = (radius: number, x = 0, y = 0): string =>
  `M${x - radius},${y}a${radius},${radius} 0 1 0 ${2 * radius},0a${radius},${radius} 0 1 0 ${-2 * radius},0Z`

export function roundedBox(left: number, top: number, width: number, height: number, corner: number): string {
  const r = Math.min(corner, width / 2, height / 2)
  const [across, down] = [width - 2 * r, height - 2 * r]
  const bend = (x: number, y: number): string => `a${r},${r} 0 0 1 ${x * r},${y * r}`
  return `M${left + r},${top}h${across}${bend(1, 1)}v${down}${bend(-1, 1)}h${-across}${bend(-1, -1)}v${-down}${bend(1, -1)}Z`
}
