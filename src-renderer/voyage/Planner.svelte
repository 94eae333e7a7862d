<!-- A voyage of a typed distance, before it sets out. -->
<script lang="ts">
  import Wind from '@lucide/svelte/icons/wind'
  import { workspace } from '../storage/workspace.svelte'
  import { focusFault } from '../ui/faults'
  import { draftLens, newcomers } from './draft'
  import PlanWithForecast from './PlanWithForecast.svelte'

  /** With no `fleetId`, it is the party's or the lone flyer's. */
  const { fleetId, ondepart }: { fleetId?: string; ondepart: (fleetId: string | undefined) => void } = $props()
  const travellers = $derived(fleetId === undefined ? newcomers() : { fleetId })
  const plan = $derived(draftLens().at('plan'))
  let form = $state<ReturnType<typeof PlanWithForecast>>()

  async function depart(): Promise<void> {
    const shown = travellers
    // A box in error has not reached the plan, which still holds its last good value.
    if (focusFault() || !shown) return
    const { campaign } = await workspace.dispatch(({ voyageDraft }) => ({
      type: 'voyage.depart',
      // The last change to the draft may not have been stored when the button was pressed.
      travellers: 'units' in shown ? (newcomers() ?? shown) : shown,
      plan: voyageDraft.plan,
    }))
    ondepart(campaign.voyageDraft.fleetId)
  }
</script>

<div class="row apart">
  <h2>Plan a voyage</h2>
  <button class="primary" disabled={!form?.canFly()} onclick={depart}>
    <Wind />{form?.isRash() ? 'Set out anyway' : 'Set out'}
  </button>
</div>
<PlanWithForecast bind:this={form} {travellers} plan={plan.value} onchange={plan.update} />
