<!-- Picks some of a fleet's vessels. `counts` follows the units, and `vesselsOf` each. -->
<script lang="ts">
  import { describeVessel } from '@shared/fleet/describe'
  import type { Unit } from '@shared/fleet/unit'
  import { vesselsOf } from '@shared/fleet/vessels'
  import { itemAt } from '@shared/lists'
  import { capitalise, formatNumber } from '@shared/wording'
  import Field from '../ui/Field.svelte'
  import { optional, wholeNumber } from '../ui/readers'
  import Pager, { pageOf } from './Pager.svelte'

  interface Props {
    units: readonly Unit[]
    /** What those picked are, such as "leaving". */
    verb: string
    counts: number[][]
  }
  let { units, verb, counts = $bindable() }: Props = $props()

  const lines = $derived(
    units.flatMap((unit, row) => vesselsOf(unit).map((vessel, column) => ({ unit, vessel, row, column }))),
  )
  let page = $state(0)
</script>

<table>
  <thead><tr><th>Unit</th><th class="number">Staying</th><th class="count-box">{capitalise(verb)}</th></tr></thead>
  <tbody>
    {#each pageOf(lines, page) as { item: { unit, vessel, row, column }, index } (index)}
      {const label = $derived(vessel.name ? `${vessel.name} (${unit.name})` : unit.name)}
      {const picked = $derived(counts[row]?.[column] ?? 0)}
      <tr>
        <td class="name">
          {label}
          <p class="muted small">{describeVessel(unit, vessel)}</p>
        </td>
        <td class="number">{formatNumber(vessel.count - picked)}</td>
        <td>
          <Field
            label="{label} {verb}"
            hideLabel
            placeholder="0"
            value={picked || undefined}
            read={optional(wholeNumber(0, vessel.count))}
            onchange={(typed = 0) => (counts = counts.with(row, itemAt(counts, row).with(column, typed)))}
          />
        </td>
      </tr>
    {/each}
  </tbody>
</table>
<Pager length={lines.length} bind:page />
