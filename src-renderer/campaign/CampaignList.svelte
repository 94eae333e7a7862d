<script lang="ts">
  import { formatDate } from '@shared/calendar'
  import { call } from '../ipc/call'
  import { isCurrent, type CampaignListing } from '../storage/campaigns'
  import { workspace } from '../storage/workspace.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import { notify, notifyError } from '../ui/notices.svelte'
  import { exportAsStored } from './transfer'

  let doomed = $state<CampaignListing>()
  const successor = $derived(
    workspace.campaigns.find((one) => one.id !== workspace.campaign.id && isCurrent(one) && !workspace.isStranded(one)),
  )

  /** Opening another takes this screen and its dialog away, so what follows is told in a notice. */
  async function removeOpen({ id, name }: CampaignListing): Promise<void> {
    if (successor) await workspace.open(successor.id)
    else await workspace.add(await call('campaign.create', { name: 'New campaign' }))
    await workspace.remove(id).then(() => notify(`Deleted ${name}. ${workspace.campaign.name} is open.`), notifyError)
  }
</script>

<ul class="plain-list stack">
  {#each workspace.campaigns as listing (listing.id)}
    {const isStranded = $derived(workspace.isStranded(listing))}
    <li class="row apart">
      <span class="name">
        <strong>{listing.name}</strong>
        <span class="muted small">
          {#if !isStranded}{formatDate(listing.date)}{:else if isCurrent(listing)}Damaged{:else}Could not be upgraded{/if}
        </span>
      </span>
      <span class="row">
        {#if listing.id === workspace.campaign.id}
          <span class="badge">Open now</span>
        {:else if isStranded}
          <button class="small" aria-label="Export {listing.name} as it was" onclick={() => exportAsStored(listing)}>
            Export as it was…
          </button>
        {:else}
          <button class="small" aria-label="Open {listing.name}" onclick={() => workspace.open(listing.id)}>
            Open
          </button>
        {/if}
        <button class="small danger" aria-label="Delete {listing.name}" onclick={() => (doomed = listing)}>
          Delete…
        </button>
      </span>
    </li>
  {/each}
</ul>

{#if doomed}
  {const listing = $derived(doomed)}
  {const isOpen = $derived(listing.id === workspace.campaign.id)}
  <Dialog
    title="Delete {listing.name}?"
    submitLabel="Delete"
    onsubmit={() => (isOpen ? removeOpen(listing) : workspace.remove(listing.id))}
    onclose={() => (doomed = undefined)}
  >
    {#if workspace.isStranded(listing)}
      <p>Its fleets and log leave the app. A copy of it as it was is first put in the folder of its backups.</p>
    {:else}
      <p>Its fleets and log leave the app. A last backup is made first, and you can restore it from this screen.</p>
    {/if}
    {#if isOpen}<p>{successor?.name ?? 'A new, empty campaign'} opens in its place.</p>{/if}
  </Dialog>
{/if}
