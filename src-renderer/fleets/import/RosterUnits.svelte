<script lang="ts">
  import { describeComplement, describeDesign } from '@shared/fleet/describe'
  import type { RosterUnit } from '@shared/roster/preview'
  import { formatNumber } from '@shared/wording'
  import Pager, { pageOf } from '../Pager.svelte'

  const { units }: { units: readonly RosterUnit[] } = $props()
  let page = $state(0)
</script>

{#if units.length > 0}
  <table aria-label="Units read">
    <thead>
      <tr><th class="number">Row</th><th class="number">Count</th><th>Unit</th><th>Read as</th><th>Filled in</th></tr>
    </thead>
    <tbody>
      {#each pageOf(units, page) as { item: { row, unit, borrowed, defaulted } } (row)}
        <tr>
          <td class="number muted">{row}</td>
          <td class="number">{formatNumber(unit.count)}</td>
          <th scope="row" class="name">{unit.name}</th>
          <td class="small">
            {describeDesign(unit)}{#if unit.aboard.length > 0}<p class="muted">{describeComplement(unit)}</p>{/if}
          </td>
          <td class="muted small">
            {#if borrowed}<p>From {borrowed.from}: {borrowed.columns.join(', ')}</p>{/if}
            {#if defaulted.length > 0}<p>By default: {defaulted.join(', ')}</p>{/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  <Pager length={units.length} bind:page />
{/if}

<style>
  tbody th {
    min-width: 10rem;
  }
  tbody tr {
    vertical-align: baseline;
  }
</style>
