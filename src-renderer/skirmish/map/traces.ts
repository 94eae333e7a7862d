// What the latest round left in the sky: the paths flown, the attacks made, and any grapples.
import { itemAt } from '@shared/lists'
import { bySide } from '@shared/side'
import type { StrikeLine } from '@shared/skirmish/frame'
import { between, type Point, type Spot } from '@shared/skirmish/geometry'
import { SEGMENTS } from '@shared/skirmish/rules'
import { mapValues } from 'es-toolkit'
import { isCrowd, type Drawing, type Glyph, type Line, type Pen } from './drawing'
import { flownBy, poseAt, spreadBy, type RoundInMotion } from './motion'
import type { Projection } from './zone-outline'

/** In a crowd, all is fainter and thinner. */
const CROWD_OPACITY = 0.6

const TRAIL_PENS = bySide((side) => ({ stroke: `var(--side-${side})`, width: 4, opacity: 0.25 }))
const CROWD_TRAIL_PENS = bySide((side) => ({ ...TRAIL_PENS[side], width: 1, opacity: 0.22 }))
const GRAPPLE_PEN: Pen = { stroke: 'var(--ink)', width: 3, dash: [2, 4] }
const STRIKE_PENS: Record<StrikeLine['kind'], Pen> = {
  blow: {},
  burst: {},
  shot: { width: 1.5, dash: [2, 5] },
  bomb: { width: 4, dash: [0, 7] },
  blast: { width: 2, stroke: 'var(--magic)' },
}
const HIT: Glyph = {
  shapes: [{ d: 'M0,-8l2,5l5,-2l-3,5l4,4l-6,0l-2,5l-2,-5l-6,0l4,-4l-3,-5l5,2z', fill: 'var(--danger)' }],
}

/** Each goes from where it was made to where its target then was. */
export function strikesOf({ frame, paths, progress }: RoundInMotion, project: Projection, opacity = 1): Drawing {
  const pensIn = (stroke: string): typeof STRIKE_PENS => mapValues(STRIKE_PENS, (pen) => ({ stroke, opacity, ...pen }))
  const [misses, hits] = [pensIn('var(--ink-soft)'), pensIn('var(--danger)')]
  return frame.strikes.flatMap(({ from, to, zone, kind, hit, segment }): Drawing => {
    const flown = spreadBy(segment, progress)
    // A line leads to a ball, from whoever threw it. Other shapes show their own way.
    if (flown === 0 || kind === 'burst' || (zone && zone.area.shape !== 'ball')) return []
    const placeOf = (id: number): Point =>
      poseAt(itemAt(frame.pieces, id), paths.get(id), Math.min(1, segment / SEGMENTS))
    const start = placeOf(from)
    const tip = project(between(start, zone?.origin ?? placeOf(to), flown))
    const line = { points: [project(start), tip], pen: (hit ? hits : misses)[kind] }
    return hit && !zone && flown === 1 ? [line, { ...tip, glyph: HIT, zoom: 1, opacity }] : [line]
  })
}

/** From above, at so many pixels to the foot. */
export function tracesOf(round: RoundInMotion, scale: number): Drawing {
  const { frame, paths, progress } = round
  const [pens, opacity] = isCrowd(frame) ? [CROWD_TRAIL_PENS, CROWD_OPACITY] : [TRAIL_PENS, 1]
  const project = ({ x, y }: Spot): Spot => ({ x: x * scale, y: y * scale })
  const trails = [...paths].map(([id, path]): Line => ({
    points: flownBy(path, progress).map(project),
    pen: pens[itemAt(frame.pieces, id).side],
  }))
  const grapples = frame.pieces.flatMap((piece) =>
    piece.grappling === null || progress < 1
      ? []
      : { points: [piece, itemAt(frame.pieces, piece.grappling)].map(project), pen: { ...GRAPPLE_PEN, opacity } },
  )
  return [...trails, ...strikesOf(round, project, opacity), ...grapples]
}
