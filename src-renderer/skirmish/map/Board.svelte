<!-- The cells of the board. Where they would be too fine to see, or there are none, it rules a coarser graticule. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { clamp } from '@shared/skirmish/geometry'
  import { HEX_ROW, type Grid } from '@shared/skirmish/grid'
  import type { Camera } from './camera.svelte'
  import { graticuleFeet } from './graticule'

  const { grid, camera }: { grid: Grid; camera: Camera } = $props()
  const id = $props.id()

  const FADE_PIXELS = { gone: 5, whole: 11 } as const
  const cell = $derived(grid.cell * camera.scale)
  const strength = $derived(
    grid.shape === 'open' ? 0 : clamp((cell - FADE_PIXELS.gone) / (FADE_PIXELS.whole - FADE_PIXELS.gone), 0, 1),
  )
  const square = $derived(graticuleFeet(grid, camera.scale) * camera.scale)

  const squareTile = (side: number): string => `M0,${side / 2}H${side}M${side / 2},0V${side}`
  /** Two rows of hexes, the first centred on the tile's corners. */
  function hexTile(across: number): string {
    const [half, edge] = [across / 2, across / Math.sqrt(3)]
    const zigzag = (y: number, rise: number): string => `M0,${y}l${half},${rise}l${half},${-rise}`
    const uprights = `M${half},0v${edge / 2}M${half},${2.5 * edge}v${edge / 2}M0,${edge}v${edge}M${across},${edge}v${edge}`
    return zigzag(edge, -edge / 2) + zigzag(2 * edge, edge / 2) + uprights
  }
</script>

{#snippet layer(name: string, width: number, height: number, d: string, opacity: number)}
  {#if opacity > 0}
    <pattern id="{id}-{name}" patternUnits="userSpaceOnUse" x={camera.left} y={camera.top} {width} {height}>
      <path {d} />
    </pattern>
    <rect width="100%" height="100%" fill="url(#{id}-{name})" {opacity} />
  {/if}
{/snippet}

{#if grid.shape === 'hex'}
  {@render layer('cells', cell, 2 * cell * HEX_ROW, hexTile(cell), strength)}
{:else}
  {@render layer('cells', cell, cell, squareTile(cell), strength)}
{/if}
{@render layer('graticule', square, square, squareTile(square), strength < 0.5 ? 1 : 0)}

<style>
  path {
    fill: none;
    stroke: light-dark(rgb(52 84 112 / 0.17), rgb(150 175 225 / 0.17));
  }
</style>
