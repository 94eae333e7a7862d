<script lang="ts">
  import { isArmy } from '@shared/army/army'
  import { byFaction, INDEPENDENT } from '@shared/campaign/by-faction'
  import type { CampaignFleet } from '@shared/campaign/forces'
  import type { FleetSummary } from '@shared/ipc/battle-calls'
  import { INDEPENDENT_LIVERY } from '@shared/war/faction'
  import { countOf, formatNumber } from '@shared/wording'
  import FleetStatus from '../campaign/FleetStatus.svelte'
  import LiveryBadge from '../factions/LiveryBadge.svelte'
  import { workspace } from '../storage/workspace.svelte'

  interface Props {
    fleets: readonly CampaignFleet[]
    summaries: readonly FleetSummary[]
    selectedId: string | undefined
    onselect: (id: string) => void
  }
  const { fleets, summaries, selectedId, onselect }: Props = $props()
  const groups = $derived(byFaction(workspace.campaign, fleets))
  const hasFactions = $derived(groups.some(({ faction }) => faction))
</script>

<nav aria-label="Fleets">
  {#each groups as { faction, members } (faction?.id)}
    {#if hasFactions}
      <h2>
        <LiveryBadge livery={faction?.livery ?? INDEPENDENT_LIVERY} /><span class="name">
          {faction?.name ?? INDEPENDENT}
        </span>
      </h2>
    {/if}
    {#each members as fleet (fleet.id)}
      {const summary = $derived(summaries[fleets.indexOf(fleet)])}
      {const isSelected = $derived(fleet.id === selectedId)}
      <button
        class="quiet"
        aria-current={isSelected}
        onclick={() => onselect(fleet.id)}
        {@attach (button) => void (isSelected && button.scrollIntoView({ block: 'nearest' }))}
      >
        <strong class="name">{fleet.name}</strong>
        <span class="muted small">
          {#if summary}
            {summary.rating ? `BR ${summary.rating.br}` : 'Unrated'} · {isArmy(fleet)
              ? countOf(summary.fighters, 'fighter')
              : `${formatNumber(summary.hull)} hull`}
          {:else}&nbsp;{/if}
        </span>
        <span class="row status"><FleetStatus {fleet} /></span>
      </button>
    {/each}
  {/each}
</nav>

<style>
  nav {
    display: flex;
    flex-direction: column;
    gap: 0.25rem;
    overflow-y: auto;
  }
  h2 {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    padding: 0 0.65rem 0.15rem;
    border-bottom: 1px solid var(--rule);
    color: var(--ink-soft);
    font-size: 1rem;
  }
  h2:not(:first-child) {
    margin-top: 0.5rem;
  }
  button {
    flex: none;
    flex-direction: column;
    align-items: start;
    gap: 0.05rem;
    padding: 0.45rem 0.65rem;
    outline-offset: -2px;
    font-weight: 400;
    text-align: left;
  }
  .status {
    gap: 0.15rem 0.25rem;
  }
  strong {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
  button[aria-current='true'] {
    border-color: var(--rule);
    background: var(--surface);
    box-shadow: inset 3px 0 var(--accent);
  }
</style>
