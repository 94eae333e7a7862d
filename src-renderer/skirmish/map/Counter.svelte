<!-- One counter as an element, which can be clicked and has a name. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { isWall } from '@shared/skirmish/ground'
  import { nameOfCounter } from './captions'
  import { isDown, isGone, leaderOf, stampsOf, type PlacedCounter } from './counter-glyphs'
  import Drawn from './Drawn.svelte'
  import Wall from './Wall.svelte'

  const { counter, scale }: { counter: PlacedCounter; scale: number } = $props()
  const { piece, pose, x, y, hidden } = $derived(counter)
  // About its own centre, so that a move changes one attribute.
  const centred = $derived({ ...counter, x: 0, y: 0 })
</script>

<g transform="translate({x},{y})">
  <Drawn drawing={leaderOf(centred)} />
  <g data-flyer={piece.id} role="img" aria-label={nameOfCounter(piece, hidden)}>
    {#if piece.ground && isWall(piece.ground)}
      <g opacity={isGone(pose) ? 0.6 : 1}>
        <Wall kind={piece.ground} side={piece.side} heading={pose.heading} {scale} isBreached={isDown(pose)} />
      </g>
    {/if}
    <Drawn drawing={stampsOf(centred)} />
  </g>
</g>
