<script lang="ts">
  import type { BackupListing } from '@shared/ipc/campaign-calls'
  import { countOf, formatNumber } from '@shared/wording'
  import { backupTime } from '../storage/restore-report'
  import { workspace } from '../storage/workspace.svelte'
  import { restoreBackups } from './transfer'

  const { listings }: { listings: readonly BackupListing[] } = $props()
  // A backup's file has the name that the campaign had when it was begun, and perhaps only the start of that.
  const named = $derived(
    listings.map((listing) => ({
      ...listing,
      name: workspace.campaigns.find(({ id }) => id === listing.campaignId)?.name ?? listing.name,
    })),
  )
</script>

{#snippet backup(
  { campaignId, name }: BackupListing,
  { savedAt, updatedAt, bytes, damaged }: BackupListing['backups'][number],
)}
  <div class="row apart">
    <span>
      {backupTime(updatedAt)} <span class="muted small">{formatNumber(Math.ceil(bytes / 1000))} kB</span>
      {#if damaged}<span class="badge">Damaged</span>{/if}
    </span>
    <button
      class="small"
      aria-label="Restore {name} of {backupTime(updatedAt)}"
      onclick={() => restoreBackups([{ campaignId, name, savedAt }])}
    >
      Restore
    </button>
  </div>
{/snippet}

{#each named as listing (listing.campaignId)}
  {const [newest, ...older] = $derived(listing.backups)}
  <div>
    <strong class="name">{listing.name}</strong>
    {#if listing.fault}<p class="problem">Its backups cannot be read. {listing.fault}</p>{/if}
    {#if newest}{@render backup(listing, newest)}{/if}
    {#if older.length > 0}
      <details>
        <summary class="small muted">{countOf(older.length, 'older backup')}</summary>
        <div class="stack">
          {#each older as one (one.savedAt)}{@render backup(listing, one)}{/each}
        </div>
      </details>
    {/if}
  </div>
{/each}
