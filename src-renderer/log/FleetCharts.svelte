<script lang="ts">
  import type { EntryHeader } from '@shared/campaign/log-entry'
  import { fleetHistoryCharts, fleetsIn } from '@shared/charts/fleet-history'
  import ChartView from '../ui/ChartView.svelte'
  import EmptyState from '../ui/EmptyState.svelte'
  import Select from '../ui/Select.svelte'
  import { optionsById } from '../ui/options'

  /** `headers` are oldest first. */
  const { headers, preferredId }: { headers: readonly EntryHeader[]; preferredId?: string } = $props()
  let chosenId = $derived(preferredId)
  const fleets = $derived(fleetsIn(headers))
  const fleet = $derived(fleets.find(({ id }) => id === chosenId) ?? fleets[0])
</script>

{#if fleet}
  <Select label="Fleet to chart" value={fleet.id} options={optionsById(fleets)} onchange={(id) => (chosenId = id)} />
  <div class="halves">
    {#each fleetHistoryCharts(headers, fleet.id) as chart, index (index)}<ChartView {chart} />{/each}
  </div>
{:else}
  <EmptyState
    title="No fleet to chart"
    advice="A fleet appears here once it has fought, flown or rested in these dates."
  />
{/if}
