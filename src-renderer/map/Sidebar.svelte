<!-- Beside the map: today's news, and then the list of forces or the one that is chosen. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left'
  import type { MapScene } from '@shared/war-map/scene'
  import { tick, untrack } from 'svelte'
  import { areNewcomersChosen, chosenPlace } from './chosen.svelte'
  import { latestHalt } from './clock/advance.svelte'
  import News from './clock/News.svelte'
  import ForceList from './ForceList.svelte'
  import ForcePanel from './ForcePanel.svelte'
  import NewcomersPanel from './NewcomersPanel.svelte'
  import type { OrdersDesk } from './orders/desk.svelte'
  import PlacePanel from './places/PlacePanel.svelte'
  import Welcome from './Welcome.svelte'

  const { desk, scene }: { desk: OrdersDesk; scene: MapScene | undefined } = $props()
  let sidebar = $state<HTMLElement>()
  let chosen = $state<HTMLElement>()
  const place = $derived(chosenPlace())
  const chosenId = $derived(desk.force?.id ?? place?.id)
  const isListed = $derived(chosenId === undefined && !areNewcomersChosen())
  const halt = $derived(latestHalt())

  $effect(() => {
    if (halt) sidebar?.scrollTo({ top: 0 })
  })

  // The list and a force's panel take each other's place, which would drop the keyboard's focus.
  let lastId = untrack(() => chosenId)
  $effect(() => {
    const [leftId, wantsRow] = [lastId, isListed]
    lastId = chosenId
    if (leftId === lastId && leftId !== undefined) return
    void tick().then(() => {
      if (!wantsRow) chosen?.scrollIntoView({ block: 'start' })
      if (document.activeElement !== document.body) return
      const row = leftId && sidebar?.querySelector<HTMLElement>(`[data-choice="${CSS.escape(leftId)}"]`)
      if (!wantsRow) chosen?.focus({ preventScroll: true })
      else if (row) row.focus()
    })
  })
</script>

<aside class="stack" aria-label="Forces and news" bind:this={sidebar}>
  <Welcome />
  <News />
  {#if isListed}
    <ForceList {scene} onchoose={(choice) => desk.turnTo(choice)} />
  {:else}
    <div class="chosen" tabindex="-1" bind:this={chosen}>
      <button class="quiet small back" onclick={() => desk.turnTo(undefined)}><ChevronLeft />All forces</button>
      {#if desk.force}
        {#key chosenId}<ForcePanel {desk} force={desk.force} />{/key}
      {:else if place}
        {#key chosenId}<PlacePanel {place} onchoose={(id) => desk.turnTo(id)} />{/key}
      {:else}
        <NewcomersPanel onraised={(id) => desk.turnTo(id)} />
      {/if}
    </div>
  {/if}
</aside>

<style>
  aside {
    position: relative;
    padding: 0 0.3rem 0 3px;
    overflow-y: auto;
    scroll-padding-bottom: 3.5rem;
  }
  /* Tall enough to scroll the news out of its way. */
  .chosen {
    flex: none;
    min-height: 100%;
    outline: none;
  }
  .back {
    margin-bottom: 0.2rem;
    padding-left: 0;
    outline-offset: -2px;
    color: var(--ink-soft);
  }
</style>
