import { clamp, type Spot } from '@shared/skirmish/geometry'
import { extent, select, zoom, zoomIdentity, type D3ZoomEvent } from 'd3'
import { prefersReducedMotion } from 'svelte/motion'
import type { Box } from './boxes'

const PIXELS_PER_FOOT: [number, number] = [0.004, 8]
/** Room for labels, and the least sky that is worth showing. */
const MARGIN = { x: 120, y: 55 } as const
const LEAST_FEET = 400
const GLIDE_MS = 450
export const ZOOM_STEP = 1.6

/** What part of the sky the map shows. A foot at x is drawn at `x * scale + left`. */
export class Camera {
  width = $state(0)
  height = $state(0)
  /** It keeps the fight in view until the DM pans or zooms. */
  following = $state(true)

  private transform = $state.raw(zoomIdentity)
  /** The view that it has or is gliding to, unless the DM has taken hold of it since. */
  private destination: string | undefined
  private element: SVGSVGElement | undefined
  private readonly behaviour = zoom<SVGSVGElement, unknown>()
    .scaleExtent(PIXELS_PER_FOOT)
    // Left to measure the map itself, it would have the page laid out in the midst of every change.
    .extent((): [[number, number], [number, number]] => [
      [0, 0],
      [this.width, this.height],
    ])
    .clickDistance(4)
    .filter((event: MouseEvent) => {
      const onDraggable = (event.target as Element).closest('.draggable') !== null
      return event.type === 'wheel' || (event.type !== 'dblclick' && !event.button && !onDraggable)
    })
    .on('start', ({ sourceEvent }: D3ZoomEvent<SVGSVGElement, unknown>) => {
      if (sourceEvent) this.destination = undefined
    })
    .on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<SVGSVGElement, unknown>) => {
      this.transform = transform
      if (sourceEvent) this.following = false
    })

  readonly scale = $derived(this.transform.k)
  // Whole pixels, so that what is painted on a canvas stays sharp.
  readonly left = $derived(Math.round(this.transform.x))
  readonly top = $derived(Math.round(this.transform.y))
  /** In the pixels that things are drawn in, before they are moved by `left` and `top`. */
  readonly view: Box = $derived({ left: -this.left, top: -this.top, width: this.width, height: this.height })

  readonly attach = (element: SVGSVGElement): (() => void) => {
    this.element = element
    select(element).call(this.behaviour)
    return () => select(element).interrupt()
  }

  spotUnder({ clientX, clientY }: MouseEvent): Spot {
    const { x = 0, y = 0 } = this.element?.getBoundingClientRect() ?? {}
    return { x: (clientX - x - this.left) / this.scale, y: (clientY - y - this.top) / this.scale }
  }

  fit(spots: readonly Spot[], glide: boolean): void {
    const [left = 0, right = 0] = extent(spots, ({ x }) => x)
    const [top = 0, bottom = 0] = extent(spots, ({ y }) => y)
    const scale = Math.min(
      (this.width - 2 * MARGIN.x) / Math.max(right - left, LEAST_FEET),
      (this.height - 2 * MARGIN.y) / Math.max(bottom - top, LEAST_FEET),
    )
    this.show({ x: (left + right) / 2, y: (top + bottom) / 2 }, scale, glide)
  }

  /** About a spot, or else the middle of the view. */
  zoomBy(factor: number, centre?: Spot): void {
    this.following = false
    const [x, y] = this.transform.invert([this.width / 2, this.height / 2])
    this.show(centre ?? { x, y }, this.scale * factor, true)
  }

  /** Pans to a spot if it is out of sight. */
  reveal(spot: Spot): void {
    const [x, y] = this.transform.apply([spot.x, spot.y])
    if (x < 0 || x > this.width || y < 0 || y > this.height) this.show(spot, this.scale, true)
  }

  private show({ x, y }: Spot, wantedScale: number, glide: boolean): void {
    if (!this.element) return
    const scale = clamp(wantedScale, ...PIXELS_PER_FOOT)
    const view = zoomIdentity
      .translate(this.width / 2, this.height / 2)
      .scale(scale)
      .translate(-x, -y)
    // A glide redraws the whole map at every step, even if it leads nowhere.
    if (view.toString() === this.destination) return
    this.destination = view.toString()
    const map = select(this.element)
    this.behaviour.transform(glide && !prefersReducedMotion.current ? map.transition().duration(GLIDE_MS) : map, view)
  }
}
