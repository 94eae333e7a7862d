<!-- Shown in place of the app when the database will not open, or is empty although backups exist. -->
<script lang="ts">
  import { sumOf } from '@shared/lists'
  import BackupList from '../campaign/BackupList.svelte'
  import { exportAsStored, importCampaign, restoreBackups, startSample } from '../campaign/transfer'
  import { call } from '../ipc/call'
  import { query } from '../ipc/query.svelte'
  import { workspace } from '../storage/workspace.svelte'
  import LostConnection from './LostConnection.svelte'

  const { failure }: { failure?: string } = $props()
  const backups = query('backup.list', () => null)
  const listings = $derived(backups.value?.campaigns ?? [])
  const found = $derived(backups.value ? ` (${sumOf(listings, (listing) => listing.backups.length)} found)` : '')
  // With campaigns listed, the database itself works and only one of them is at fault.
  const unreadable = $derived(failure !== undefined && workspace.campaigns.length === 0)

  let restoring = $state(false)

  async function restoreAll(): Promise<void> {
    restoring = true
    await restoreBackups(listings)
    restoring = false
  }
</script>

<main>
  <div class="card stack">
    {#if unreadable}
      <h1>The database will not open</h1>
      <p class="problem" role="alert">{failure}</p>
      <p>
        Nothing has been deleted. If the disk is full, free some space and start Skymarshal again. Otherwise Skymarshal
        can set this database aside and restart, and then offer your backups{found}.
      </p>
      <div class="row">
        <button class="primary" onclick={() => call('app.setDatabaseAside', null)}>Set it aside and restart</button>
      </div>
    {:else}
      <h1>Restore from a backup?</h1>
      {#if failure}
        <p class="problem" role="alert">The last campaign will not open, and has been left as it is. {failure}</p>
      {:else}
        <p>The database is empty, which a crash or a full disk can cause, but there are backups.</p>
      {/if}
      <LostConnection />
      {#if backups.error}<p class="problem" role="alert">{backups.error}</p>{/if}
      {#if backups.value}<BackupList {listings} />{/if}
      <div class="row">
        {#if !failure}<button class="primary" disabled={restoring || listings.length === 0} onclick={restoreAll}>
            Restore the newest of each
          </button>{/if}
        {#each workspace.campaigns as listing (listing.id)}
          {#if workspace.isStranded(listing)}
            <button onclick={() => exportAsStored(listing)}>Export {listing.name} as it was…</button>
          {:else}
            <button onclick={() => workspace.open(listing.id)}>Open {listing.name}</button>
          {/if}
        {/each}
        <button onclick={importCampaign}>Import a campaign…</button>
        <button onclick={startSample}>Start with the sample</button>
      </div>
    {/if}
  </div>
</main>

<style>
  main {
    display: grid;
    place-items: center;
    height: 100vh;
    padding: 2rem;
    overflow-y: auto;
  }
  .card {
    max-width: 44rem;
    padding: 1.5rem;
  }
</style>
