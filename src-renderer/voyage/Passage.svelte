<!-- Where the travellers are, and how they are faring. -->
<script lang="ts">
  import { formatDate } from '@shared/calendar'
  import type { Force } from '@shared/campaign/force'
  import { hasVessels } from '@shared/campaign/forces'
  import { describeConduct, describeDaysWind, describeHazard } from '@shared/chronicle/words/days'
  import { isPerilous } from '@shared/voyage/forecast'
  import { ENDING_NAMES, type Voyage } from '@shared/voyage/voyage'
  import { hasFixedGoal } from '@shared/war/errand'
  import { countOf, formatNumber, formatPercent } from '@shared/wording'
  import { query } from '../ipc/query.svelte'
  import { workspace } from '../storage/workspace.svelte'

  const { force, voyage }: { force: Force; voyage: Voyage } = $props()
  const { campaign } = $derived(workspace)
  const { plan, flown, lastDay, ending, course } = $derived(voyage)
  const hasGoal = $derived(hasFixedGoal(course?.errand.kind))
  const forecast = query('voyage.forecast', () =>
    ending || course?.milesLeft === 0 ? undefined : { campaign, travellers: { fleetId: force.id }, plan },
  )
</script>

<section class="stack" aria-label="Passage">
  {#if course}
    <h3>
      {countOf(flown, 'mile')} flown{hasGoal && course.milesLeft > 0 ? `, ${formatNumber(course.milesLeft)} to go` : ''}
    </h3>
  {:else}
    <h3>{ending ? `${ENDING_NAMES[ending]}: ` : ''}{formatNumber(flown)} of {countOf(plan.distance, 'mile')}</h3>
    <progress aria-label="Distance flown" max={plan.distance} value={flown}></progress>
  {/if}
  <div role="status">
    {#if lastDay?.wind}
      <p>
        <strong>{describeDaysWind(lastDay)}:</strong>
        {countOf(lastDay.miles, 'mile')}. {[describeConduct(lastDay), lastDay.hazards.map(describeHazard)]
          .flat()
          .join(' ')}
      </p>
    {:else if lastDay}
      <p>In camp.</p>
    {/if}
    {#if !ending}
      <p class="muted">
        {#if forecast.value && hasGoal}
          {const { days } = $derived(forecast.value)}
          {days && !isPerilous(forecast.value)
            ? `Expected on ${formatDate(campaign.date + days.expected)}.`
            : 'Not expected to arrive.'}
        {/if}
        {#if plan.water !== undefined}
          {countOf(plan.water, 'gallon')} left{forecast.value
            ? `: ${formatPercent(forecast.value.outOfWater)} chance of running out`
            : ''}.
        {/if}
        {#if plan.food !== undefined}{countOf(plan.food, 'ration')} left.{/if}
      </p>
    {/if}
  </div>
  {#if !ending && !hasVessels(force)}
    <p class="problem" role="alert">Nobody is left to fly on. Cancel its orders.</p>
  {:else if forecast.error}
    <p class="problem" role="alert">{forecast.error}</p>
  {:else if !ending && !course && force.position.at === 'homeward'}
    <div class="callout row apart">
      <p>They have turned for home, and the voyage ends when time passes.</p>
      <button class="small" onclick={() => workspace.dispatch({ type: 'voyage.amend', fleetId: force.id, plan })}>
        Fly on regardless
      </button>
    </div>
  {/if}
</section>

<style>
  section {
    gap: 0.3rem;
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
