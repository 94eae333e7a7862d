<svelte:options namespace="svg" />

<script lang="ts">
  import type { Camera } from './camera.svelte'
  import { isCrowd } from './drawing'
  import Drawn from './Drawn.svelte'
  import type { RoundInMotion } from './motion'
  import Painted from './Painted.svelte'
  import { tracesOf } from './traces'

  const { frame, paths, progress, camera }: RoundInMotion & { camera: Camera } = $props()
  const drawing = $derived(tracesOf({ frame, paths, progress }, camera.scale))
</script>

{#if isCrowd(frame)}<Painted {drawing} view={camera.view} />{:else}<Drawn {drawing} />{/if}
