<script lang="ts">
  import type { CampaignFleet } from '@shared/campaign/campaign-fleet'
  import { describeVessel } from '@shared/fleet/describe'
  import { READ } from '@shared/fleet/figures'
  import { vesselsOf } from '@shared/fleet/vessels'
  import { formatNumber } from '@shared/wording'
  import Dialog from '../ui/Dialog.svelte'
  import Field from '../ui/Field.svelte'
  import { optional, wholeNumber } from '../ui/readers'
  import Pager, { pageOf } from './Pager.svelte'
  import { createFleet } from './selection.svelte'

  const { fleet, onclose }: { fleet: CampaignFleet; onclose: () => void } = $props()

  const linesByUnit = $derived(
    fleet.units.map((unit) =>
      vesselsOf(unit).map((vessel, index) => ({
        key: `${unit.id}/${index}`,
        label: vessel.name ? `${vessel.name} (${unit.name})` : unit.name,
        state: describeVessel(unit, vessel),
        count: vessel.count,
      })),
    ),
  )
  const lines = $derived(linesByUnit.flat())
  let name = $derived(`${fleet.name.slice(0, 180)} detachment`)
  let page = $state(0)
  const leaving = $state<Record<string, number | undefined>>({})

  function split(): Promise<void> {
    const departures = linesByUnit.map((vessels) => vessels.map(({ key }) => leaving[key] ?? 0))
    return createFleet({ type: 'fleet.split', fleetId: fleet.id, name, departures })
  }
</script>

<Dialog title="Split {fleet.name}" submitLabel="Split" onsubmit={split} {onclose}>
  <Field label="Name of the new fleet" value={name} read={READ.name} onchange={(typed) => (name = typed)} />
  <table>
    <thead><tr><th>Unit</th><th class="number">Stay</th><th class="leaving">Leave</th></tr></thead>
    <tbody>
      {#each pageOf(lines, page) as { item: { key, label, state, count } } (key)}
        <tr>
          <td class="name">
            {label}
            <p class="muted small">{state}</p>
          </td>
          <td class="number">{formatNumber(count - (leaving[key] ?? 0))}</td>
          <td>
            <Field
              label="{label} leaving"
              hideLabel
              placeholder="0"
              value={leaving[key]}
              read={optional(wholeNumber(0, count))}
              onchange={(typed) => (leaving[key] = typed)}
            />
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  <Pager length={lines.length} bind:page />
  <p class="muted">The new fleet starts with the same commands, home port and fatigue.</p>
</Dialog>

<style>
  .leaving {
    width: 7rem;
  }
</style>
