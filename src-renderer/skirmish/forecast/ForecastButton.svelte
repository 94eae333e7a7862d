<script lang="ts">
  import ChartColumn from '@lucide/svelte/icons/chart-column'
  import type { Scene } from '@shared/skirmish/frame'
  import { query } from '../../ipc/query.svelte'
  import ForecastDialog from './ForecastDialog.svelte'

  const { scene, disabled }: { scene: Scene | undefined; disabled: boolean } = $props()
  let asked = $state.raw<Scene>()

  // While the button can be pressed, threads are kept ready for it. Playing on stops that, and frees the cores.
  query('skirmish.rehearse', () => (scene && !disabled ? { handle: scene.handle } : undefined))
</script>

<button {disabled} onclick={() => (asked = scene)}><ChartColumn />Forecast</button>
{#if asked}<ForecastDialog scene={asked} onclose={() => (asked = undefined)} />{/if}
