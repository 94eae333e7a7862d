<script lang="ts">
  import type { CampaignFleet } from '@shared/campaign/campaign-fleet'
  import { workspace } from '../storage/workspace.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Select from '../ui/Select.svelte'
  import { optionsById } from '../ui/options'

  const { fleet, onclose }: { fleet: CampaignFleet; onclose: () => void } = $props()

  const others = $derived(optionsById(workspace.campaign.fleets.filter(({ id }) => id !== fleet.id)))
  let joiningId = $derived(others[0]?.value ?? '')
  const merge = (): unknown => workspace.dispatch({ type: 'fleet.merge', fleetId: fleet.id, joiningId })
</script>

<Dialog title="Merge into {fleet.name}" submitLabel="Merge" onsubmit={merge} {onclose}>
  <Select label="Fleet that joins" value={joiningId} options={others} onchange={(id) => (joiningId = id)} />
  <p class="muted">
    Its units come under the commands of {fleet.name}, and those of one design become one unit. The merged fleet is as
    fatigued as the worse of the two.
  </p>
</Dialog>
