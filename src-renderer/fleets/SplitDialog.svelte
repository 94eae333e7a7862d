<script lang="ts">
  import type { CampaignFleet } from '@shared/campaign/campaign-fleet'
  import { READ } from '@shared/fleet/figures'
  import { vesselsOf } from '@shared/fleet/vessels'
  import Dialog from '../ui/Dialog.svelte'
  import Field from '../ui/Field.svelte'
  import { createFleet } from './selection.svelte'
  import VesselCounts from './VesselCounts.svelte'

  const { fleet, onclose }: { fleet: CampaignFleet; onclose: () => void } = $props()

  let name = $derived(`${fleet.name.slice(0, 180)} detachment`)
  let departures = $derived(fleet.units.map((unit) => vesselsOf(unit).map(() => 0)))

  const split = (): Promise<void> => createFleet({ type: 'fleet.split', fleetId: fleet.id, name, departures })
</script>

<Dialog title="Split {fleet.name}" submitLabel="Split" onsubmit={split} {onclose}>
  <Field label="Name of the new fleet" value={name} read={READ.name} onchange={(typed) => (name = typed)} />
  <VesselCounts units={fleet.units} verb="leaving" bind:counts={departures} />
  <p class="muted">The new fleet starts with the same commands, home port and fatigue.</p>
</Dialog>
