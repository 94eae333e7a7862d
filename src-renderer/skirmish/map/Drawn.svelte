<!-- A drawing as SVG. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Drawing } from './drawing'
  import { pointsOf } from './motion'
  import Shapes from './Shapes.svelte'

  const { drawing }: { drawing: Drawing } = $props()
</script>

{#each drawing as item, index (index)}
  {#if 'glyph' in item}
    <g transform="translate({item.x},{item.y}) scale({item.zoom})" opacity={item.opacity}>
      <Shapes glyph={item.glyph} />
    </g>
  {:else}
    <polyline
      points={pointsOf(item.points, 1)}
      fill="none"
      stroke={item.pen.stroke}
      stroke-width={item.pen.width}
      stroke-dasharray={item.pen.dash?.join()}
      stroke-linecap="round"
      stroke-linejoin="round"
      opacity={item.pen.opacity}
    />
  {/if}
{/each}
