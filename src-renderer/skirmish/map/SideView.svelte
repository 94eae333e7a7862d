<!-- The fight from the south, lined up under the map. -->
<script lang="ts">
  import type { MapFrame, Pose } from '@shared/skirmish/frame'
  import { itemAt } from '@shared/lists'
  import type { Point, Spot } from '@shared/skirmish/geometry'
  import { formatNumber } from '@shared/wording'
  import { extent, scaleLinear } from 'd3'
  import Aim from './Aim.svelte'
  import type { AimMark } from './aim-mark'
  import type { Camera } from './camera.svelte'
  import { isCrowd, type Stamp } from './drawing'
  import Drawn from './Drawn.svelte'
  import { slidesOf } from './layout'
  import { markerGlyph, MARKER_ZOOM } from './marker-glyphs'
  import Painted from './Painted.svelte'
  import type { PlottedOrder } from './plan'
  import Skyline from './Skyline.svelte'
  import { strikesOf } from './traces'
  import Zones from './Zones.svelte'

  interface Props {
    frame: MapFrame
    paths: ReadonlyMap<number, readonly Point[]>
    progress: number
    aimed: AimMark | undefined
    poses: readonly Pose[]
    plans: readonly PlottedOrder[]
    selected: readonly number[]
    camera: Camera
    /** The heights that the selected flyer can reach. */
    heights?: { lowest: number; highest: number }
    onheight?: (feet: number) => unknown
  }
  const { frame, paths, progress, aimed, poses, plans, selected, camera, heights, onheight }: Props = $props()
  const { pieces } = $derived(frame)

  const MARGIN = { feet: 150, pixels: 9 } as const
  /** In half sides: a diamond's width, and a little air. */
  const MARKER_GAP = 2.9
  let height = $state(0)
  const upright = $derived.by(() => {
    const struck = new Set(frame.strikes.flatMap(({ from, to }) => [from, to]))
    const inPlay = pieces.filter(({ id, targetable, hp, was }) => targetable || was.hp > hp || struck.has(id))
    const levels = [
      ...inPlay.flatMap(({ z, was }) => [z, was.z]),
      ...frame.areas.map(({ zone }) => zone.origin.z),
      ...(aimed?.zone ? [aimed.zone.origin.z] : []),
      ...(heights ? [heights.lowest, heights.highest] : []),
    ]
    const [lowest = 0, highest = 0] = extent(levels)
    return scaleLinear(
      [Math.max(0, lowest - MARGIN.feet), highest + MARGIN.feet],
      [height - MARGIN.pixels, MARGIN.pixels],
    )
  })
  const lead = $derived(pieces[selected[0] ?? -1])
  const crowded = $derived(isCrowd(frame))
  const size = $derived(crowded ? 2.5 : 5)
  const project = ({ x, z }: Point): Spot => ({ x: x * camera.scale, y: upright(z) })
  const placeOf = ({ x, z }: Point): string => `${x * camera.scale},${upright(z)}`

  const shown = $derived(pieces.filter(({ vacated, ground }) => !vacated && !ground))
  const markers = $derived.by(() => {
    const [{ scale }, heightOf, all, half] = [camera, upright, poses, size]
    const spots = shown.map(({ id }) => ({ x: itemAt(all, id).x * scale, y: heightOf(itemAt(all, id).z) }))
    const slides = crowded ? [] : slidesOf(spots, size * MARKER_GAP)
    const [chosen, caught] = [new Set(selected), new Set(aimed?.isHostile ? aimed.caught : [])]
    return shown.map((piece, index): Stamp => {
      const { x, y } = itemAt(spots, index)
      const marking = chosen.has(piece.id) ? 'selected' : caught.has(piece.id) ? 'caught' : 'plain'
      return { x: x + (slides[index] ?? 0), y, glyph: markerGlyph(piece, half, marking), zoom: MARKER_ZOOM }
    })
  })

  function choose({ clientY, currentTarget }: MouseEvent & { currentTarget: Element }): void {
    onheight?.(Math.max(0, Math.round(upright.invert(clientY - currentTarget.getBoundingClientRect().y) / 10) * 10))
  }
</script>

<div bind:clientHeight={height}>
  <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (the panel sets heights by keyboard) -->
  <svg role="img" aria-label="Side view of altitudes" class={{ choosing: onheight }} onclick={choose}>
    <rect class="ground" y={upright(0)} width="100%" height={MARGIN.pixels} />
    {#each upright.ticks(3) as feet (feet)}
      <line x1="52" x2="100%" y1={upright(feet)} y2={upright(feet)} />
    {/each}
    <g transform="translate({camera.left})">
      {#if heights && lead}
        {const top = $derived(upright(heights.highest))}
        <rect
          class="reach"
          x={lead.x * camera.scale - 22}
          y={top}
          width="44"
          height={Math.max(0, upright(heights.lowest) - top)}
          rx="4"
        />
      {/if}
      <Zones {frame} {progress} {project} />
      {#if aimed}<Aim mark={aimed} {poses} {project} />{/if}
      {#if !crowded}<Drawn drawing={strikesOf({ frame, paths, progress }, project)} />{/if}
      {#each plans as { piece, preview }, index (index)}
        <polyline class={piece.side} points={preview.path.map(placeOf).join(' ')} />
      {/each}
      <Skyline {pieces} {poses} {selected} scale={camera.scale} ground={upright(0)} />
      {#if crowded}
        <Painted drawing={markers} view={{ ...camera.view, top: 0, height }} />
      {:else}
        <Drawn drawing={markers} />
      {/if}
    </g>
    {#each upright.ticks(3) as feet (feet)}
      <text x="46" y={upright(feet) + 3} text-anchor="end">{formatNumber(feet)} ft</text>
    {/each}
  </svg>
</div>

<style>
  div {
    position: relative;
    flex: none;
    height: var(--side-view-height, clamp(5.5rem, 14vh, 10rem));
    border-top: 1px solid var(--rule-strong);
    background: linear-gradient(light-dark(#d9e6ea, #0b1428), var(--surface));
  }
  svg {
    position: absolute;
    contain: strict;
    width: 100%;
    height: 100%;
  }
  .choosing {
    cursor: ns-resize;
  }
  .reach {
    fill: var(--reach);
    stroke: var(--reach-edge);
  }
  .ground {
    fill: light-dark(#b5b98a, #33452f);
  }
  line {
    stroke: var(--rule-strong);
    opacity: 0.3;
  }
  text {
    fill: var(--ink-soft);
    stroke: var(--sky);
    stroke-width: 3;
    stroke-linejoin: round;
    paint-order: stroke;
    font-size: 10px;
  }
  .a {
    color: var(--side-a);
  }
  .b {
    color: var(--side-b);
  }
  polyline {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.5;
  }
</style>
