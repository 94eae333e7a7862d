<script lang="ts">
  import Hand from '@lucide/svelte/icons/hand'
  import type { CampaignSkirmish, StoredFight } from '@shared/skirmish/stored/fight'
  import type { Piece, Scene } from '@shared/skirmish/frame'
  import type { Spot } from '@shared/skirmish/geometry'
  import type { Input } from '@shared/skirmish/input'
  import type { AimedAction, CharacterRow } from '@shared/skirmish/party-panel'
  import { isEmptyObject } from 'es-toolkit'
  import { onMount } from 'svelte'
  import { query } from '../../ipc/query.svelte'
  import type { PlottedOrder } from '../map/plan'
  import SkyMap from '../map/SkyMap.svelte'
  import { toggled } from '../selection'
  import Table from '../Table.svelte'
  import { aliasesOf, hiddenIds, veilOnTable } from '../veil/veil'
  import Waiting from '../Waiting.svelte'
  import FlyerPanel from './FlyerPanel.svelte'
  import { pressKey } from './keys'
  import KeysButton from './KeysButton.svelte'
  import type { OrderBook } from './orders.svelte'
  import { Aiming } from './party/aiming.svelte'
  import CastingPanel from './party/CastingPanel.svelte'
  import PartyPanel from './party/PartyPanel.svelte'
  import { play } from './playing'
  import Record from './Record.svelte'
  import Result from './Result.svelte'
  import Roster from './Roster.svelte'
  import Scrubber from './Scrubber.svelte'
  import Sides from './Sides.svelte'
  import type { Timeline } from './timeline.svelte'

  interface Props {
    skirmish: CampaignSkirmish
    stage: StoredFight['stage']
    timeline: Timeline
    scene: Scene
    book: OrderBook
  }
  const { skirmish, stage, timeline, scene, book }: Props = $props()

  const { handle, frame } = $derived(scene)
  const isOver = $derived(stage !== 'fighting')
  const editable = $derived(timeline.isPresent && stage !== 'settled')
  const canOverride = $derived(editable && !scene.question)
  const hasParty = $derived(scene.playersSide !== null)
  // svelte-ignore state_referenced_locally
  const aiming = new Aiming(book, () => scene)
  /** While a spell is being aimed, the map takes no orders. */
  const commanded = $derived(aiming.draft ? undefined : book.addressed[0])
  const lead = $derived(commanded ?? book.selection[0])
  const isStill = $derived(timeline.progress === 1)

  let map = $state<SkyMap>()
  let pointer = $state.raw<Spot>()
  let movingByHand = $state(false)

  const details = query('skirmish.flyer', () =>
    lead && !scene.question ? { handle, flyer: lead.id, reachAt: commanded && book.altitudeOf(commanded) } : undefined,
  )
  /** The panel and the map wait for the answer, so that each is drawn once, and whole. */
  const detail = $derived(details.value)
  const detailed = $derived(lead && detail && frame.pieces[detail.flyer.id])
  const previews = query('skirmish.preview', () =>
    isEmptyObject(book.orders) ? undefined : { handle, orders: book.orders, actions: book.actions },
  )
  const hovered = query(
    'skirmish.steer',
    () =>
      commanded &&
      pointer && { handle, goals: [{ flyer: commanded.id, goal: { ...pointer, z: book.altitudeOf(commanded) } }] },
  )

  const given: PlottedOrder[] = $derived(
    book.byHand.flatMap((piece) => {
      const [order, preview] = [book.orders[piece.id], previews.value?.[piece.id]]
      return order && preview ? [{ piece, preview, target: frame.pieces[order.target ?? -1] }] : []
    }),
  )
  const tentative: PlottedOrder[] = $derived(
    (hovered.value ?? []).flatMap(({ flyer, preview }) =>
      flyer === commanded?.id ? [{ piece: commanded, preview, tentative: true }] : [],
    ),
  )
  const previewOf = (piece: Piece): PlottedOrder['preview'] | undefined =>
    given.find((plan) => plan.piece === piece)?.preview

  export const focus = (): void => map?.focus()

  function select(piece: Piece): void {
    book.selected = [piece.id]
    focus()
  }

  function backToPresent(): void {
    timeline.show(timeline.last)
    focus()
  }

  function playOn(): unknown {
    focus()
    return play([], timeline.moment)
  }

  function onaim(caster: CharacterRow, action: AimedAction): void {
    aiming.begin(caster, action)
    focus()
  }

  function onpiece(piece: Piece, adding: boolean): unknown {
    if (aiming.draft) return aiming.pickPiece(piece)
    if (adding) return (book.selected = toggled(book.selection, piece))
    return commanded && commanded.side !== piece.side && piece.targetable ? book.attack(piece.id) : select(piece)
  }

  function onspot(spot: Spot): unknown {
    pointer = undefined
    if (aiming.draft) return aiming.pickSpot(spot)
    return commanded ? book.flyTo(spot) : (book.selected = [])
  }

  const onheight = (feet: number): unknown => book.flyAt(feet, (piece) => previewOf(piece)?.path.at(-1))

  function shift(ids: readonly number[], by: Spot): Promise<unknown> {
    const moved = frame.pieces.filter(({ id }) => ids.includes(id))
    return play(
      moved.map(({ id, x, y, z, heading }): Input => {
        return { kind: 'override', flyer: id, place: { x: Math.round(x + by.x), y: Math.round(y + by.y), z, heading } }
      }),
    )
  }

  onMount(() => {
    if (book.awaiting[0]) select(book.awaiting[0])
  })
  // The result takes the panel's place.
  $effect(() => {
    if (isOver) book.selected = []
  })

  /** Apart from the rest of the campaign, or any change to that would lay out and paint every counter again. */
  const veil = $derived(veilOnTable())
  const aliases = $derived(aliasesOf(scene.keys, veil, scene.frame.pieces))
</script>

{#snippet characters()}
  <PartyPanel {scene} {book} {onaim} showsActions={timeline.isPresent && !isOver} canChangeHp={canOverride} />
{/snippet}

<Table isPanelTall={aiming.draft !== undefined} party={hasParty ? characters : undefined}>
  {#snippet panel()}
    <Waiting />
    <Sides {frame} {isOver} isLocked={Boolean(scene.question)} names={scene.sideNames} pilots={scene.pilots} />
    <div class={['card', 'flyers', { aiming: aiming.draft }]}>
      {#if aiming.draft}
        <CastingPanel {aiming} />
      {:else if detail && detailed}
        <FlyerPanel {book} {scene} lead={detailed} {detail} {onheight} preview={previewOf(detailed)} {canOverride} />
      {:else}
        {#if isOver && frame.moment === timeline.last}<Result {skirmish} {scene} />{/if}
        <Roster {book} {aliases} keys={scene.keys} onpick={select} canChangeHp={canOverride} />
      {/if}
    </div>
    {#if !hasParty}{@render characters()}{/if}
  {/snippet}
  {#snippet aside()}<Record {scene} {editable} />{/snippet}

  <SkyMap
    bind:this={map}
    {frame}
    hidden={hiddenIds(scene.keys, veil)}
    {aliases}
    progress={timeline.progress}
    selected={lead ? [lead.id, ...book.selected] : []}
    reach={isStill && !details.pending ? detail?.reach : undefined}
    heights={(commanded && detail?.options) ?? undefined}
    plans={isStill ? [...tentative, ...given] : []}
    aimed={aiming.mark}
    {onpiece}
    {onspot}
    onhover={(cell) => (pointer = cell)}
    onheight={aiming.aim?.isPlaced ? (feet) => aiming.pickHeight(feet) : commanded && onheight}
    ondrag={movingByHand && canOverride ? shift : undefined}
    onkeydown={(event) => (aiming.draft ? aiming.pressKey(event) : pressKey(book, event))}
  >
    {#snippet tools()}
      <button
        class="small icon"
        aria-label="Move counters by hand"
        title="Move counters by hand, as an override"
        aria-pressed={movingByHand}
        disabled={!canOverride}
        onclick={() => (movingByHand = !movingByHand)}
      >
        <Hand />
      </button>
      <KeysButton />
    {/snippet}
    {#if !timeline.isPresent}
      <div class="card row past">
        <button class="small" onclick={backToPresent}>Back to the present</button>
        {#if stage !== 'settled'}
          <button class="small" title="Drops what came after" onclick={playOn}> Play on from here </button>
        {/if}
      </div>
    {/if}
  </SkyMap>
  <Scrubber {timeline} />
</Table>

<style>
  .flyers {
    position: relative;
    flex: auto;
    min-height: 0;
    padding: 0.5rem 0.6rem;
    overflow-y: auto;
    /* Or the first step of a course would move its buttons from under the pointer. */
    scrollbar-gutter: stable;
  }
  .aiming {
    display: flex;
    flex-direction: column;
    border-color: var(--accent);
  }
  .past {
    position: absolute;
    top: 0.5rem;
    left: 0.5rem;
    padding: 0.35rem;
  }
</style>
