<!-- How a skirmish ended, and what can be done with the result. -->
<script lang="ts">
  import type { CampaignSkirmish } from '@shared/board/fight'
  import type { Frame } from '@shared/board/frame'
  import { sourceFleets } from '@shared/board/squadrons'
  import { countOf, formatNumber } from '@shared/wording'
  import { query } from '../../ipc/query.svelte'
  import { goTo } from '../../shell/navigation.svelte'
  import { workspace } from '../../storage/workspace.svelte'
  import HeroicsDialog from './HeroicsDialog.svelte'

  const { skirmish, outcome }: { skirmish: CampaignSkirmish; outcome: Frame['outcome'] } = $props()

  const APPLY = { type: 'skirmish.applyLosses' } as const
  const owed = $derived(
    skirmish.stage === 'finished' && sourceFleets(workspace.campaign.fleets, skirmish.setup).length > 0,
  )
  // Tried but not stored, to show what it would do.
  const trial = query('campaign.apply', () => (owed ? { campaign: workspace.campaign, action: APPLY } : undefined))
  let offering = $state(false)
</script>

<section class="stack" aria-label="Result">
  <h2 class="name">{outcome?.words ?? 'Broken off undecided'}</h2>
  {#if owed}
    <ul class="plain-list small">
      {#each trial.value?.entries?.[0]?.fleets ?? [] as { id, name, hullLost, peopleLost } (id)}
        <li class="name">
          {name} would lose {formatNumber(hullLost)} hull and {countOf(peopleLost, 'person', 'people')}.
        </li>
      {/each}
    </ul>
  {:else if skirmish.stage === 'settled'}
    <p class="small">Its losses have been taken from the fleets.</p>
  {/if}
  <div class="row">
    {#if owed}<button class="primary" onclick={() => workspace.dispatch(APPLY)}>Apply losses</button>{/if}
    {#if skirmish.fromVoyage && !owed}<button class="primary" onclick={() => goTo('voyage')}>
        Back to the voyage
      </button>{/if}
    <button onclick={() => (offering = true)}>Use as heroics…</button>
    <button onclick={() => goTo('log')}>See it in the log</button>
  </div>
</section>

{#if offering}
  <HeroicsDialog setup={skirmish.setup} winner={outcome?.winner ?? null} onclose={() => (offering = false)} />
{/if}

<style>
  section {
    gap: 0.4rem;
    margin-bottom: 0.4rem;
    padding: 0.2rem 0.2rem 0.7rem;
    border-bottom: 1px solid var(--rule);
  }
</style>
