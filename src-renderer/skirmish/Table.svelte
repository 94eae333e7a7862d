<!-- The layout of a skirmish: the panel, the map, and below the panel or beyond the map whatever `aside` holds. -->
<script lang="ts">
  import type { Snippet } from 'svelte'

  const { panel, aside, children }: { panel: Snippet; aside?: Snippet; children: Snippet } = $props()
</script>

<div class={['table', { three: aside }]}>
  <div class="panel">{@render panel()}</div>
  <div class="centre">{@render children()}</div>
  {#if aside}<div class="aside">{@render aside()}</div>{/if}
</div>

<style>
  .table {
    display: grid;
    flex: 1;
    grid-template: 'panel centre' minmax(0, 1fr) / 23rem minmax(0, 1fr);
    gap: 0.5rem 0.8rem;
    min-height: 0;
    margin: -0.35rem 0 -0.4rem;
  }
  .three {
    grid-template: 'panel centre' minmax(0, auto) 'aside centre' minmax(30%, 1fr) / 23rem minmax(0, 1fr);
  }
  @media (min-width: 1700px) {
    .three {
      grid-template: 'panel centre aside' minmax(0, 1fr) / 23rem minmax(0, 1fr) 21rem;
    }
  }
  .table > div {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    min-height: 0;
  }
  .panel {
    grid-area: panel;
    overflow-y: auto;
  }
  .centre {
    grid-area: centre;
  }
  .aside {
    grid-area: aside;
  }
</style>
