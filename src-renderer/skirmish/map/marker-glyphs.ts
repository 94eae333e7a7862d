// A flyer's marker in the side view.
import type { Piece } from '@shared/skirmish/frame'
import { SELECTION_COLOUR } from './counter-glyphs'
import { glyphNamed, roundedBox, type Glyph } from './drawing'

/** A marker is drawn large and shown small, so that it fills its sprite. */
export const MARKER_ZOOM = 1 / 3

const RIMS = {
  plain: {},
  selected: { stroke: SELECTION_COLOUR, width: 2.5 },
  caught: { stroke: 'var(--danger)', width: 2.5 },
} as const

/** `size` is half its side, in pixels. */
export const markerGlyph = ({ side, takesOrders }: Piece, size: number, marking: keyof typeof RIMS): Glyph =>
  glyphNamed(`marker ${side} ${takesOrders} ${size} ${marking}`, () => {
    const [half, colour, surface] = [size / MARKER_ZOOM, `var(--side-${side})`, 'var(--surface)']
    const d = roundedBox(-half, -half, 2 * half, 2 * half, side === 'a' ? half : 1 / MARKER_ZOOM)
    const colours = takesOrders ? { fill: colour, stroke: surface } : { fill: surface, stroke: colour }
    return [{ d, turn: 45, keepsWidth: true, ...colours, ...RIMS[marking] }]
  })
