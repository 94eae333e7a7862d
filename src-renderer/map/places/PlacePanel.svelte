<!-- The chosen place: who holds it, who is before it, and all that either can do. -->
<script lang="ts">
  import { isFortified, siegeOf } from '@shared/stronghold/garrison'
  import { dayOfSiege, describeEngines, describeWorks } from '@shared/stronghold/words'
  import type { Place } from '@shared/war-map/war-map'
  import { findFaction, liveryOf } from '@shared/war/faction'
  import { capitalise, formatNumber } from '@shared/wording'
  import LiveryBadge from '../../factions/LiveryBadge.svelte'
  import { query } from '../../ipc/query.svelte'
  import { workspace } from '../../storage/workspace.svelte'
  import BattleOffers from './BattleOffers.svelte'
  import FoodBar from './FoodBar.svelte'
  import HolderSelect from './HolderSelect.svelte'
  import SiegeActions from './SiegeActions.svelte'
  import StrongholdDialog from './StrongholdDialog.svelte'

  const { place, onchoose }: { place: Place; onchoose: (forceId: string) => void } = $props()
  const { campaign } = $derived(workspace)
  const placeId = $derived(place.id)
  const holder = $derived(findFaction(campaign.factions, place.factionId ?? ''))
  const siege = $derived(siegeOf(campaign, placeId))
  const outlook = query('place.outlook', () => ({ campaign, placeId }))
  let isEditing = $state(false)

  const PARTIES = { garrison: 'Garrison', besiegers: 'Besiegers', raiders: 'Enemies near', relief: 'Friends near' }
</script>

<section class="stack" aria-label={place.name} aria-busy={outlook.pending}>
  <div>
    <div class="title">
      {#if holder}<LiveryBadge livery={holder.livery} />{/if}
      <h2 class="name">{place.name}</h2>
      <button class="small" onclick={() => (isEditing = true)}>{place.stronghold ? 'Stronghold…' : 'Fortify…'}</button>
    </div>
    <p class="muted name">{place.isPort ? 'A port, held' : 'Held'} by {holder?.name ?? 'nobody'}</p>
  </div>

  {#if isFortified(place)}
    <div class={['card', { besieged: siege }]}>
      {#if siege}<p class="row apart">
          <strong>Under siege</strong> <span class="small">{dayOfSiege(siege)}</span>
        </p>{/if}
      <FoodBar {place} {siege} />
      <p class="muted small">
        {capitalise(describeWorks(place.stronghold))}; {describeEngines(place.stronghold.engines)}.
        {#if siege}The besiegers have {describeEngines(siege.engines)}.{/if}
      </p>
    </div>
  {/if}

  {#if outlook.error}<p class="problem" role="alert">{outlook.error}</p>{/if}
  {#if outlook.value}
    {const here = $derived(outlook.value)}
    <dl>
      {#each Object.entries(PARTIES) as [party, label] (party)}
        {const forces = $derived(here[party as keyof typeof PARTIES])}
        {#if forces.length > 0 || party === 'garrison'}
          <dt class="field-label">{party === 'besiegers' && !siege ? 'At its gates' : label}</dt>
          <dd>
            {#each forces as { id, name, factionId, people } (id)}
              <button class="quiet small" onclick={() => onchoose(id)}>
                <LiveryBadge livery={liveryOf(campaign.factions, factionId)} size="0.8em" />
                <span class="name">{name}</span>
                <span class="muted" title="People on their feet">{formatNumber(people)}</span>
              </button>
            {:else}
              <span class="muted small none">None</span>
            {/each}
          </dd>
        {/if}
      {/each}
    </dl>
    {#if here.battles.length > 0}<BattleOffers {placeId} battles={here.battles} />{/if}
    {#if here.occupier}
      <button class="primary" onclick={() => workspace.dispatch({ type: 'place.occupy', placeId })}>
        Occupy it with {here.occupier}
      </button>
    {:else if here.raiders.length > 0 && here.besiegers.length === 0}
      <p class="muted small">A fleet cannot hold ground. To take {place.name}, land marines or march an army there.</p>
    {/if}
    {#if siege && isFortified(place)}<SiegeActions {place} {siege} outlook={here} />{/if}
  {/if}
  <details>
    <summary>Change its holder by hand</summary>
    <HolderSelect {place} />
  </details>
</section>

{#if isEditing}<StrongholdDialog {place} onclose={() => (isEditing = false)} />{/if}

<style>
  section {
    gap: 0.6rem;
  }
  .title {
    display: flex;
    align-items: center;
    gap: 0.45rem;
  }
  h2,
  dd .name {
    flex: 1;
  }
  .card {
    display: grid;
    gap: 0.25rem;
    padding: 0.5rem 0.7rem;
  }
  .besieged {
    border-color: var(--danger);
  }
  dl {
    display: grid;
    grid-template-columns: 5.8rem minmax(0, 1fr);
    align-items: baseline;
    margin: 0;
  }
  dd {
    margin: 0;
  }
  dd button {
    align-items: baseline;
    width: 100%;
    outline-offset: -2px;
    text-align: left;
  }
  .none {
    padding-left: 0.5rem;
  }
</style>
