<!-- Picks some of an army's people. `counts` follows the companies, and the groups of each. -->
<script lang="ts">
  import { bodiesOf, fitIn } from '@shared/army/company'
  import type { Unit } from '@shared/fleet/unit'
  import { itemAt } from '@shared/lists'
  import { formatNumber } from '@shared/wording'
  import Checkbox from '../../ui/Checkbox.svelte'
  import Field from '../../ui/Field.svelte'
  import { optional, wholeNumber } from '../../ui/readers'
  import Pager, { pageOf } from '../Pager.svelte'

  let { companies, counts = $bindable() }: { companies: readonly Unit[]; counts: number[][] } = $props()
  let page = $state(0)
</script>

<table>
  <thead><tr><th>Troops</th><th class="number">Staying</th><th class="count-box">Leaving</th></tr></thead>
  {#each pageOf(companies, page) as { item: company, index: row } (row)}
    {const fit = $derived(bodiesOf(company).map(fitIn))}
    {const picks = $derived(counts[row] ?? [])}
    {#if fit.some(Boolean)}
      <tbody>
        <tr>
          <th scope="rowgroup" colspan="3">
            <Checkbox
              label="All of {company.name}"
              checked={fit.every((heads, column) => heads === picks[column])}
              onchange={(isOn) => (counts = counts.with(row, isOn ? fit : fit.map(() => 0)))}
            />
          </th>
        </tr>
        {#each company.aboard as { name }, column (column)}
          {const [heads, picked] = $derived([itemAt(fit, column), picks[column] ?? 0])}
          <tr>
            <td class="name group">{name}</td>
            <td class="number">{formatNumber(heads - picked)}</td>
            <td>
              <Field
                label="{name} of {company.name} leaving"
                hideLabel
                placeholder="0"
                value={picked || undefined}
                read={optional(wholeNumber(0, heads))}
                onchange={(typed = 0) => (counts = counts.with(row, picks.with(column, typed)))}
              />
            </td>
          </tr>
        {/each}
      </tbody>
    {/if}
  {/each}
</table>
<Pager length={companies.length} bind:page />

<style>
  .group {
    padding-left: 1.9rem;
  }
</style>
