<!-- The Map screen while its places, regions and scale are being changed. -->
<script lang="ts">
  import { query } from '../../ipc/query.svelte'
  import { workspace } from '../../storage/workspace.svelte'
  import Choice from '../../ui/Choice.svelte'
  import { optionsOf } from '../../ui/options'
  import MapView from '../../war-map/MapView.svelte'
  import { takeLostFocus } from '../../ui/take-focus'
  import { Editor, TABS } from './editor.svelte'
  import ImageChooser from './ImageChooser.svelte'
  import Pins from './Pins.svelte'
  import PlacesPanel from './PlacesPanel.svelte'
  import RegionsPanel from './RegionsPanel.svelte'
  import WholeMapPanel from './WholeMapPanel.svelte'

  const { ondone }: { ondone: () => void } = $props()
  let mapView = $state<MapView>()
  let chooser: ImageChooser
  const editor = new Editor({ focus: () => mapView?.focus(), reveal: (point) => mapView?.reveal(point) })

  const map = $derived(workspace.campaign.map)
  const today = query('map.scene', () => workspace.campaign)
  // Forces would hide the ports that they lie in.
  const scene = $derived(today.value && { ...today.value, counters: [], events: [], winds: [] })
  const region = $derived(map?.regions.find(({ id }) => id === editor.regionId))
  const isOnPlaces = $derived(editor.tab === 'places' && !editor.task)

  async function onkeydown(event: KeyboardEvent): Promise<void> {
    if (!editor.task || event.defaultPrevented || document.querySelector('dialog[open]')) return
    const isOnMap = event.target instanceof Element && event.target.matches('[role=application]')
    if (event.key === 'Escape') {
      editor.stop()
      editor.view.focus()
    } else if (event.key === 'Backspace' && isOnMap) editor.points = editor.points.slice(0, -1)
    else if (event.key === 'Enter' && isOnMap && editor.task === 'draw-region') await editor.finishRegion()
  }
</script>

<svelte:document {onkeydown} />

<div class="editor">
  <section class="stack" aria-label="Edit the map">
    <div class="row apart">
      <Choice label="What to edit" value={editor.tab} options={optionsOf(TABS)} onchange={(tab) => editor.open(tab)} />
      <button class="primary" onclick={ondone} {@attach takeLostFocus}>Done</button>
    </div>
    {#if map && editor.tab === 'places'}
      <PlacesPanel {editor} {map} />
    {:else if map && editor.tab === 'regions'}
      <RegionsPanel {editor} {map} />
    {:else if map}
      <WholeMapPanel {editor} {map} onloadimage={() => chooser.choose()} />
    {/if}
  </section>
  <div class="map">
    {#if scene}
      <MapView
        bind:this={mapView}
        {scene}
        showsRegions
        selectedId={editor.tab === 'places' ? editor.placeId : undefined}
        drags="place"
        onSelect={(hit) => (editor.placeId = hit?.id)}
        onPick={isOnPlaces ? undefined : (point, hit) => editor.pick(point, hit)}
        onDrag={isOnPlaces ? ({ id }, point) => editor.movePlace(id, point) : undefined}
      >
        {#snippet overlay(view)}
          {#if editor.task}
            <Pins {view} points={editor.points} joined={editor.task === 'draw-region' ? 'outline' : 'line'} />
          {:else if editor.tab === 'regions' && region}
            <Pins {view} points={region.outline} joined="outline" />
          {/if}
        {/snippet}
      </MapView>
    {:else if today.error}
      <p class="problem" role="alert">{today.error}</p>
    {/if}
  </div>
</div>
<ImageChooser bind:this={chooser} />

<style>
  .editor {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 23rem minmax(0, 1fr);
    gap: 0.75rem;
    height: 100%;
    min-height: 0;
  }
  .map {
    overflow: hidden;
    border: 1px solid var(--rule-strong);
    border-radius: 8px;
  }
  section {
    margin: -3px;
    padding: 3px;
    overflow-y: auto;
  }
</style>
