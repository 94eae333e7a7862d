<!-- The layout of a skirmish: the panel, the map and any party, with `aside` below the panel unless it has room of its own. -->
<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    panel: Snippet
    aside?: Snippet
    party?: Snippet
    /** For the moment the panel takes the whole of its column. */
    isPanelTall?: boolean
    children: Snippet
  }
  const { panel, aside, party, isPanelTall, children }: Props = $props()
</script>

<div class={['table', { three: aside && !party, four: party, tall: isPanelTall }]}>
  <div class="panel">{@render panel()}</div>
  <div class="centre">{@render children()}</div>
  {#if party}<div class="party">{@render party()}</div>{/if}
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
  .four {
    grid-template:
      'panel centre party' minmax(0, auto) 'aside centre party' minmax(44%, 1fr) / 20.5rem minmax(0, 1fr)
      17.5rem;
    column-gap: 0.6rem;
  }
  @media (min-width: 1700px) {
    .four {
      grid-template-columns: 23rem minmax(0, 1fr) 20rem;
    }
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
  /* The grid sizes these. Were it to measure what they hold, any change would lay out the whole log twice. */
  .centre,
  .party,
  .aside {
    contain: size;
  }
  .panel {
    grid-area: panel;
    overflow-y: auto;
  }
  .centre {
    grid-area: centre;
  }
  .party {
    grid-area: party;
  }
  .aside {
    grid-area: aside;
  }
  .tall > .panel {
    grid-row: 1 / -1;
  }
  .tall > .aside {
    visibility: hidden;
  }
</style>
