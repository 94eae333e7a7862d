<!-- The map is handed a frame and what may be done, and reports what the DM chooses. It judges nothing.
  With no handlers it is only a picture. -->
<script lang="ts">
  import type { MapFrame, Piece } from '@shared/skirmish/frame'
  import { groundDistance, type Point, type Spot } from '@shared/skirmish/geometry'
  import { GRIDS, snap, type CellRun } from '@shared/skirmish/grid'
  import { untrack, type Snippet } from 'svelte'
  import GoalMark from '../goal/GoalMark.svelte'
  import { describePiece, formatFeet } from '../words'
  import Aim from './Aim.svelte'
  import type { AimMark } from './aim-mark'
  import Board from './Board.svelte'
  import { Camera, ZOOM_STEP } from './camera.svelte'
  import Clouds from './Clouds.svelte'
  import Counters from './Counters.svelte'
  import Margins from './Margins.svelte'
  import { poseAt, surroundingsOf } from './motion'
  import type { PlottedOrder } from './plan'
  import Plans from './Plans.svelte'
  import { regionPath } from './region'
  import SideView from './SideView.svelte'
  import Traces from './Traces.svelte'
  import Turf from './Turf.svelte'
  import Zones from './Zones.svelte'

  interface Props {
    frame: MapFrame
    /** It takes no clicks or keys, and has no buttons. */
    viewOnly?: boolean
    /** The ids of the flyers that the players cannot see. */
    hidden?: ReadonlySet<number>
    /** By id: what else to write after a flyer's name. */
    aliases?: ReadonlyMap<number, string>
    /** How far through its latest round the frame is shown, from 0 to 1. */
    progress?: number
    selected?: readonly number[]
    reach?: readonly CellRun[]
    heights?: { lowest: number; highest: number }
    plans?: readonly PlottedOrder[]
    aimed?: AimMark
    onpiece?: (piece: Piece, adding: boolean) => unknown
    onspot?: (spot: Spot) => unknown
    onhover?: (cell: Spot | undefined) => unknown
    onheight?: (feet: number) => unknown
    /** With this, counters can be dragged. A selected one takes the rest of the selection along. */
    ondrag?: (ids: readonly number[], by: Spot) => Promise<unknown>
    onkeydown?: (event: KeyboardEvent) => unknown
    tools?: Snippet
    children?: Snippet
  }
  const {
    frame,
    viewOnly = false,
    hidden,
    aliases,
    progress = 1,
    selected = [],
    reach = [],
    heights,
    plans = [],
    aimed,
    tools,
    children,
    ...on
  }: Props = $props()

  const LEAST_DRAG_PIXELS = 4
  const camera = new Camera()
  const grid = $derived(GRIDS[frame.rules])
  const paths = $derived(new Map(frame.paths.map(({ flyer, points }) => [flyer, points])))
  const lead = $derived(frame.pieces[selected[0] ?? -1])
  const region = $derived(regionPath(grid, reach))
  const zones = $derived([...frame.areas, ...frame.strikes].flatMap(({ zone }) => zone ?? []))
  const fromAbove = ({ x, y }: Point): Spot => ({ x: x * camera.scale, y: y * camera.scale })

  let surface: HTMLElement | undefined
  let counters = $state<Counters>()
  let hovered = $state<number>()
  let held: { ids: readonly number[]; from: Spot; hasMoved?: true } | undefined
  // A dropped counter stays where it was put until the frame that has it there arrives.
  let drag = $state.raw<{ ids: readonly number[]; by: Spot; frame: MapFrame }>()

  const poses = $derived(
    frame.pieces.map((piece) =>
      drag?.frame === frame && drag.ids.includes(piece.id)
        ? { ...piece, x: piece.x + drag.by.x, y: piece.y + drag.by.y }
        : poseAt(piece, paths.get(piece.id), progress),
    ),
  )

  export const focus = (): void => surface?.focus()

  let fitted = false
  // Before the map is drawn, or it would be drawn at both scales.
  $effect.pre(() => {
    if (!camera.following || camera.width === 0) return
    const active = frame.pieces.filter(
      ({ id, takesOrders, hp, was }) => takesOrders || hp !== was.hp || id === frame.goal?.mark?.flyer,
    )
    const spots = (active.length > 0 ? active : frame.pieces).flatMap(surroundingsOf)
    camera.fit(spots, fitted)
    fitted = spots.length > 0
  })

  const leadId = $derived(lead?.id)
  $effect(() => {
    if (leadId !== undefined) untrack(() => lead && !camera.following && camera.reveal(lead))
  })

  function pieceUnder(event: MouseEvent): Piece | undefined {
    const id = (event.target as Element).closest('[data-flyer]')?.getAttribute('data-flyer')
    return counters?.paintedAt(camera.spotUnder(event)) ?? frame.pieces[Number(id ?? -1)]
  }

  function onpointerdown(event: PointerEvent): void {
    focus()
    const piece = pieceUnder(event)
    hovered = piece?.id
    if (!on.ondrag || !piece || event.button !== 0) return
    held = { ids: selected.includes(piece.id) ? selected : [piece.id], from: camera.spotUnder(event) }
  }

  function onpointermove(event: PointerEvent & { currentTarget: Element }): void {
    const spot = camera.spotUnder(event)
    if (held && event.buttons) {
      if (groundDistance(held.from, spot) * camera.scale < LEAST_DRAG_PIXELS && !held.hasMoved) return
      held.hasMoved = true
      event.currentTarget.setPointerCapture(event.pointerId)
      drag = { ids: held.ids, by: { x: spot.x - held.from.x, y: spot.y - held.from.y }, frame }
      return
    }
    if (!event.buttons) hovered = pieceUnder(event)?.id
    on.onhover?.(hovered === undefined && !event.buttons ? snap(grid, spot) : undefined)
  }

  function onpointerleave(): void {
    hovered = undefined
    on.onhover?.(undefined)
  }

  async function onclick(event: MouseEvent): Promise<void> {
    const [piece, dropped] = [pieceUnder(event), held?.hasMoved ? drag : undefined]
    held = undefined
    if (!dropped)
      return void (await (piece ? on.onpiece?.(piece, event.shiftKey) : on.onspot?.(camera.spotUnder(event))))
    camera.following = false
    await on.ondrag?.(dropped.ids, dropped.by).catch((error: unknown) => {
      drag = undefined
      throw error
    })
  }

  function onkeydown(event: KeyboardEvent): void {
    const factor = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP }[event.key]
    if (event.ctrlKey || event.metaKey || event.altKey) return
    if (factor) camera.zoomBy(factor, lead)
    else if (event.key.toLowerCase() === 'f') camera.following = true
    else on.onkeydown?.(event)
  }
</script>

<div class="map" inert={viewOnly}>
  <div class="sky">
    <div class="backdrop"><Clouds {camera} /><Board {grid} {camera} /></div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (an application has its own keys) -->
    <div
      class="surface"
      role="application"
      aria-label="Map"
      tabindex="0"
      bind:this={surface}
      bind:clientWidth={camera.width}
      bind:clientHeight={camera.height}
      {onkeydown}
      {onpointerdown}
      {onpointermove}
      {onpointerleave}
      {onclick}
    >
      <svg
        class={{
          aiming: reach.length > 0 || aimed?.zone,
          pointing: hovered !== undefined,
          draggable: hovered !== undefined && on.ondrag,
        }}
        {@attach camera.attach}
      >
        <g transform="translate({camera.left},{camera.top})">
          <g class="markings">
            <Turf pieces={frame.pieces} {poses} scale={camera.scale} />
            <path class="reach" d={region} transform="scale({camera.scale})" />
            <Zones frame={{ areas: frame.areas, strikes: [] }} {progress} project={fromAbove} />
            <Traces {frame} {paths} {progress} {camera} />
            <Plans {plans} {grid} lead={lead?.id} scale={camera.scale} />
          </g>
          <Counters
            bind:this={counters}
            pieces={frame.pieces}
            target={plans.find(({ piece, target }) => piece === lead && target)?.target?.id}
            {poses}
            {progress}
            {selected}
            {zones}
            caught={aimed?.isHostile ? aimed.caught : []}
            subject={frame.goal?.mark?.flyer}
            {camera}
            {aliases}
            {hidden}
          >
            {#snippet children(nudgeOf, radii)}
              <!-- A slow ship's reach is hardly larger than its counter, so its edge is drawn again on top. -->
              <path class="reach edge" d={region} transform="scale({camera.scale})" />
              <!-- A breath at close quarters is smaller than the counters, and would be lost under them. -->
              <Zones frame={{ areas: [], strikes: frame.strikes }} {progress} project={fromAbove} />
              {#if aimed}<Aim mark={aimed} {poses} project={fromAbove} scale={camera.scale} />{/if}
              <GoalMark goal={frame.goal} {poses} {nudgeOf} {radii} scale={camera.scale} />
            {/snippet}
          </Counters>
        </g>
      </svg>
    </div>
    <Margins {camera} centre={lead} {grid} hasTools={!viewOnly} children={tools} />
    {const pointed = $derived(frame.pieces[hovered ?? -1])}
    {#if pointed}
      <p class="tooltip">
        <strong>{pointed.name}</strong>: {describePiece(pointed)}{lead && lead !== pointed
          ? `; ${formatFeet(groundDistance(lead, pointed))} from ${lead.name} over the ground`
          : ''}
      </p>
    {/if}
    {@render children?.()}
  </div>
  <SideView {frame} {paths} {progress} {aimed} {poses} {plans} {selected} {camera} {heights} onheight={on.onheight} />
</div>

<style>
  .map {
    --reach: light-dark(rgb(226 172 40 / 0.24), rgb(220 182 95 / 0.17));
    --reach-edge: light-dark(#b98a1c, #a88a45);
    --magic: light-dark(#7a3fc0, #c9a2ff);
    --sky: light-dark(#e3ebe6, #101b31);
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    overflow: hidden;
    border: 1px solid var(--rule-strong);
    border-radius: 8px;
    user-select: none;
  }
  .map:has(.surface:focus-visible) {
    outline: 2px solid var(--accent);
  }
  .sky {
    position: relative;
    flex: 1;
    min-height: 0;
    background: var(--sky);
  }
  .backdrop {
    position: absolute;
    inset: 0;
    contain: strict;
  }
  .surface {
    position: absolute;
    inset: 0;
    /* So that a pan lays out nothing but the map. */
    contain: strict;
    outline: none;
  }
  svg {
    display: block;
    width: 100%;
    height: 100%;
    cursor: grab;
    fill: var(--ink-soft);
  }
  svg.aiming {
    cursor: crosshair;
  }
  svg.pointing {
    cursor: pointer;
  }
  svg.draggable {
    cursor: move;
  }
  svg :global(text) {
    stroke: var(--sky);
    stroke-width: 3.5;
    stroke-linejoin: round;
    paint-order: stroke;
    font-size: 11px;
  }
  .markings {
    pointer-events: none;
  }
  .markings :global(polyline) {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .reach {
    fill: var(--reach);
    stroke: var(--reach-edge);
    vector-effect: non-scaling-stroke;
  }
  .reach.edge {
    fill: none;
    stroke: light-dark(#d9a011, #dcb65f);
    stroke-width: 1.5;
    pointer-events: none;
  }
  .tooltip {
    position: absolute;
    bottom: 2rem;
    left: 0.5rem;
    max-width: 80%;
    pointer-events: none;
  }
</style>
