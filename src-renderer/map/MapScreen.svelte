<script lang="ts">
  import { isArmy } from '@shared/army/army'
  import { formatDate } from '@shared/calendar'
  import { throttle } from 'es-toolkit'
  import { call } from '../ipc/call'
  import { follow } from '../ipc/query.svelte'
  import { workspace } from '../storage/workspace.svelte'
  import Menu, { type MenuItem } from '../ui/Menu.svelte'
  import Screen from '../ui/Screen.svelte'
  import Journal from '../voyage/Journal.svelte'
  import Planner from '../voyage/Planner.svelte'
  import MarchPlanner from './armies/MarchPlanner.svelte'
  import MapView from '../war-map/MapView.svelte'
  import { areNewcomersChosen } from './chosen.svelte'
  import Clock from './clock/Clock.svelte'
  import RemindersDialog from './clock/RemindersDialog.svelte'
  import ChooseMap from './editing/ChooseMap.svelte'
  import ImageChooser from './editing/ImageChooser.svelte'
  import MapEditor from './editing/MapEditor.svelte'
  import MissingImage from './editing/MissingImage.svelte'
  import TablesDialog from './encounters/TablesDialog.svelte'
  import { Past } from './history/past.svelte'
  import PastDay from './history/PastDay.svelte'
  import Scrubber from './history/Scrubber.svelte'
  import { OrdersDesk } from './orders/desk.svelte'
  import OrdersMap from './OrdersMap.svelte'
  import Sidebar from './Sidebar.svelte'
  import { todaysScene } from './todays-scene'

  const REHEARSE_EVERY_MS = 60_000

  const { campaign } = $derived(workspace)
  const desk = new OrdersDesk()
  const past = new Past()
  let scrubber = $state<ReturnType<typeof Scrubber>>()
  const today = follow(() => (campaign.map ? () => todaysScene(campaign) : undefined))
  const scene = $derived(today.value ?? undefined)
  const isOffMap = $derived(areNewcomersChosen() || (desk.force !== undefined && desk.mode === 'type'))
  let isEditing = $state(false)
  const isEditorShown = $derived(isEditing && campaign.map !== null)
  let dialog = $state<'reminders' | 'tables'>()
  const close = (): undefined => (dialog = undefined)

  const tools = $derived<MenuItem[]>([
    { label: 'Reminders…', run: () => (dialog = 'reminders') },
    { label: 'Encounter tables…', run: () => (dialog = 'tables') },
    { label: 'Edit the map', run: () => (isEditing = true), disabled: !campaign.map },
  ])

  // The app opens on this screen, so a thread is readied for its forecasts only once the DM stirs.
  const rehearse = throttle(() => void call('voyage.rehearse', null), REHEARSE_EVERY_MS, { edges: ['leading'] })
</script>

<svelte:body onpointermove={rehearse} onkeydown={rehearse} />

<Screen title="Map" subtitle={formatDate(campaign.date)} fill>
  {#snippet actions()}
    {#if !isEditorShown}
      <Menu label="Set up" class="quiet" items={tools} />
      <Clock />
    {/if}
  {/snippet}
  <MissingImage />
  {#if isEditorShown}
    <MapEditor ondone={() => (isEditing = false)} />
  {:else}
    <div class="table">
      {#if past.scene}<PastDay {past} scene={past.scene} onback={() => scrubber?.backToToday()} />{:else}<Sidebar
          {desk}
          {scene}
        />{/if}
      {#if isOffMap && desk.force?.orders}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
        <div class="card sheet" tabindex="0"><Journal storyId={desk.force.orders.storyId} /></div>
      {:else if isOffMap && desk.force && isArmy(desk.force)}
        {const armyId = $derived(desk.force.id)}
        <div class="stack sheet"><MarchPlanner {armyId} ondepart={() => desk.turnTo(armyId)} /></div>
      {:else if isOffMap}
        <div class="stack sheet"><Planner fleetId={desk.force?.id} ondepart={(id) => desk.turnTo(id)} /></div>
      {:else if !campaign.map}
        <div class="card stack sheet">
          <ChooseMap />
        </div>
      {:else if today.error}
        <p class="problem" role="alert">{today.error}</p>
      {:else if scene}
        <div class="chart">
          <div class="map">
            {#if past.scene}<MapView scene={past.scene} />{:else}<OrdersMap {desk} {scene} />{/if}
          </div>
          <Scrubber bind:this={scrubber} {past} />
        </div>
        <ImageChooser />
      {/if}
    </div>
  {/if}
</Screen>

{#if dialog === 'reminders'}
  <RemindersDialog onclose={close} />
{:else if dialog === 'tables'}
  <TablesDialog firstId={(desk.force?.orders ?? campaign.voyageDraft).plan.encounterSet} onclose={close} />
{/if}

<style>
  .table {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 23rem minmax(0, 1fr);
    gap: 0.75rem;
    min-height: 0;
  }
  .sheet {
    position: relative;
    overflow-y: auto;
  }
  .chart {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.3rem;
  }
  .map {
    min-height: 0;
    overflow: hidden;
    border: 1px solid var(--rule-strong);
    border-radius: 8px;
  }
</style>
