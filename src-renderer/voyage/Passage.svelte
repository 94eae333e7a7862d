<!-- Where the travellers are, and how they are faring. -->
<script lang="ts">
  import { formatDate } from '@shared/calendar'
  import { isPerilous } from '@shared/voyage/forecast'
  import { milesFlown, type Voyage } from '@shared/voyage/voyage'
  import { describeWind } from '@shared/voyage/weather'
  import { countOf, formatNumber, formatPercent } from '@shared/wording'
  import FleetStatus from '../campaign/FleetStatus.svelte'
  import { query } from '../ipc/query.svelte'
  import { workspace } from '../storage/workspace.svelte'

  const { voyage }: { voyage: Voyage } = $props()
  const { campaign } = $derived(workspace)
  const { plan, fleetId, ending } = $derived(voyage)
  const fleet = $derived(campaign.fleets.find(({ id }) => id === fleetId))
  const flown = $derived(milesFlown(voyage))
  const today = $derived(voyage.days.at(-1))
  const forecast = query('voyage.forecast', () => (ending ? undefined : { campaign, travellers: { fleetId }, plan }))
  const ENDINGS = { arrived: 'Arrived', lost: 'Lost', abandoned: 'Given up' }
</script>

<section class="card stack" aria-label="Passage">
  <div class="row apart">
    <h2>{ending ? `${ENDINGS[ending]}: ` : ''}{formatNumber(flown)} of {countOf(plan.distance, 'mile')}</h2>
    {#if fleet}<div class="row"><FleetStatus {fleet} /></div>{/if}
  </div>
  <progress aria-label="Distance flown" max={plan.distance} value={flown}></progress>
  <div role="status">
    {#if today}
      <p>
        <strong>{describeWind(today.wind)}:</strong>
        {today.halt ?? countOf(today.miles, 'mile')}. {today.events.join(' ')}
      </p>
    {/if}
    {#if forecast.value}
      {const { days, outOfWater } = $derived(forecast.value)}
      <p class="muted">
        {days && !isPerilous(forecast.value)
          ? `Expected on ${formatDate(campaign.date + days.median)}.`
          : 'Not expected to arrive.'}
        {#if plan.water !== undefined}{countOf(plan.water, 'gallon')} left: {formatPercent(outOfWater)} chance of running
          out.{/if}
        {#if plan.food !== undefined}{countOf(plan.food, 'ration')} left.{/if}
      </p>
    {/if}
  </div>
  {#if !ending && fleet?.units.every(({ count }) => count === 0)}
    <p class="problem" role="alert">Nobody is left to fly on. End the voyage from the Orders menu.</p>
  {:else if forecast.error}
    <p class="problem" role="alert">{forecast.error}</p>
  {:else if !ending && campaign.conditions[fleetId]?.homeIn}
    <p class="callout">They have turned for home. Advance time to let them go, or fly on regardless.</p>
  {/if}
</section>

<style>
  section {
    gap: 0.5rem;
  }
  progress {
    height: 0.5rem;
    appearance: none;
  }
  progress::-webkit-progress-bar {
    border-radius: 1rem;
    background: var(--sunken);
  }
  progress::-webkit-progress-value {
    border-radius: 1rem;
    background: var(--side-a);
  }
</style>
