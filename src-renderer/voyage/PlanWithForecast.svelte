<!-- A voyage's orders on the left, and their forecast on the right. -->
<script lang="ts">
  import { isPerilous } from '@shared/voyage/forecast'
  import type { VoyagePlan, Travellers } from '@shared/voyage/plan'
  import { formatList } from '@shared/wording'
  import { query } from '../ipc/query.svelte'
  import { workspace } from '../storage/workspace.svelte'
  import EmptyState from '../ui/EmptyState.svelte'
  import type { PlanChange } from './draft'
  import ExportableForecast from './ExportableForecast.svelte'
  import PlanFields from './PlanFields.svelte'

  interface Props {
    travellers: Travellers | undefined
    plan: VoyagePlan
    onchange: (change: PlanChange, field?: string) => unknown
    /** The map settles the destination and the distance. */
    onMap?: boolean
  }
  const { travellers, plan, onchange, onMap }: Props = $props()

  const forecast = query('voyage.forecast', () => travellers && { campaign: workspace.campaign, travellers, plan })
  const fleet = $derived(
    travellers && 'units' in travellers
      ? { name: formatList(travellers.units.map(({ name }) => name)), units: travellers.units }
      : workspace.fleets.find(({ id }) => id === travellers?.fleetId),
  )

  export const canFly = (): boolean => travellers !== undefined && forecast.error === undefined
  export const isRash = (): boolean => forecast.value !== undefined && isPerilous(forecast.value)
</script>

<div class="plan">
  <section class="card stack" aria-label="Orders">
    <PlanFields {onMap} {plan} units={fleet?.units ?? []} {onchange} />
  </section>
  <section class="card stack" aria-label="Forecast" aria-busy={forecast.pending}>
    {#if !travellers}
      <EmptyState title="Who is flying?" advice="Search the catalogue for a mount, a ship or a flying carpet." />
    {:else if forecast.error}
      <p class="problem" role="alert">{forecast.error}</p>
    {:else if forecast.value}
      <ExportableForecast name={fleet?.name ?? ''} forecast={forecast.value} {plan} isStale={forecast.pending} />
    {:else}
      <p class="muted">Reading the winds…</p>
    {/if}
  </section>
</div>

<style>
  .plan {
    display: grid;
    grid-template-columns: minmax(0, 5fr) minmax(0, 6fr);
    gap: 1rem;
    align-items: start;
  }
</style>
