// Keeps counters and their labels off one another. Everything here is in pixels.
import type { Piece } from '@shared/skirmish/frame'
import type { Size } from '@shared/fleet/skirmish-stats'
import { itemAt } from '@shared/lists'
import { ahead, clamp, type Spot } from '@shared/skirmish/geometry'
import { GROUND_PIECES, isWall } from '@shared/skirmish/ground'
import { extent, group } from 'd3'
import { grown, isInside, overlap, type Box } from './boxes'
import type { CaptionLine } from './captions'
import { spread, type Disc } from './spread'

const LARGEST_RADIUS = 18
const LEAST_GROUND_RADIUS = 9
const FEET_FOR_A_RADIUS = 18
const MOST_SPREAD = 250
const UNMOVED: Spot = { x: 0, y: 0 }
const LETTER_WIDTH = 6.3
const LABEL_GAP = 2
export const LINE_HEIGHT = 12.5
/** In radii: how far a counter's bar, badges and pointer stand out from its centre. */
const WITH_MARKS = 1.55
/** With more than this, room for marks would push counters too far from their true places. */
const MOST_GIVEN_ROOM = 30
/** In a small fight, a label with no room beside its counter stands this much further off, on a line. */
const STAND_OFFS = [0, 15, 30, 60, 90]
const MOST_STOOD_OFF = 12

const BULK: Partial<Record<Size, number>> = {
  fine: 0.8,
  diminutive: 0.8,
  tiny: 0.8,
  small: 0.9,
  gargantuan: 1.12,
  colossal: 1.25,
}

/** Counters grow with the zoom, and the fewer they are the larger they stay. */
export function radiusOf({ size, silhouette, ground }: Piece, flyers: number, scale: number): number {
  if (ground) {
    const feet = isWall(ground) ? 0 : GROUND_PIECES[ground].width / 2 + FEET_FOR_A_RADIUS
    return clamp(scale * feet, LEAST_GROUND_RADIUS, LARGEST_RADIUS * (BULK[size] ?? 1))
  }
  const inCrowd = silhouette === 'ship' && flyers <= MOST_SPREAD ? 7 : 3
  const least = flyers <= 8 ? LARGEST_RADIUS : flyers <= 30 ? 11 : inCrowd
  return clamp(scale * FEET_FOR_A_RADIUS, least, LARGEST_RADIUS) * (BULK[size] ?? 1)
}

/** How far to move each disc so that none hides another. */
export function nudgesOf(discs: readonly Disc[]): Spot[] {
  if (discs.length > MOST_SPREAD) return discs.map(() => UNMOVED)
  // Discs on one spot start in a ring a pixel out, or they would part along a line. A wider one could pass a neighbour.
  const sharers = group(discs.length <= MOST_GIVEN_ROOM ? discs : [], ({ x, y }) => `${x},${y}`)
  const room = discs.length <= MOST_GIVEN_ROOM ? WITH_MARKS + 0.1 : 1.05
  const starts = discs.map((disc): Disc => {
    const ring = disc.isFixed ? [] : (sharers.get(`${disc.x},${disc.y}`) ?? [])
    const { x, y } = ring.length > 1 ? ahead(disc, (360 * ring.indexOf(disc)) / ring.length, 1) : disc
    return { ...disc, x, y, radius: disc.radius * room }
  })
  return spread(starts).map(({ x, y }, index) => ({ x: x - itemAt(discs, index).x, y: y - itemAt(discs, index).y }))
}

/** How far to slide each marker sideways, so that none hides another and each keeps its height. */
export function slidesOf(spots: readonly Spot[], gap: number): number[] {
  const placed: Spot[] = []
  return spots.map(({ x, y }) => {
    const isTaken = (slide: number): boolean =>
      placed.some((other) => Math.abs(other.y - y) < gap && Math.abs(other.x - x - slide) < gap)
    let slide = 0
    while (isTaken(slide)) slide = slide > 0 ? -slide : gap / 4 - slide
    placed.push({ x: x + slide, y })
    return slide
  })
}

export interface Label {
  readonly lines: readonly CaptionLine[]
  /** From its disc's centre to the top of the text. */
  readonly x: number
  readonly y: number
  readonly anchor: 'start' | 'middle' | 'end'
  /** If it had to stand off: where the line to it from its disc ends. */
  readonly leader?: Spot | undefined
}

export interface Labelled extends Disc {
  /** Those to try, fullest first. */
  readonly captions: readonly (readonly CaptionLine[])[]
  /** Where to try first. */
  readonly prefers: 'left' | 'right' | 'below'
  /** It is labelled first, and over other counters if need be. */
  readonly isKey?: boolean
  /** The part of the sky on show, which its label must not leave. */
  readonly view?: Box | undefined
}

/** The figures of a change are larger than the rest. */
const widthOf = ({ text, change }: CaptionLine): number =>
  (text.length + (change ? 1 + change.length * 1.4 : 0)) * LETTER_WIDTH

function placesFor(
  { x, y, radius, prefers, view }: Labelled,
  lines: readonly CaptionLine[],
  further: number,
): { label: Label; box: Box }[] {
  const width = Math.max(...lines.map(widthOf))
  const height = lines.length * LINE_HEIGHT
  const away = radius * WITH_MARKS + LABEL_GAP + further
  const left: Label = { lines, x: -away, y: -height / 2, anchor: 'end' }
  const right: Label = { lines, x: away, y: -height / 2, anchor: 'start' }
  const below: Label = { lines, x: 0, y: away, anchor: 'middle' }
  const above: Label = { lines, x: 0, y: -away - height, anchor: 'middle' }
  const offCentre = [below, above].flatMap((label): Label[] => [
    { ...label, x: -radius, anchor: 'start' },
    { ...label, x: radius, anchor: 'end' },
  ])
  const raisedAndLowered = [left, right].flatMap((label) => [0, -height].map((top): Label => ({ ...label, y: top })))
  const places = [{ left, right, below }[prefers], below, above, left, right, ...offCentre, ...raisedAndLowered].map(
    (label) => {
      const before = { start: 0, middle: width / 2, end: width }[label.anchor]
      const leader = further > 0 ? { x: label.x, y: clamp(0, label.y, label.y + height) } : undefined
      return { label: { ...label, leader }, box: { left: x + label.x - before, top: y + label.y, width, height } }
    },
  )
  return places.filter(({ box }) => !view || isInside(box, view))
}

/** All that any label of a disc could cover. */
function surroundingsOf({ x, y, radius, captions }: Labelled, further: number): Box {
  const width = Math.max(...captions.flat().map(widthOf))
  const height = Math.max(...captions.map(({ length }) => length)) * LINE_HEIGHT
  const box = { left: x - width, top: y - height, width: 2 * width, height: 2 * height }
  return grown(box, radius * WITH_MARKS + LABEL_GAP + further)
}

function boxAbout(outline: readonly Spot[]): Box {
  const [left = 0, right = 0] = extent(outline, ({ x }) => x)
  const [top = 0, bottom = 0] = extent(outline, ({ y }) => y)
  return { left, top, width: right - left, height: bottom - top }
}

/** The fullest label that fits beside each disc, or none where there is no room. If it can, it keeps off the `outlines`. */
export function labelsOf(
  discs: readonly Labelled[],
  outlines: readonly (readonly Spot[])[] = [],
): (Label | undefined)[] {
  const counters = discs.map(({ x, y, radius }): Box => {
    const reach = radius * (discs.length <= MOST_GIVEN_ROOM ? WITH_MARKS : 1)
    return { left: x - reach, top: y - reach, width: 2 * reach, height: 2 * reach }
  })
  const areas = outlines.map(boxAbout)
  const written: Box[] = []

  function labelClearOf(obstacles: readonly Box[], disc: Labelled): Label | undefined {
    if (disc.captions.length === 0) return undefined
    const standOffs = disc.isKey || discs.length <= MOST_STOOD_OFF ? STAND_OFFS : [0]
    const surroundings = surroundingsOf(disc, Math.max(...standOffs))
    const near = [...obstacles, ...written].filter((one) => overlap(surroundings, one))
    const isFree = (box: Box): boolean => !near.some((one) => overlap(box, one))
    for (const lines of disc.captions) {
      for (const further of standOffs) {
        const free = placesFor(disc, lines, further).filter(({ box }) => isFree(box))
        const best = free.find(({ box }) => !areas.some((area) => overlap(box, area))) ?? free[0]
        if (!best) continue
        written.push(best.box)
        return best.label
      }
    }
    return undefined
  }

  const keyLabels = discs.map((disc) => {
    if (!disc.isKey) return undefined
    return labelClearOf(counters, { ...disc, captions: disc.captions.slice(0, 1) }) ?? labelClearOf([], disc)
  })
  return discs.map((disc, index) => keyLabels[index] ?? labelClearOf(counters, disc))
}
