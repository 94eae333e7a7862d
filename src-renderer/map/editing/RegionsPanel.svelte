<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import { sumOf } from '@shared/lists'
  import type { MapPoint } from '@shared/war-map/point'
  import type { Region, WarMap } from '@shared/war-map/war-map'
  import { nearestOf } from '@shared/war/where'
  import { dispatchWithUndo } from '../../shell/offer-undo'
  import { workspace } from '../../storage/workspace.svelte'
  import type { Editor } from './editor.svelte'
  import PickList from './PickList.svelte'
  import TaskForm from './TaskForm.svelte'
  import TerrainFields from './TerrainFields.svelte'
  import { terrainWords } from './words'

  const { editor, map }: { editor: Editor; map: WarMap } = $props()
  const chosen = $derived(map.regions.find(({ id }) => id === editor.regionId))

  const middleOf = ({ outline }: Region): MapPoint => ({
    east: sumOf(outline, ({ east }) => east) / outline.length,
    north: sumOf(outline, ({ north }) => north) / outline.length,
  })

  /** The uppermost first. */
  const items = $derived(
    map.regions.toReversed().map((region) => {
      const place = nearestOf(Object.values(map.places), middleOf(region))
      return { id: region.id, name: terrainWords(region), note: place && `near ${place.name}` }
    }),
  )

  function startDrawing(): void {
    if (!terrainWords(editor.terrain)) editor.terrain = { surface: map.surface === 'land' ? 'sea' : 'land' }
    editor.start('draw-region')
  }

  function choose(id: string): void {
    editor.stop()
    editor.regionId = id
    if (chosen) editor.view.reveal(middleOf(chosen))
  }

  const edit = (regionId: string, changes: Pick<Region, 'surface' | 'climate'>): Promise<unknown> =>
    workspace.dispatch((latest) => {
      const { surface, climate } = latest.map?.regions.find(({ id }) => id === regionId) ?? {}
      return { type: 'map.editRegion', regionId, surface, climate, ...changes }
    })

  async function remove(regionId: string): Promise<void> {
    await dispatchWithUndo({ type: 'map.deleteRegion', regionId }, 'Deleted the region')
    editor.view.focus()
  }
</script>

{#if editor.task === 'draw-region'}
  <TaskForm
    {editor}
    advice="Click each corner in turn, then press Enter. Backspace takes one back."
    submit={{ label: 'Finish', isReady: editor.points.length >= 3, run: () => editor.finishRegion() }}
  >
    <TerrainFields {...editor.terrain} onchange={(changes) => (editor.terrain = { ...editor.terrain, ...changes })} />
  </TaskForm>
{:else}
  <button onclick={startDrawing}><Plus /> Draw a region</button>
{/if}

{#if items.length > 0}
  <PickList label="Regions" {items} chosenId={editor.regionId} onchoose={choose} />
{:else}
  <p class="muted">A region marks land, sea or a climate. Where two overlap, the later one counts.</p>
{/if}

{#if chosen && !editor.task}
  <div class="card stack" role="group" aria-label="The chosen region">
    <TerrainFields surface={chosen.surface} climate={chosen.climate} onchange={(changes) => edit(chosen.id, changes)} />
    <div class="row"><button class="danger" onclick={() => remove(chosen.id)}>Delete</button></div>
  </div>
{/if}
