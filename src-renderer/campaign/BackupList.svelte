<script lang="ts">
  import type { BackupListing } from '@shared/ipc/campaign-calls'
  import { countOf, formatNumber } from '@shared/wording'
  import { restoreBackup } from './transfer'

  const { listings }: { listings: readonly BackupListing[] } = $props()
  const moment = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'medium' })
</script>

{#snippet backup({ campaignId, name }: BackupListing, { savedAt, updatedAt, bytes }: BackupListing['backups'][number])}
  <div class="row apart">
    <span>{moment.format(updatedAt)} <span class="muted small">{formatNumber(Math.ceil(bytes / 1000))} kB</span></span>
    <button
      class="small"
      aria-label="Restore {name} of {moment.format(updatedAt)}"
      onclick={() => restoreBackup(campaignId, savedAt)}
    >
      Restore
    </button>
  </div>
{/snippet}

{#each listings as listing (listing.campaignId)}
  {const [newest, ...older] = $derived(listing.backups)}
  <div>
    <strong class="name">{listing.name}</strong>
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
