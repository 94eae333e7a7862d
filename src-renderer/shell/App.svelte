<script lang="ts">
  import { SHARED_PATTERNS } from '@shared/charts/ink'
  import { messageOf } from '@shared/input-error'
  import { untrack } from 'svelte'
  import NewCampaignDialog from '../campaign/NewCampaignDialog.svelte'
  import { startSample } from '../campaign/transfer'
  import { call, onCommand, whenQuiet } from '../ipc/call'
  import { prepareLog } from '../log/prepare'
  import { todaysScene } from '../map/todays-scene'
  import { backupKeeper } from '../storage/backup-keeper.svelte'
  import { rootCause } from '../storage/database'
  import { discardUnusedImages } from '../storage/unused-images'
  import { lastOpenCampaignId, workspace } from '../storage/workspace.svelte'
  import EmptyState from '../ui/EmptyState.svelte'
  import Marks from '../ui/Marks.svelte'
  import NoticeBar from '../ui/NoticeBar.svelte'
  import AboutDialog from './AboutDialog.svelte'
  import { closing } from './closing.svelte'
  import ClosingDialog from './ClosingDialog.svelte'
  import { runCommand } from './commands'
  import LostConnection from './LostConnection.svelte'
  import { goTo, lastScreen, navigation } from './navigation.svelte'
  import Rail from './Rail.svelte'
  import Recovery from './Recovery.svelte'
  import { screenFor } from './screens'

  /** An empty database is a first launch only if there are no backups. A die that was waiting is asked for again. */
  async function start(): Promise<void> {
    await workspace.resume()
    if (workspace.isOpen && workspace.campaign.skirmishes.at(-1)?.fight?.pending) goTo('skirmish')
    if (!workspace.isOpen && (await call('backup.list', null)).campaigns.length === 0) await startSample()
    void whenQuiet().then(discardUnusedImages)
  }

  /** The map is drawn before the rest of the rules is loaded. Any other screen needs them, so they are loaded at once. */
  async function loadAhead(): Promise<void> {
    // The first launch ever opens on the sample's map.
    const first = lastScreen ?? 'map'
    await screenFor(first)
    const likelyId = lastOpenCampaignId()
    if (first === 'map') await started.then(whenQuiet, () => undefined)
    // The page would only be waiting meanwhile.
    else if (likelyId) prepareLog(likelyId)
    await screenFor('log')
    await call('app.loadRest', null)
  }

  onCommand((command) => void runCommand(command))
  const started = start()
  void loadAhead()
  const campaignId = $derived(workspace.isOpen ? workspace.campaign.id : undefined)
  const view = $derived(campaignId && `${campaignId}/${navigation.screen}`)
  $effect(() => (campaignId ? prepareLog(campaignId) : undefined))
  // The main process works out the map while the page builds the rest of its screen, which shows any fault.
  $effect.pre(() => {
    if (campaignId && navigation.screen === 'map') todaysScene(untrack(() => workspace.campaign)).catch(() => undefined)
  })
  const closeDialog = (): undefined => (navigation.dialog = undefined)
</script>

<svg class="visually-hidden" aria-hidden="true"><Marks marks={SHARED_PATTERNS} /></svg>

{#if workspace.isOpen}
  <div class="app">
    <Rail />
    <main>
      <LostConnection />
      {#if backupKeeper.failure}
        <p class="problem" role="alert">
          Backups are failing, so export the campaign to somewhere safe. {backupKeeper.failure}
        </p>
      {/if}
      {#key view}
        <svelte:boundary onerror={console.error}>
          {#await screenFor(navigation.screen) then Current}<Current />{/await}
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
{#if closing.unsavedTitle !== undefined}<ClosingDialog />{/if}
<NoticeBar />

<style>
  .app {
    display: grid;
    grid-template-columns: 11.5rem minmax(0, 1fr);
    /* Sized by its contents, the row would have each screen laid out twice at every change. */
    grid-template-rows: minmax(0, 1fr);
    height: 100vh;
  }
  main {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
</style>
