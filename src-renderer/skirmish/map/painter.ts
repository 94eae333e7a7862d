// Paints a drawing on a canvas.
import { memoize } from 'es-toolkit'
import { grown, type Box } from './boxes'
import { GLYPH_REACH, type Drawing, type Glyph, type Line, type Pen, type Shape, type Stamp } from './drawing'

type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D

/** Each size of counter has its own sprites, so a long zoom would make them without end. */
const MOST_SPRITES = 2000
/** In pixels: room for the width of any line. */
const LINE_ROOM = 3

/** More pixels than any canvas has in a row. */
const WIDEST = 2 ** 15

const reachOf = ({ zoom }: Stamp): number => GLYPH_REACH * zoom + LINE_ROOM / 2

/** The least box that holds a drawing. An empty one's overlaps nothing. */
export function boundsOf(drawing: Drawing): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity]
  function include(x: number, y: number, reach: number): void {
    left = Math.min(left, x - reach)
    top = Math.min(top, y - reach)
    right = Math.max(right, x + reach)
    bottom = Math.max(bottom, y + reach)
  }
  for (const item of drawing) {
    if ('glyph' in item) include(item.x, item.y, reachOf(item))
    else for (const { x, y } of item.points) include(x, y, 0)
  }
  return grown({ left, top, width: right - left, height: bottom - top }, LINE_ROOM)
}

/** It serves one canvas, in one theme, at so many of the screen's pixels to one of the map's. */
export class Painter {
  private readonly sprites = new Map<number, Map<Glyph, ImageBitmap>>()
  private spriteCount = 0
  private readonly easel = new OffscreenCanvas(1, 1)

  /** A canvas knows nothing of CSS variables, so the page is asked what each colour comes to. */
  private readonly colourOf = memoize((css: string): string => {
    // Not `color`, which would pass to each of the thousands of names inside the canvas.
    this.canvas.style.outlineColor = css
    return getComputedStyle(this.canvas).outlineColor
  })

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly density: number,
  ) {}

  /** The canvas is given the size of the box, and shows what lies in it. */
  paint(drawing: Drawing, box: Box): void {
    const { canvas, density } = this
    if (this.spriteCount > MOST_SPRITES) this.dropSprites()
    canvas.width = Math.round(box.width * density)
    canvas.height = Math.round(box.height * density)
    const context = canvas.getContext('2d')
    if (!context) return
    let pen: Pen | undefined
    for (const item of this.worthPainting(drawing, box)) {
      if ('glyph' in item) {
        this.stamp(context, item, box)
        pen = undefined
      } else {
        if (item.pen !== pen) this.takeUp(context, this.quickened((pen = item.pen)), density)
        this.trace(context, item, box)
      }
    }
  }

  private dropSprites(): void {
    for (const ofOneSize of this.sprites.values()) for (const sprite of ofOneSize.values()) sprite.close()
    this.sprites.clear()
    this.spriteCount = 0
  }

  /** Without the stamps that lie outside the box, or just under a copy of themselves. */
  private worthPainting(drawing: Drawing, { left, top, width, height }: Box): Drawing {
    const topmost = new Map<number, Glyph>()
    const shows = (stamp: Stamp): boolean => {
      const [x, y, reach] = [stamp.x - left, stamp.y - top, reachOf(stamp)]
      if (x < -reach || y < -reach || x > width + reach || y > height + reach) return false
      const pixel = Math.round(y * this.density) * WIDEST + Math.round(x * this.density)
      if (topmost.get(pixel) === stamp.glyph) return false
      topmost.set(pixel, stamp.glyph)
      return true
    }
    return drawing
      .toReversed()
      .filter((item) => !('glyph' in item) || shows(item))
      .reverse()
  }

  /** A line no wider than one of the screen's pixels is many times quicker to paint, so a thin one is made so, and darker. */
  private quickened(pen: Pen): Pen {
    const { width = 1, opacity = 1 } = pen
    if (width > 1) return pen
    return { ...pen, width: 1 / this.density, opacity: Math.min(1, opacity * width * this.density), isSharp: true }
  }

  private trace(context: Context, { points }: Line, { left, top }: Box): void {
    context.beginPath()
    for (const { x, y } of points) context.lineTo((x - left) * this.density, (y - top) * this.density)
    context.stroke()
  }

  private stamp(context: Context, stamp: Stamp, box: Box): void {
    const [x, y] = [stamp.x - box.left, stamp.y - box.top]
    const half = Math.ceil(reachOf(stamp) * this.density)
    context.globalAlpha = stamp.opacity ?? 1
    // On whole pixels, it is copied and not resampled.
    context.drawImage(
      this.spriteOf(stamp, half),
      Math.round(x * this.density) - half,
      Math.round(y * this.density) - half,
    )
  }

  private spriteOf({ glyph, zoom }: Stamp, half: number): ImageBitmap {
    const ofOneSize = this.sprites.get(zoom) ?? new Map<Glyph, ImageBitmap>()
    const known = ofOneSize.get(glyph)
    if (known) return known

    this.easel.width = this.easel.height = 2 * half
    // Asked for so, it is painted in memory, where a tiny picture is soonest made.
    const context = this.easel.getContext('2d', { willReadFrequently: true })
    if (context) for (const shape of glyph.shapes) this.paintShape(context, shape, zoom, half)
    const sprite = this.easel.transferToImageBitmap()
    this.sprites.set(zoom, ofOneSize.set(glyph, sprite))
    this.spriteCount++
    return sprite
  }

  private paintShape(context: Context, shape: Shape, zoom: number, centre: number): void {
    const { d, fill, stroke, turn = 0, stretch = [1, 1], keepsWidth } = shape
    const size = zoom * this.density
    context.setTransform(size, 0, 0, size, centre, centre)
    context.rotate((turn * Math.PI) / 180)
    context.scale(...stretch)
    this.takeUp(context, shape, keepsWidth ? 1 / zoom : 1)
    const path = new Path2D(d)
    if (fill) {
      context.fillStyle = this.colourOf(fill)
      context.fill(path)
    }
    if (stroke) context.stroke(path)
  }

  private takeUp(context: Context, { stroke, width = 1, dash = [], opacity = 1, isSharp }: Pen, times: number): void {
    if (stroke) context.strokeStyle = this.colourOf(stroke)
    context.lineWidth = width * times
    context.setLineDash(dash.map((length) => length * times))
    context.lineCap = isSharp ? 'butt' : 'round'
    context.lineJoin = isSharp ? 'miter' : 'round'
    context.globalAlpha = opacity
  }
}
