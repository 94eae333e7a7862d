<script lang="ts">
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste'
  import Flag from '@lucide/svelte/icons/flag'
  import FolderOpen from '@lucide/svelte/icons/folder-open'
  import Library from '@lucide/svelte/icons/library'
  import Plus from '@lucide/svelte/icons/plus'
  import { FLEET_HEADER } from '@shared/fleet/fleet'
  import { tick, untrack } from 'svelte'
  import FactionsDialog from '../factions/FactionsDialog.svelte'
  import { query } from '../ipc/query.svelte'
  import { navigation } from '../shell/navigation.svelte'
  import { workspace } from '../storage/workspace.svelte'
  import EmptyState from '../ui/EmptyState.svelte'
  import Screen from '../ui/Screen.svelte'
  import NewArmyMenu from './army/NewArmyMenu.svelte'
  import FleetEditor from './FleetEditor.svelte'
  import FleetList from './FleetList.svelte'
  import Importer from './import/Importer.svelte'
  import RatingPanel from './RatingPanel.svelte'
  import { createFleet, selectedFleet, selectFleet } from './selection.svelte'
  import SquadronsDialog from './SquadronsDialog.svelte'

  const { fleets } = $derived(workspace)
  const { houseRules } = $derived(workspace.campaign)
  const fleet = $derived(selectedFleet())

  const answer = query('battle.summarise', () => ({ fleets, houseRules }))
  // An answer lists the fleets as they were asked about, so it is stale for a moment after one comes or goes.
  const summaries = $derived(answer.value?.length === fleets.length ? answer.value : [])

  let importer = $state<Importer>()
  let editor = $state<FleetEditor>()
  let showsFactions = $state(false)
  let showsSquadrons = $state(false)

  async function askForName(): Promise<void> {
    await tick()
    editor?.selectName()
  }

  async function newFleet(): Promise<void> {
    await createFleet({ type: 'fleet.add', fleet: { ...FLEET_HEADER, name: 'New fleet', units: [] } })
    await askForName()
  }

  $effect(() => {
    const { task } = navigation
    if (task !== 'new-fleet' && task !== 'open-fleet') return
    navigation.task = undefined
    untrack(() => void (task === 'new-fleet' ? newFleet() : importer?.chooseFile()))
  })
</script>

<Screen title="Fleets" fill>
  {#snippet actions()}
    <button onclick={() => (showsFactions = true)}><Flag />Factions</button>
    <button onclick={() => importer?.paste('')}><ClipboardPaste />Paste</button>
    <button onclick={() => importer?.chooseFile()}><FolderOpen />Open or import</button>
    <button onclick={() => (showsSquadrons = true)}><Library />Ready squadrons</button>
    <NewArmyMenu onblank={askForName} />
    <button class="primary" onclick={newFleet}><Plus />New fleet</button>
  {/snippet}

  {#if answer.error}<p class="problem" role="alert">{answer.error}</p>{/if}
  {#if fleet}
    <div class="columns">
      <div class="list"><FleetList {fleets} {summaries} selectedId={fleet.id} onselect={selectFleet} /></div>
      {#key fleet.id}<FleetEditor {fleet} bind:this={editor} />{/key}
      <RatingPanel {fleet} summary={summaries[fleets.indexOf(fleet)]} />
    </div>
  {:else}
    <EmptyState
      title="No fleets yet"
      advice="Start a new fleet and pick its ships from the catalogue, take a ready squadron, raise an army, or drop a roster, fleet file or army file here. You can also paste a stat block, a list or a table."
    >
      <button class="primary" onclick={() => (showsSquadrons = true)}>Take a ready squadron</button>
      <button onclick={newFleet}>Build your own</button>
    </EmptyState>
  {/if}
  <Importer bind:this={importer} />
</Screen>
{#if showsFactions}<FactionsDialog onclose={() => (showsFactions = false)} />{/if}
{#if showsSquadrons}<SquadronsDialog onclose={() => (showsSquadrons = false)} />{/if}

<style>
  .columns {
    display: grid;
    flex: 1;
    grid-template-columns: clamp(12rem, 15%, 17rem) minmax(0, 1fr) clamp(19rem, 26%, 30rem);
    gap: 0.9rem;
    min-height: 0;
  }
  .list {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
</style>
