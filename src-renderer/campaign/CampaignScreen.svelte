<script lang="ts">
  import { READ } from '@shared/fleet/figures'
  import { z } from 'zod'
  import { call } from '../ipc/call'
  import { follow } from '../ipc/query.svelte'
  import Money from '../money/Money.svelte'
  import { navigation } from '../shell/navigation.svelte'
  import { backupKeeper } from '../storage/backup-keeper.svelte'
  import { Remembered } from '../storage/remembered.svelte'
  import { workspace } from '../storage/workspace.svelte'
  import Choice from '../ui/Choice.svelte'
  import Field from '../ui/Field.svelte'
  import { optionsOf } from '../ui/options'
  import Screen from '../ui/Screen.svelte'
  import BackupList from './BackupList.svelte'
  import CampaignDate from './CampaignDate.svelte'
  import CampaignList from './CampaignList.svelte'
  import { exportCampaign, importCampaign } from './transfer'
  import WarToday from './WarToday.svelte'

  const VIEWS = ['general', 'money'] as const
  const view = new Remembered('campaign-view', z.enum(VIEWS), 'general')

  const backups = follow(() => {
    void backupKeeper.savedCount
    return () => call('backup.list', null)
  })
</script>

<Screen title="Campaign" fill={view.value === 'money'}>
  {#snippet actions()}
    <Choice label="View" value={view.value} options={optionsOf(VIEWS)} onchange={(chosen) => (view.value = chosen)} />
    <button onclick={() => (navigation.dialog = 'new-campaign')}>New campaign…</button>
    <button onclick={importCampaign}>Import…</button>
    <button onclick={exportCampaign}>Export…</button>
  {/snippet}
  {#if view.value === 'money'}<Money />{:else}
    <div class="columns">
      <div class="stack">
        <section class="card stack">
          <h2>This campaign</h2>
          <Field
            label="Name"
            value={workspace.campaign.name}
            read={READ.name}
            onchange={(name) => workspace.dispatch({ type: 'campaign.rename', name }, { mergeKey: 'campaign-name' })}
          />
          <CampaignDate />
          <p class="muted small">Its house rules are on the Rules screen.</p>
        </section>
        <section class="card stack">
          <h2>All campaigns</h2>
          <CampaignList />
        </section>
        <section class="card stack">
          <h2>Backups</h2>
          <p class="muted">
            Made moments after each change. Restoring one adds it beside your campaigns and overwrites nothing.
          </p>
          {#if backups.error}<p class="problem">{backups.error}</p>{/if}
          {#if backups.value}
            <BackupList listings={backups.value.campaigns} />
            <p class="muted small name">Kept in {backups.value.folder}</p>
          {/if}
        </section>
      </div>
      <WarToday />
    </div>
  {/if}
</Screen>

<style>
  .columns {
    display: grid;
    flex: 1;
    grid-template-columns: clamp(29rem, 35%, 34rem) minmax(0, 1fr);
    align-items: start;
    gap: 1rem;
  }
  @media (width < 1200px) {
    .columns {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
