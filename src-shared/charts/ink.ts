import {
  symbol,
  symbolCircle,
  symbolCross,
  symbolDiamond2,
  symbolSquare,
  symbolStar,
  symbolTriangle,
  symbolWye,
  type SymbolType,
} from 'd3'
import { mark, SWATCH, type Mark } from './chart'

/** How a series is drawn. No two differ by colour alone. */
export type Ink = 'a' | 'b' | 'neutral' | 'accent'

const INKS: Record<Ink, { colour: string; fill: string; dashes: string; shape: SymbolType }> = {
  a: { colour: 'var(--side-a)', fill: 'var(--side-a)', dashes: 'none', shape: symbolCircle },
  b: { colour: 'var(--side-b)', fill: 'url(#hatch-b)', dashes: '7 4', shape: symbolDiamond2 },
  neutral: { colour: 'var(--ink-soft)', fill: 'var(--rule-strong)', dashes: '2 3', shape: symbolSquare },
  accent: { colour: 'var(--accent)', fill: 'var(--accent)', dashes: 'none', shape: symbolTriangle },
}

/** Patterns that fills refer to. A page includes them once. */
export const SHARED_PATTERNS: readonly Mark[] = [
  mark(
    'pattern',
    { id: 'hatch-b', width: 6, height: 6, patternUnits: 'userSpaceOnUse', patternTransform: 'rotate(45)' },
    {
      children: [
        mark('rect', { width: 6, height: 6, fill: 'var(--side-b)' }),
        mark('rect', { width: 1.5, height: 6, fill: 'var(--surface)', opacity: 0.65 }),
      ],
    },
  ),
]

export const colourOf = (ink: Ink): string => INKS[ink].colour
export const fillOf = (ink: Ink): string => INKS[ink].fill

export const strokeOf = (ink: Ink): Mark['attributes'] => ({
  fill: 'none',
  stroke: colourOf(ink),
  'stroke-width': 2,
  'stroke-dasharray': INKS[ink].dashes,
})

const FURTHER_SHAPES = [symbolSquare, symbolTriangle, symbolCross, symbolStar, symbolWye]

/** `variant` gives further series of one ink a shape of their own. */
export function pointMark(ink: Ink, x: number, y: number, tip?: string, variant = 0): Mark {
  const shape = variant > 0 ? FURTHER_SHAPES[(variant - 1) % FURTHER_SHAPES.length] : INKS[ink].shape
  const d = symbol(shape, ink === 'b' ? 90 : 60)() ?? ''
  return mark('path', { d, transform: `translate(${x},${y})`, fill: colourOf(ink), stroke: 'var(--surface)' }, { tip })
}

export const barSwatch = (ink: Ink): Mark[] => [mark('rect', { ...SWATCH, rx: 2, fill: fillOf(ink) })]

export function lineSwatch(ink: Ink, variant = 0): Mark[] {
  const middle = SWATCH.height / 2
  return [
    mark('line', { x1: 0, x2: SWATCH.width, y1: middle, y2: middle, ...strokeOf(ink) }),
    pointMark(ink, SWATCH.width / 2, middle, undefined, variant),
  ]
}
