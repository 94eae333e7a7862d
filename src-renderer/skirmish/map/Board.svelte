<!-- The cells of the board. Where they would be too fine to see, or there are none, it rules a coarser graticule. -->
<script lang="ts">
  import { clamp } from '@shared/skirmish/geometry'
  import { HEX_ROW, type Grid } from '@shared/skirmish/grid'
  import { range } from 'es-toolkit'
  import type { Camera } from './camera.svelte'
  import { graticuleFeet, remainder } from './graticule'

  const { grid, camera }: { grid: Grid; camera: Camera } = $props()
  const id = $props.id()

  const FADE_PIXELS = { gone: 5, whole: 11 } as const
  const cell = $derived(grid.cell * camera.scale)
  const strength = $derived(
    grid.shape === 'open' ? 0 : clamp((cell - FADE_PIXELS.gone) / (FADE_PIXELS.whole - FADE_PIXELS.gone), 0, 1),
  )
  const square = $derived(graticuleFeet(grid, camera.scale) * camera.scale)

  /** Lines so many pixels apart, with the origin in the middle of a square. Each lies on one row of pixels. */
  function ruled(apart: number): string {
    const along = (origin: number, length: number): number[] =>
      range(Math.ceil(length / apart)).map(
        (line) => Math.floor(remainder(origin + apart / 2, apart) + line * apart) + 0.5,
      )
    const uprights = along(camera.left, camera.width).map((x) => `M${x},0V${camera.height}`)
    return [...uprights, ...along(camera.top, camera.height).map((y) => `M0,${y}H${camera.width}`)].join('')
  }

  /** Two rows of hexes, the first centred on the tile's corners. */
  function hexTile(across: number): string {
    const [half, edge] = [across / 2, across / Math.sqrt(3)]
    const zigzag = (y: number, rise: number): string => `M0,${y}l${half},${rise}l${half},${-rise}`
    const uprights = `M${half},0v${edge / 2}M${half},${2.5 * edge}v${edge / 2}M0,${edge}v${edge}M${across},${edge}v${edge}`
    return zigzag(edge, -edge / 2) + zigzag(2 * edge, edge / 2) + uprights
  }
</script>

{#if strength > 0 && grid.shape === 'hex'}
  {const rows = $derived(2 * cell * HEX_ROW)}
  <!-- A pattern is slow to paint. This one is a tile larger than the map, so that a pan need only move it. -->
  <svg
    class={{ movable: !camera.following }}
    aria-hidden="true"
    width={camera.width + cell}
    height={camera.height + rows}
    style:translate="{Math.round(remainder(camera.left, cell) - cell)}px {Math.round(
      remainder(camera.top, rows) - rows,
    )}px"
  >
    <pattern {id} patternUnits="userSpaceOnUse" width={cell} height={rows}>
      <path d={hexTile(cell)} stroke-opacity={strength} />
    </pattern>
    <rect width="100%" height="100%" fill="url(#{id})" />
  </svg>
{/if}
<svg aria-hidden="true" width={camera.width} height={camera.height}>
  {#if strength > 0 && grid.shape !== 'hex'}<path d={ruled(cell)} stroke-opacity={strength} />{/if}
  {#if strength < 0.5}<path d={ruled(square)} />{/if}
</svg>

<style>
  svg {
    position: absolute;
  }
  .movable {
    will-change: translate;
  }
  path {
    fill: none;
    stroke: light-dark(rgb(52 84 112 / 0.17), rgb(150 175 225 / 0.17));
  }
</style>
