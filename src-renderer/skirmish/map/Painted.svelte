<!-- A drawing on a canvas, in the midst of an SVG. A pan only moves it, until it bares a part that is not yet painted. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { untrack } from 'svelte'
  import { MediaQuery } from 'svelte/reactivity'
  import { devicePixelRatio, innerHeight, innerWidth } from 'svelte/reactivity/window'
  import { grown, isInside, sharedBy, type Box } from './boxes'
  import type { Drawing } from './drawing'
  import { boundsOf, Painter } from './painter'

  interface Props {
    drawing: Drawing
    /** The part of it that is on show. */
    view: Box
    /** Of the things in it, for a screen reader. */
    names?: readonly string[]
  }
  const { drawing, view, names = [] }: Props = $props()

  /** In pixels: how far beyond the view it is painted, once a pan has begun. */
  const AHEAD = 300
  const isDark = new MediaQuery('(prefers-color-scheme: dark)')

  let frame = $state<SVGForeignObjectElement>()
  let canvas = $state<HTMLCanvasElement>()
  /** The players' screen enlarges the whole map. */
  let magnification = $state(1)
  let sheet = $state.raw<{ box: Box; drawing: Drawing; painter: Painter }>()
  const bounds = $derived(boundsOf(drawing))
  const painter = $derived.by(() => {
    void isDark.current
    return canvas && new Painter(canvas, (devicePixelRatio.current ?? 1) * magnification)
  })

  $effect(() => {
    void [innerWidth.current, innerHeight.current]
    // The stage takes its scale in the frame after a change of size.
    const measure = (): void => void (magnification = frame?.getScreenCTM()?.a ?? 1)
    let soon = requestAnimationFrame(() => (soon = requestAnimationFrame(measure)))
    return () => cancelAnimationFrame(soon)
  })

  $effect(() => {
    const [wanted, last] = [sharedBy(bounds, view), untrack(() => sheet)]
    if (!wanted || !painter) return void (sheet = undefined)
    const isPan = last?.drawing === drawing && last.painter === painter
    if (isPan && isInside(wanted, last.box)) return
    const box = (isPan && sharedBy(bounds, grown(view, AHEAD))) || wanted
    painter.paint(drawing, box)
    sheet = { box, drawing, painter }
  })
</script>

<foreignObject
  bind:this={frame}
  x={sheet?.box.left}
  y={sheet?.box.top}
  width={sheet?.box.width ?? 0}
  height={sheet?.box.height ?? 0}
>
  <canvas bind:this={canvas}>
    {#each names as name, index (index)}<span role="img" aria-label={name}></span>{/each}
  </canvas>
</foreignObject>

<style>
  foreignObject {
    pointer-events: none;
  }
  canvas {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
