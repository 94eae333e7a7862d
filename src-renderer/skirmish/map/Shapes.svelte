<!-- A glyph as SVG. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Glyph } from './drawing'

  const { glyph }: { glyph: Glyph } = $props()
</script>

{#each glyph.shapes as shape, index (index)}
  <path
    d={shape.d}
    transform="rotate({shape.turn ?? 0}) scale({shape.stretch?.join() ?? 1})"
    fill={shape.fill ?? 'none'}
    stroke={shape.stroke}
    stroke-width={shape.width}
    stroke-dasharray={shape.dash?.join()}
    stroke-linecap={shape.isSharp ? null : 'round'}
    stroke-linejoin={shape.isSharp ? null : 'round'}
    opacity={shape.opacity}
    vector-effect={shape.keepsWidth ? 'non-scaling-stroke' : null}
    pointer-events={shape.isInert ? 'none' : null}
  />
{/each}
