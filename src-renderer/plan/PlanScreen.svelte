<script lang="ts">
  import { SIDES } from '@shared/side'
  import { noop } from 'es-toolkit'
  import { battleSetup } from '../battle/battle-setup.svelte'
  import GroundPanel from '../battle/ground/GroundPanel.svelte'
  import SidePanel from '../battle/SidePanel.svelte'
  import TacticsPicker from '../battle/TacticsPicker.svelte'
  import { call } from '../ipc/call'
  import { query } from '../ipc/query.svelte'
  import Missions from '../missions/Missions.svelte'
  import { goTo } from '../shell/navigation.svelte'
  import { workspace } from '../storage/workspace.svelte'
  import Choice from '../ui/Choice.svelte'
  import EmptyState from '../ui/EmptyState.svelte'
  import { optionsOf } from '../ui/options'
  import Screen from '../ui/Screen.svelte'
  import Advisor from './Advisor.svelte'
  import Balancer from './Balancer.svelte'
  import { view, VIEWS } from './choices'
  import ForecastView from './ForecastView.svelte'
  import OutcomeView from './OutcomeView.svelte'
  import TacticsView from './TacticsView.svelte'
  import { whatIf } from './what-if.svelte'
  import WhatIfBar from './WhatIfBar.svelte'
  import WinChances from './WinChances.svelte'

  const DRAWN_AFTER_MS = 100

  const { names } = $derived(battleSetup)
  const ready = $derived(SIDES.every((side) => battleSetup.value.fleetIds[side].length > 0))
  const preview = query('battle.preview', () => (ready ? whatIf.battle : undefined))

  // While the DM reads the odds, the threads are readied for the other views. One that fails only leaves them slower.
  const hasOdds = $derived(preview.value !== undefined)
  $effect(() => {
    if (!hasOdds) return
    const timer = setTimeout(() => void call('plan.rehearse', whatIf.battle).catch(noop), DRAWN_AFTER_MS)
    return () => clearTimeout(timer)
  })
</script>

<Screen
  title="Plan"
  subtitle="What you try here changes no {battleSetup.hasArmy ? 'force' : 'fleet'} until you apply it"
  fill
>
  {#snippet actions()}
    {#if ready}
      <Choice label="View" value={view.value} options={optionsOf(VIEWS)} onchange={(chosen) => (view.value = chosen)} />
    {/if}
  {/snippet}
  {#if ready}
    <div class="plan">
      <div class="stack column">
        {#each SIDES as side (side)}<SidePanel
            {side}
            campaign={whatIf.battle.campaign}
            preview={preview.value}
          />{/each}
        {#if battleSetup.hasArmy}<GroundPanel />{/if}
        <TacticsPicker {names} />
      </div>
      <div class="stack study">
        <WhatIfBar />
        {#if preview.error}
          <p class="problem" role="alert">{preview.error}</p>
        {:else if preview.value}
          <WinChances battle={whatIf.battle} {names} pairings={preview.value.pairings.length} />
          <!-- It takes focus so that the keyboard can scroll it. -->
          <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
          <section class="card stack column" aria-label="The {view.value}" tabindex="0">
            {#if view.value === 'odds'}
              <OutcomeView pairings={preview.value.pairings} />
            {:else if view.value === 'missions'}
              {#if whatIf.trials.length > 0}
                <p class="callout">Missions are for the battle as it stands, without what you are trying.</p>
              {/if}
              {#if workspace.campaign.battle.rolled}
                <p class="muted">The round has been rolled, so it is too late for a mission.</p>
              {/if}
              <Missions />
            {:else if view.value === 'tactics'}
              <TacticsView {names} />
            {:else if view.value === 'advisor'}
              <Advisor {names} />
            {:else if view.value === 'balancer'}
              <Balancer {names} />
            {:else}
              <ForecastView {names} />
            {/if}
          </section>
        {/if}
      </div>
    </div>
  {:else}
    <EmptyState
      title="A plan needs two fleets"
      advice="Build or import a fleet for each side, then plan their battle here."
    >
      <button class="primary" onclick={() => goTo('fleets')}>Go to Fleets</button>
    </EmptyState>
  {/if}
</Screen>

<style>
  .plan {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(19.5rem, 1fr) minmax(0, 2.8fr);
    gap: 1rem;
    min-height: 0;
  }
  .study {
    min-height: 0;
  }
  /* Figures that are being replaced fade, but only if the wait is long enough to notice. */
  .study :global([aria-busy='true']) {
    opacity: 0.45;
    transition: opacity 0.2s 0.4s;
  }
  .column :global(.card[aria-label^='Missions']) {
    padding: 0;
    border: 0;
  }
  .column {
    position: relative;
    min-height: 0;
    overflow-y: auto;
  }
</style>
