<script lang="ts">
  import Wind from '@lucide/svelte/icons/wind'
  import type { Snippet } from 'svelte'
  import Captives from '../campaign/Captives.svelte'
  import { workspace } from '../storage/workspace.svelte'
  import Screen from '../ui/Screen.svelte'
  import { focusFault } from '../ui/faults'
  import { changeDraft, draft, draftTravellers } from './draft.svelte'
  import PlanWithForecast from './PlanWithForecast.svelte'
  import TravellersPicker from './TravellersPicker.svelte'

  const { tools }: { tools: Snippet } = $props()
  const travellers = $derived(draftTravellers())
  let form = $state<ReturnType<typeof PlanWithForecast>>()

  async function depart(): Promise<void> {
    // A box in error has not reached the plan, which still holds its last good value.
    if (focusFault() || !travellers) return
    const { campaign } = await workspace.dispatch({ type: 'voyage.depart', travellers, plan: draft.value.plan })
    changeDraft({ who: 'fleet', fleetId: campaign.voyage?.fleetId })
  }
</script>

<Screen title="Voyage" subtitle="Plan a long flight">
  {#snippet actions()}
    {@render tools()}
    <button class="primary" disabled={!form?.canFly()} onclick={depart}>
      <Wind />{form?.isRash() ? 'Set out anyway' : 'Set out'}
    </button>
  {/snippet}
  <Captives />
  <PlanWithForecast bind:this={form} {travellers} plan={draft.value.plan} onchange={(plan) => changeDraft({ plan })}>
    <TravellersPicker />
  </PlanWithForecast>
</Screen>
