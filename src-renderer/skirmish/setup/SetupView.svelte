<script lang="ts">
  import { setupOf } from '@shared/campaign/berths'
  import { BLANK_DRAFT } from '@shared/skirmish/stored/draft'
  import { titleOf } from '@shared/skirmish/stored/fight'
  import type { Piece } from '@shared/skirmish/frame'
  import { SIDES } from '@shared/side'
  import { wrapHeading, type Spot } from '@shared/skirmish/geometry'
  import { GRIDS } from '@shared/skirmish/grid'
  import type { Place } from '@shared/skirmish/setup'
  import { countOf } from '@shared/wording'
  import { query } from '../../ipc/query.svelte'
  import { workspace } from '../../storage/workspace.svelte'
  import { focusFault } from '../../ui/faults'
  import Menu from '../../ui/Menu.svelte'
  import Screen from '../../ui/Screen.svelte'
  import { takeLostFocus } from '../../ui/take-focus'
  import ForecastButton from '../forecast/ForecastButton.svelte'
  import SkyMap from '../map/SkyMap.svelte'
  import PlaceFields from '../PlaceFields.svelte'
  import { flightOf, nextOf, toggled } from '../selection'
  import Table from '../Table.svelte'
  import { hiddenIds, veilOnTable } from '../veil/veil'
  import VeilControls from '../veil/VeilControls.svelte'
  import Waiting from '../Waiting.svelte'
  import Conditions from './Conditions.svelte'
  import { loadScenario, storedDraft, withPlaces } from './editing'
  import Scenarios from './Scenarios.svelte'
  import SideEditor from './SideEditor.svelte'

  const of = $derived(storedDraft())
  const setup = $derived(setupOf(workspace.campaign, of.value))
  const scene = query('skirmish.opening', () => setup)
  const scenarios = query('skirmish.scenarios', () => null)

  const pieces = $derived(scene.value?.frame.pieces ?? [])
  const ready = $derived(SIDES.every((side) => pieces.some((piece) => piece.side === side)))
  let selected = $state.raw<readonly number[]>([])
  const piecesWith = (ids: readonly number[]): Piece[] => ids.flatMap((id) => pieces[id] ?? [])
  const selection = $derived(piecesWith(selected))
  const lead = $derived(selection[0])

  const place = (moved: readonly Piece[], change: (place: Place) => Partial<Place>): Promise<unknown> =>
    of.update((latest) => withPlaces(latest, moved, change))

  const shift = (moved: readonly Piece[], by: Spot): Promise<unknown> =>
    place(moved, ({ x, y }) => ({ x: x + by.x, y: y + by.y }))

  /** Altitude and facing go to the whole selection; a position moves it as a body. */
  const retype = (moved: readonly Piece[], leader: Piece, changes: Partial<Place>): Promise<unknown> =>
    of.update((latest) => {
      const from = latest.squadrons[leader.squadron]?.places?.[leader.member] ?? leader
      const { x = from.x, y = from.y, ...rest } = changes
      return withPlaces(latest, moved, (now) => ({ ...rest, x: now.x + x - from.x, y: now.y + y - from.y }))
    })

  function onkeydown(event: KeyboardEvent): void {
    const turn = { ArrowLeft: -1, ArrowRight: 1 }[event.key]
    if (event.key === 'Escape') selected = []
    else if (event.key.toLowerCase() === 'n') selected = [nextOf(pieces, lead)?.id ?? 0]
    else if (turn && lead) {
      const degrees = turn * Math.max(15, GRIDS[setup.rules].facing)
      void place(selection, ({ heading }) => ({ heading: wrapHeading(heading + degrees) }))
    }
  }
</script>

<Screen title="Skirmish" subtitle="Setting up: {titleOf(setup)}" fill>
  {#snippet actions()}
    <Menu
      label="Scenarios"
      items={[
        ...(scenarios.value ?? []).map((scenario) => ({
          label: scenario.setup.name,
          run: () => loadScenario(scenario.setup),
        })),
        'separator',
        { label: 'An empty sky', run: () => of.update(() => BLANK_DRAFT) },
      ]}
    />
    <ForecastButton scene={scene.value} disabled={!ready || scene.pending} />
    <button
      class="primary"
      disabled={!ready}
      onclick={() => focusFault() || workspace.dispatch({ type: 'skirmish.begin' })}
      {@attach ready && takeLostFocus}
    >
      Begin the fight
    </button>
  {/snippet}

  <Table>
    {#snippet panel()}
      <Waiting />
      {#each SIDES as side (side)}<SideEditor {of} {setup} {side} {pieces} />{/each}
      <Conditions {of} />
    {/snippet}

    {#if scene.error}<p class="problem" role="alert">{scene.error}</p>{/if}
    {#if scene.value}
      <SkyMap
        frame={scene.value.frame}
        hidden={hiddenIds(scene.value.keys, veilOnTable())}
        selected={selection.map(({ id }) => id)}
        onpiece={(piece, adding) => (selected = adding ? toggled(selection, piece) : [piece.id])}
        onspot={() => (selected = [])}
        onheight={lead && ((z) => place(selection, () => ({ z: Math.min(z, setup.ceiling) })))}
        ondrag={(ids, by) => shift(piecesWith(ids), by)}
        {onkeydown}
      >
        {#if setup.squadrons.length === 0}
          <Scenarios scenarios={scenarios.value ?? []} onpick={(scenario) => loadScenario(scenario.setup)} />
        {:else if lead}
          <section class="card placing" aria-label="Placing">
            <div class="row apart">
              <strong class="name side-{lead.side}">
                {selection.length > 1 ? countOf(selection.length, lead.ground ? 'piece' : 'flyer') : lead.name}
              </strong>
              <button class="small" onclick={() => (selected = flightOf(pieces, lead))}>Whole flight</button>
            </div>
            <PlaceFields
              place={lead}
              ceiling={lead.ground ? 0 : setup.ceiling}
              onchange={(changes) => retype(selection, lead, changes)}
            />
            <VeilControls keys={scene.value.keys} {selection} />
          </section>
        {/if}
      </SkyMap>
      <p class="muted small">
        Drag a counter to place it, and shift-click to take several. <kbd>←</kbd> <kbd>→</kbd> turn it; a click in the side
        view sets its height.
      </p>
    {/if}
  </Table>
</Screen>

<style>
  .placing {
    position: absolute;
    top: 0.5rem;
    left: 0.5rem;
    display: grid;
    gap: 0.3rem;
    width: 22rem;
    padding: 0.5rem 0.6rem;
    border-color: var(--rule-strong);
  }
</style>
