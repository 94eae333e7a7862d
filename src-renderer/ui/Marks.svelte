<svelte:options namespace="svg" />

<script lang="ts">
  import type { Mark } from '@shared/charts/chart'
  import Marks from './Marks.svelte'

  const { marks }: { marks: readonly Mark[] } = $props()
</script>

{#each marks as { tag, attributes, text, tip, children }, index (index)}
  <svelte:element this={tag} xmlns="http://www.w3.org/2000/svg" {...attributes} data-tip={tip}>
    {text}{#if children}<Marks marks={children} />{/if}
  </svelte:element>
{/each}
