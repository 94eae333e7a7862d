<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass'
  import AdvanceTimeDialog from './AdvanceTimeDialog.svelte'

  let isOpen = $state(false)
</script>

<button onclick={() => (isOpen = true)}><Hourglass />Advance time…</button>
{#if isOpen}<AdvanceTimeDialog onclose={() => (isOpen = false)} />{/if}
