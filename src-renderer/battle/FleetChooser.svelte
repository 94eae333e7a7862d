<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import X from '@lucide/svelte/icons/x'
  import { MOST_FLEETS_A_SIDE } from '@shared/battle/setup'
  import type { Campaign } from '@shared/campaign/campaign'
  import { ongoingEngagement } from '@shared/campaign/ongoing-engagement'
  import { bySide, type Side } from '@shared/side'
  import { formatNumber } from '@shared/wording'
  import FleetStatus from '../campaign/FleetStatus.svelte'
  import { query } from '../ipc/query.svelte'
  import { workspace } from '../storage/workspace.svelte'
  import Jargon from '../ui/Jargon.svelte'
  import Select from '../ui/Select.svelte'
  import { optionsById } from '../ui/options'
  import { battleSetup } from './battle-setup.svelte'

  // While planning, `campaign` is a copy with changes being tried: its figures show, but only real fleets can be chosen.
  const { side, campaign }: { side: Side; campaign: Campaign } = $props()
  const { fleets, houseRules } = $derived(workspace.campaign)
  const { fleetIds } = $derived(battleSetup.value)
  const ids = $derived(fleetIds[side])
  const chosen = $derived(ids.flatMap((id) => campaign.fleets.filter((fleet) => fleet.id === id)))
  const spare = $derived(fleets.find(({ id }) => !fleetIds.a.includes(id) && !fleetIds.b.includes(id)))
  const locked = $derived(ongoingEngagement(workspace.campaign) !== null)
  const summaries = query('battle.summarise', () => ({ fleets: chosen, houseRules }))

  /** Choosing a fleet that already has a place swaps the two. */
  function replace(old: string, wanted: string): void {
    const swap = (id: string): string => ({ [old]: wanted, [wanted]: old })[id] ?? id
    battleSetup.change({ fleetIds: bySide((either) => fleetIds[either].map(swap)), opponents: undefined })
  }
</script>

{#each chosen as fleet, index (index)}
  {const summary = $derived(summaries.value?.[index])}
  <div class="fleet">
    <div class="pick">
      <span class="side-{side}"></span>
      {#if locked}
        <h2 class="name">{fleet.name}</h2>
      {:else}
        <Select
          label="{side === 'a' ? 'First' : 'Second'} side’s fleet{index > 0 ? ` ${index + 1}` : ''}"
          hideLabel
          value={fleet.id}
          options={optionsById(fleets)}
          onchange={(id) => replace(fleet.id, id)}
        />
        {#if ids.length > 1}
          <button
            class="quiet icon"
            aria-label="Leave out {fleet.name}"
            onclick={() => battleSetup.setFleets(side, ids.toSpliced(index, 1))}
          >
            <X />
          </button>
        {/if}
      {/if}
    </div>
    <dl>
      <div>
        <dt><Jargon word="BR" /></dt>
        <dd>{summary?.rating?.br ?? '–'}</dd>
      </div>
      <div>
        <dt>Class</dt>
        <dd>{summary?.rating?.troopClass ?? '–'}</dd>
      </div>
      <div>
        <dt>Hull</dt>
        <dd>{formatNumber(summary?.hull ?? 0)}</dd>
      </div>
      <div>
        <dt>Fighters</dt>
        <dd>{formatNumber(summary?.fighters ?? 0)}</dd>
      </div>
    </dl>
    <div class="row status"><FleetStatus {fleet} /></div>
  </div>
{:else}
  <p class="muted">This side has no fleet.</p>
{/each}
{#if spare && !locked && ids.length < MOST_FLEETS_A_SIDE}
  <button class="quiet small muted ally" onclick={() => battleSetup.setFleets(side, [...ids, spare.id])}>
    <Plus />Add an ally
  </button>
{/if}

<style>
  .fleet {
    display: grid;
    gap: 0.45rem;
  }
  .pick {
    display: flex;
    align-items: center;
    min-width: 0;
  }
  .pick > :global(.field) {
    flex: 1;
  }
  .pick :global(select) {
    font: 600 1.3rem var(--serif);
  }
  dl {
    display: flex;
    justify-content: space-between;
    gap: 0.5rem;
  }
  dt {
    color: var(--ink-soft);
    font-size: 0.82rem;
  }
  dd {
    font-weight: 600;
  }
  .status:not(:has(*)) {
    display: none;
  }
  .ally {
    align-self: start;
    margin: -0.4rem 0 -0.4rem -0.5rem;
  }
</style>
