<script lang="ts">
  import { routeOf, type Voyage } from '@shared/voyage/voyage'
  import type { Snippet } from 'svelte'
  import Captives from '../campaign/Captives.svelte'
  import { query } from '../ipc/query.svelte'
  import ExportEntry from '../log/ExportEntry.svelte'
  import { followEntry } from '../log/follow-entry'
  import { workspace } from '../storage/workspace.svelte'
  import Menu from '../ui/Menu.svelte'
  import ReportBlocks from '../ui/ReportBlocks.svelte'
  import Screen from '../ui/Screen.svelte'
  import EncounterCard from './EncounterCard.svelte'
  import Helm from './Helm.svelte'
  import OrdersDialog from './OrdersDialog.svelte'
  import Passage from './Passage.svelte'

  const { voyage, tools }: { voyage: Voyage; tools: Snippet } = $props()
  const lastDay = $derived(voyage.days.at(-1))
  const encounter = $derived(lastDay?.date === workspace.campaign.date ? lastDay.encounter : undefined)
  const pending = $derived(encounter?.outcome === 'passed' ? undefined : encounter)
  let isAmending = $state(false)

  const stored = followEntry(() => voyage.entryId)
  const report = query('report.ofEntry', () => stored.value && { entry: stored.value, audience: 'dm' })

  const ORDERS = [
    { label: 'Change orders or supplies…', run: () => (isAmending = true) },
    { label: 'End the voyage here', run: () => workspace.dispatch({ type: 'voyage.abandon' }) },
  ]
</script>

<Screen title="Voyage" subtitle={routeOf(voyage)} fill>
  {#snippet actions()}
    {@render tools()}
    <ExportEntry entryId={voyage.entryId} />
    {#if voyage.ending}
      <button class="primary" onclick={() => workspace.dispatch({ type: 'voyage.close' })}>New voyage</button>
    {:else}
      <Menu label="Orders" items={ORDERS} />
    {/if}
  {/snippet}
  <Captives />
  <div class={['voyage', { over: voyage.ending && !pending }]}>
    <div class="stack">
      {#if !voyage.ending}<Helm {voyage} />{/if}
      <Passage {voyage} />
      {#if pending}<EncounterCard encounter={pending} />{/if}
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
    <section class="card stack" aria-label="Journal" tabindex="0">
      {#if report.value}<ReportBlocks blocks={report.value.blocks} />{/if}
    </section>
  </div>
</Screen>
{#if isAmending}<OrdersDialog {voyage} onclose={() => (isAmending = false)} />{/if}

<style>
  .voyage {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 27rem minmax(0, 1fr);
    gap: 1rem;
    min-height: 0;
  }
  /* In a wider window the charts would grow until they pushed the days out of sight. */
  @media (width < 1500px) {
    .over {
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    }
  }
  .voyage > * {
    position: relative;
    overflow-y: auto;
  }
</style>
