<script lang="ts">
  import { SHARED_PATTERNS } from '@shared/charts/ink'
  import { messageOf } from '@shared/input-error'
  import type { ScreenId } from '@shared/ipc/commands'
  import type { Component } from 'svelte'
  import NewCampaignDialog from '../campaign/NewCampaignDialog.svelte'
  import { startSample } from '../campaign/transfer'
  import { call, onCommand, whenQuiet } from '../ipc/call'
  import { prepareLog } from '../log/prepare'
  import { backupKeeper } from '../storage/backup-keeper.svelte'
  import { rootCause } from '../storage/database'
  import { discardUnusedImages } from '../storage/unused-images'
  import { workspace } from '../storage/workspace.svelte'
  import EmptyState from '../ui/EmptyState.svelte'
  import Marks from '../ui/Marks.svelte'
  import NoticeBar from '../ui/NoticeBar.svelte'
  import AboutDialog from './AboutDialog.svelte'
  import { runCommand } from './commands'
  import { goTo, navigation } from './navigation.svelte'
  import Rail from './Rail.svelte'
  import Recovery from './Recovery.svelte'

  // Each screen is loaded when it is first shown, which keeps launch quick.
  const SCREEN_MODULES: Record<ScreenId, () => Promise<{ default: Component }>> = {
    fleets: () => import('../fleets/FleetsScreen.svelte'),
    party: () => import('../party/PartyScreen.svelte'),
    battle: () => import('../battle/BattleScreen.svelte'),
    plan: () => import('../plan/PlanScreen.svelte'),
    skirmish: () => import('../skirmish/SkirmishScreen.svelte'),
    map: () => import('../map/MapScreen.svelte'),
    log: () => import('../log/LogScreen.svelte'),
    campaign: () => import('../campaign/CampaignScreen.svelte'),
    rules: () => import('../rules/RulesScreen.svelte'),
  }

  /** An empty database is a first launch only if there are no backups. A die that was waiting is asked for again. */
  async function start(): Promise<void> {
    await workspace.resume()
    if (workspace.isOpen && workspace.campaign.skirmishes.at(-1)?.fight?.pending) goTo('skirmish')
    if (!workspace.isOpen && (await call('backup.list', null)).campaigns.length === 0) await startSample()
    void catchUp()
  }

  /** What the first screen need not wait for. */
  async function catchUp(): Promise<void> {
    await SCREEN_MODULES[navigation.screen]()
    await whenQuiet()
    await call('app.shown', null)
    await discardUnusedImages()
  }

  onCommand((command) => void runCommand(command))
  void SCREEN_MODULES[navigation.screen]()
  const started = start()
  const campaignId = $derived(workspace.isOpen ? workspace.campaign.id : undefined)
  const view = $derived(campaignId && `${campaignId}/${navigation.screen}`)
  $effect(() => (campaignId ? prepareLog(campaignId) : undefined))
  const closeDialog = (): undefined => (navigation.dialog = undefined)
</script>

<svg class="visually-hidden" aria-hidden="true"><Marks marks={SHARED_PATTERNS} /></svg>

{#if workspace.isOpen}
  <div class="app">
    <Rail />
    <main>
      {#if backupKeeper.failure}
        <p class="problem" role="alert">
          Backups are failing, so export the campaign to somewhere safe. {backupKeeper.failure}
        </p>
      {/if}
      {#key view}
        <svelte:boundary onerror={console.error}>
          {#await SCREEN_MODULES[navigation.screen]() then { default: Current }}<Current />{/await}
          {#snippet failed(error, reset)}
            <EmptyState title="This screen hit a fault" advice="Your campaign is safe. {messageOf(error)}">
              <button onclick={reset}>Try again</button>
            </EmptyState>
          {/snippet}
        </svelte:boundary>
      {/key}
    </main>
  </div>
  {#if navigation.dialog === 'about'}<AboutDialog onclose={closeDialog} />{/if}
  {#if navigation.dialog === 'new-campaign'}<NewCampaignDialog onclose={closeDialog} />{/if}
{:else}
  {#await started then}<Recovery />{:catch error}<Recovery failure={messageOf(rootCause(error))} />{/await}
{/if}
<NoticeBar />

<style>
  .app {
    display: grid;
    grid-template-columns: 11.5rem minmax(0, 1fr);
    height: 100vh;
  }
  main {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
</style>
