<script lang="ts">
  import type { Voyage } from '@shared/voyage/voyage'
  import { workspace } from '../storage/workspace.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import PlanWithForecast from '../voyage/PlanWithForecast.svelte'
  import MarchPlan from './armies/MarchPlan.svelte'

  interface Props {
    forceId: string
    voyage: Voyage
    marches: boolean
    onclose: () => void
  }
  const { forceId, voyage, marches, onclose }: Props = $props()
  const onMap = $derived(voyage.course !== undefined)
  let plan = $derived(voyage.plan)
</script>

<Dialog
  title="Orders for the rest of the {marches ? 'march' : 'voyage'}"
  wide
  unsaved={plan !== voyage.plan}
  submitLabel="Change orders"
  onsubmit={() => workspace.dispatch({ type: 'voyage.amend', fleetId: forceId, plan })}
  {onclose}
>
  {#if marches}
    <MarchPlan armyId={forceId} {onMap} bind:plan />
  {:else}
    <PlanWithForecast {onMap} travellers={{ fleetId: forceId }} {plan} onchange={(change) => (plan = change(plan))} />
  {/if}
</Dialog>
