<!-- Clouds that pass by with the map. Each is a layer of its own, so that it is painted once and then only moved. -->
<script lang="ts">
  import { range } from 'es-toolkit'
  import type { Camera } from './camera.svelte'
  import { remainder } from './graticule'

  const { camera }: { camera: Camera } = $props()

  /** In pixels: the size of each kind, where one of them lies, and how often it comes again. */
  const KINDS = [
    { width: 500, height: 220, x: 16, y: 60, across: 830, down: 610 },
    { width: 500, height: 130, x: 588, y: 292, across: 1130, down: 470 },
    { width: 310, height: 215, x: 142, y: 383, across: 590, down: 890 },
  ]

  /** Where things of one size, so far apart, begin along a view of this length. */
  const startsOf = (one: number, size: number, apart: number, length: number): number[] =>
    range(Math.ceil((length + size) / apart)).map((place) => remainder(one + size, apart) - size + place * apart)
</script>

{#each KINDS as { width, height, x, y, across, down }, kind (kind)}
  {#each startsOf(x + camera.left, width, across, camera.width) as left, column (column)}
    {#each startsOf(y + camera.top, height, down, camera.height) as top, row (row)}
      <div style:width="{width}px" style:height="{height}px" style:translate="{left}px {top}px"></div>
    {/each}
  {/each}
{/each}

<style>
  div {
    position: absolute;
    background: radial-gradient(closest-side, light-dark(rgb(255 253 245 / 0.9), rgb(70 95 150 / 0.2)), transparent);
    will-change: translate;
  }
</style>
