<script lang="ts">
  import { formatDate } from '@shared/calendar'
  import type { CampaignListing } from '../storage/campaigns'
  import { workspace } from '../storage/workspace.svelte'
  import Dialog from '../ui/Dialog.svelte'

  let doomed = $state<CampaignListing>()
</script>

<ul class="plain-list stack">
  {#each workspace.campaigns as listing (listing.id)}
    <li class="row apart">
      <span class="name">
        <strong>{listing.name}</strong> <span class="muted small">{formatDate(listing.date)}</span>
      </span>
      {#if listing.id === workspace.campaign.id}
        <span class="badge">Open now</span>
      {:else}
        <span class="row">
          <button class="small" aria-label="Open {listing.name}" onclick={() => workspace.open(listing.id)}>
            Open
          </button>
          <button class="small danger" aria-label="Delete {listing.name}" onclick={() => (doomed = listing)}>
            Delete…
          </button>
        </span>
      {/if}
    </li>
  {/each}
</ul>

{#if doomed}
  {const { id, name } = $derived(doomed)}
  <Dialog
    title="Delete {name}?"
    submitLabel="Delete"
    onsubmit={() => workspace.remove(id)}
    onclose={() => (doomed = undefined)}
  >
    <p>Its fleets and log leave the app. A last backup is made first, and you can restore it from this screen.</p>
  </Dialog>
{/if}
