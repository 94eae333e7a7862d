<!-- Where the campaign stands: today's map, if it has one, and every force with what it is doing. -->
<script lang="ts">
  import { byFaction, INDEPENDENT } from '@shared/campaign/by-faction'
  import { forcesOf } from '@shared/campaign/forces'
  import { describeErrand } from '@shared/war/errand-words'
  import { INDEPENDENT_LIVERY } from '@shared/war/faction'
  import LiveryBadge from '../factions/LiveryBadge.svelte'
  import { follow } from '../ipc/query.svelte'
  import { todaysScene } from '../map/todays-scene'
  import { goTo } from '../shell/navigation.svelte'
  import { workspace } from '../storage/workspace.svelte'
  import MapView from '../war-map/MapView.svelte'

  /** The rest are on Fleets. */
  const MOST_LISTED = 6

  const { campaign } = $derived(workspace)
  const groups = $derived(byFaction(campaign, forcesOf(campaign)))
  const today = follow(() => (campaign.map ? () => todaysScene(campaign) : undefined))
</script>

<section class="card stack" aria-label="The war today">
  <div class="row apart">
    <h2>The war today</h2>
    {#if campaign.map}<button class="small" onclick={() => goTo('map')}>Go to the map</button>{/if}
  </div>
  {#if campaign.map}
    <div class="picture">
      <div>
        {#if today.value}<MapView scene={{ ...today.value, key: [] }} viewOnly />{/if}
      </div>
    </div>
  {/if}
  <div class="factions">
    {#each groups as { faction, members } (faction?.id)}
      <div>
        <h3 class="name">
          <LiveryBadge livery={faction?.livery ?? INDEPENDENT_LIVERY} />
          {faction?.name ?? INDEPENDENT}
        </h3>
        <ul class="plain-list small">
          {#each members.slice(0, MOST_LISTED) as force (force.id)}
            <li class="name">
              <strong>{force.name}</strong> <span class="muted">{describeErrand(campaign, force)}</span>
            </li>
          {/each}
          {#if members.length > MOST_LISTED}<li class="muted">and {members.length - MOST_LISTED} more</li>{/if}
        </ul>
      </div>
    {:else}
      <p class="muted">There is no fleet or army yet. Add one on Fleets.</p>
    {/each}
  </div>
</section>

<style>
  section:has(.picture) {
    align-self: stretch;
  }
  .picture {
    position: relative;
    flex: 1;
    min-height: 30rem;
    border-radius: var(--radius);
  }
  /* So that the map takes its size from the card, and never the other way about. */
  .picture > div {
    position: absolute;
    inset: 0;
    border-radius: inherit;
  }
  .factions {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr));
    gap: 0.7rem 1.2rem;
  }
  h3 {
    padding-bottom: 0.2rem;
    border-bottom: 1px solid var(--rule);
  }
  li {
    margin-top: 0.25rem;
  }
</style>
