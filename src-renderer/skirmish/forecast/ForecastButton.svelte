<script lang="ts">
  import ChartColumn from '@lucide/svelte/icons/chart-column'
  import type { Fight } from '@shared/board/fight'
  import ForecastDialog from './ForecastDialog.svelte'

  const { fight, disabled }: { fight: Fight; disabled: boolean } = $props()
  let asked = $state.raw<Fight>()
</script>

<button {disabled} onclick={() => (asked = fight)}><ChartColumn />Forecast</button>
{#if asked}<ForecastDialog fight={asked} onclose={() => (asked = undefined)} />{/if}
