export interface Box {
  readonly left: number
  readonly top: number
  readonly width: number
  readonly height: number
}

export const overlap = (one: Box, other: Box): boolean =>
  one.left < other.left + other.width &&
  other.left < one.left + one.width &&
  one.top < other.top + other.height &&
  other.top < one.top + one.height

export const isInside = (box: Box, view: Box): boolean =>
  box.left >= view.left &&
  box.top >= view.top &&
  box.left + box.width <= view.left + view.width &&
  box.top + box.height <= view.top + view.height

export const grown = ({ left, top, width, height }: Box, by: number): Box => ({
  left: left - by,
  top: top - by,
  width: width + 2 * by,
  height: height + 2 * by,
})

/** What two boxes share, out to whole pixels. */
export function sharedBy(one: Box, other: Box): Box | undefined {
  if (!overlap(one, other)) return undefined
  const [left, top] = [Math.floor(Math.max(one.left, other.left)), Math.floor(Math.max(one.top, other.top))]
  const right = Math.ceil(Math.min(one.left + one.width, other.left + other.width))
  const bottom = Math.ceil(Math.min(one.top + one.height, other.top + other.height))
  return { left, top, width: right - left, height: bottom - top }
}
