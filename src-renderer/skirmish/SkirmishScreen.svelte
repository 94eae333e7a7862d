<script lang="ts">
  import { workspace } from '../storage/workspace.svelte'
  import FightView from './fight/FightView.svelte'
  import SetupView from './setup/SetupView.svelte'

  const skirmish = $derived(workspace.campaign.skirmish)
</script>

{#if skirmish && skirmish.stage !== 'setting-up'}<FightView {skirmish} />{:else}<SetupView />{/if}
