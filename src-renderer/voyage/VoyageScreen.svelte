<script lang="ts">
  import AdvanceTime from '../campaign/AdvanceTime.svelte'
  import { workspace } from '../storage/workspace.svelte'
  import { draft } from './draft.svelte'
  import Planner from './Planner.svelte'
  import TablesDialog from './TablesDialog.svelte'
  import UnderWay from './UnderWay.svelte'

  const { voyage } = $derived(workspace.campaign)
  let isEditingTables = $state(false)
</script>

{#snippet tools()}
  <AdvanceTime />
  <button onclick={() => (isEditingTables = true)}>Encounter tables…</button>
{/snippet}

{#if voyage}<UnderWay {voyage} {tools} />{:else}<Planner {tools} />{/if}
{#if isEditingTables}
  <TablesDialog firstId={(voyage ?? draft.value).plan.encounterSet} onclose={() => (isEditingTables = false)} />
{/if}
