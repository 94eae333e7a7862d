<!-- Every counter, with its label and the wounds of the round. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Piece, Pose } from '@shared/skirmish/frame'
  import { itemAt } from '@shared/lists'
  import { directionOf, groundDistance, type Spot } from '@shared/skirmish/geometry'
  import { isWall } from '@shared/skirmish/ground'
  import type { Zone } from '@shared/skirmish/zone'
  import { minBy, uniqBy } from 'es-toolkit'
  import type { Snippet } from 'svelte'
  import type { Camera } from './camera.svelte'
  import { captionsOf, changeOf, nameOfCounter } from './captions'
  import { leaderOf, stampsOf, type PlacedCounter } from './counter-glyphs'
  import Counter from './Counter.svelte'
  import { isCrowd } from './drawing'
  import { labelsOf, LINE_HEIGHT, nudgesOf, radiusOf } from './layout'
  import Painted from './Painted.svelte'
  import type { Disc } from './spread'
  import { outlineOf } from './zone-outline'

  interface Props {
    pieces: readonly Piece[]
    poses: readonly Pose[]
    progress: number
    camera: Camera
    /** The id of the flyer that the goal is about. */
    subject: number | undefined
    aliases: ReadonlyMap<number, string> | undefined
    selected: readonly number[]
    /** The areas on the map, which labels keep off. */
    zones: readonly Zone[]
    caught: readonly number[]
    target: number | undefined
    hidden: ReadonlySet<number> | undefined
    /** Drawn over the counters, and under their labels. It is told by how many pixels each stands aside, and their radii. */
    children: Snippet<[nudgeOf: (id: number) => Spot, radii: readonly number[]]>
  }
  const {
    pieces,
    poses,
    progress,
    camera,
    subject,
    aliases,
    selected,
    zones,
    caught,
    target,
    hidden,
    children,
  }: Props = $props()

  const LAYOUTS_PER_DOUBLING = 6
  const MOST_LABELLED = 300
  const SMALLEST_LABELLED = 9
  const MOST_KEY_CARRIERS = 4
  const LEAST_KEY_RADIUS = 12
  /** A shallow map has smaller counters, or a knot of them would spill over its edges. */
  const RADII_IN_HEIGHT = 20
  /** In pixels: a dart is too small to hit exactly. */
  const LEAST_PICKING_RADIUS = 6

  const scale = $derived(camera.scale)
  const crowded = $derived(isCrowd({ pieces }))
  /** Those that must be found in any crowd: the goal's subject, and the few that carry characters. */
  const keyIds = $derived.by(() => {
    const carriers = pieces.filter(({ riders, vacated }) => riders > 0 && !vacated).map(({ id }) => id)
    return [subject, ...(carriers.length <= MOST_KEY_CARRIERS ? carriers : [])]
  })

  // Laying out is too slow for every frame of a zoom, so it goes in steps.
  const roughScale = $derived(2 ** (Math.floor(Math.log2(scale) * LAYOUTS_PER_DOUBLING) / LAYOUTS_PER_DOUBLING))
  const largestRadius = $derived(Math.max(LEAST_KEY_RADIUS, camera.height / RADII_IN_HEIGHT))
  const flyers = $derived(pieces.filter(({ ground }) => !ground).length)
  const radii = $derived(
    pieces.map((piece) =>
      piece.vacated
        ? 0
        : Math.max(
            Math.min(largestRadius, radiusOf(piece, flyers, roughScale)),
            keyIds.includes(piece.id) ? LEAST_KEY_RADIUS : 0,
          ),
    ),
  )
  const discOf = ({ x, y }: Spot, id: number): Disc => ({
    x: x * roughScale,
    y: y * roughScale,
    radius: itemAt(radii, id),
    isFixed: itemAt(pieces, id).ground !== undefined,
  })
  const nudges = $derived(nudgesOf(pieces.map(discOf)))
  const earlierNudges = $derived(nudgesOf(pieces.map(({ was, id }) => discOf(was, id))))

  const nudgesNow = $derived.by(() => {
    const [flown, later] = [progress, nudges]
    if (flown === 1) return later
    return earlierNudges.map((from, id) => {
      const to = itemAt(later, id)
      return { x: from.x + (to.x - from.x) * flown, y: from.y + (to.y - from.y) * flown }
    })
  })
  const nudgeOf = (id: number): Spot => itemAt(nudgesNow, id)

  const labels = $derived(
    pieces.length > MOST_LABELLED
      ? []
      : labelsOf(
          pieces.map((piece) => {
            const [{ x, y, radius }, nudge] = [discOf(piece, piece.id), itemAt(nudges, piece.id)]
            const behind = directionOf(piece.heading).x > 0 ? 'left' : 'right'
            const prefers = piece.silhouette === 'ship' || pieces.length <= 3 ? 'below' : behind
            return {
              x: x + nudge.x,
              y: y + nudge.y,
              radius,
              prefers,
              isKey: keyIds.includes(piece.id),
              // A crowd's labels are too many to lay out again at every frame of a pan.
              view: crowded
                ? undefined
                : { ...camera.view, left: x - piece.x * scale - camera.left, top: y - piece.y * scale - camera.top },
              captions: radius < SMALLEST_LABELLED ? [] : captionsOf(piece, aliases?.get(piece.id)),
            }
          }),
          zones.map((zone) => outlineOf(zone, ({ x, y }) => ({ x: x * roughScale, y: y * roughScale }))),
        ),
  )
  const layerOf = ({ z, ground }: Piece): number => (ground ? -1 - Number(isWall(ground)) : z)
  const lowestFirst = $derived(
    pieces.filter(({ vacated }) => !vacated).sort((one, other) => layerOf(one) - layerOf(other)),
  )

  const counters = $derived.by(() => {
    const [chosen, aimedAt] = [new Set(selected), new Set([target, ...caught])]
    // Read once, and not for each of thousands at every frame.
    const now = { poses, nudges: nudgesNow, radii, scale, hidden }
    return lowestFirst.map((piece): PlacedCounter => {
      const { id } = piece
      const [pose, nudge] = [itemAt(now.poses, id), itemAt(now.nudges, id)]
      return {
        piece,
        pose,
        nudge,
        x: pose.x * now.scale + nudge.x,
        y: pose.y * now.scale + nudge.y,
        radius: itemAt(now.radii, id),
        selected: chosen.has(id),
        targeted: aimedAt.has(id),
        hidden: now.hidden?.has(id) ?? false,
      }
    })
  })
  const asElements = $derived(crowded ? counters.filter(({ piece }) => piece.ground) : counters)
  const painted = $derived(crowded ? counters.filter(({ piece }) => !piece.ground) : [])
  const drawing = $derived([...painted.flatMap(leaderOf), ...painted.flatMap(stampsOf)])
  const names = $derived(
    crowded
      ? pieces.flatMap((piece) =>
          piece.vacated || piece.ground ? [] : nameOfCounter(piece, hidden?.has(piece.id) ?? false),
        )
      : [],
  )

  /** Those with a label or a wound to show. Of several on one spot, only the topmost's could be read. */
  const worded = $derived.by(() => {
    if (progress < 1) return []
    const isWorded = ({ piece: { id, hp, was }, radius }: PlacedCounter): boolean =>
      labels[id] !== undefined || (hp !== was.hp && radius >= SMALLEST_LABELLED)
    return uniqBy(counters.filter(isWorded).reverse(), ({ x, y }) => `${x},${y}`).reverse()
  })

  /** The painted flyer at a spot in feet: the topmost that covers it, or else the nearest within easy reach. */
  export function paintedAt({ x, y }: Spot): Piece | undefined {
    const awayOf = (counter: PlacedCounter): number => groundDistance(counter, { x: x * scale, y: y * scale })
    const covering = painted.findLast((counter) => awayOf(counter) <= counter.radius)
    return (
      covering ??
      minBy(
        painted.filter((counter) => awayOf(counter) <= LEAST_PICKING_RADIUS),
        awayOf,
      )
    )?.piece
  }
</script>

{#each asElements as counter (counter.piece.id)}<Counter {counter} {scale} />{/each}
{#if crowded}
  <Painted {drawing} {names} view={camera.view} />
{/if}
{@render children(nudgeOf, radii)}

{#each worded as { piece, x, y, radius } (piece.id)}
  {const label = $derived(labels[piece.id])}
  <g class="words" transform="translate({x},{y})">
    {#if label}
      {#if label.leader}
        {const share = $derived(radius / Math.hypot(label.leader.x, label.leader.y))}
        <line x1={label.leader.x * share} y1={label.leader.y * share} x2={label.leader.x} y2={label.leader.y} />
      {/if}
      {#each label.lines as { text, kind, change }, index (index)}
        <text class={kind} x={label.x} y={label.y + 10 + index * LINE_HEIGHT} text-anchor={label.anchor}>
          {text}
          {#if change}<tspan class={['change', { gain: piece.hp > piece.was.hp }]}>{change}</tspan>{/if}
        </text>
      {/each}
    {:else}
      <text x={radius * 0.45} y={-radius * 0.7}><tspan class="change">{changeOf(piece)}</tspan></text>
    {/if}
  </g>
{/each}

<style>
  .words {
    pointer-events: none;
  }
  line {
    stroke: var(--ink-soft);
  }
  .name {
    fill: var(--ink);
    font-weight: 600;
  }
  .effects {
    fill: var(--magic);
    font-style: italic;
  }
  .change {
    fill: var(--danger);
    font-size: 13px;
    font-weight: 800;
  }
  .gain {
    fill: var(--good);
  }
</style>
