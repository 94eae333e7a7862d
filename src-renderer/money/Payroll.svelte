<script lang="ts">
  import type { PayrollLine } from '@shared/money/accounts'
  import { GRADES, nameOfGrade } from '@shared/money/rates'
  import { formatNumber } from '@shared/wording'
  import Pager, { pageOf } from '../fleets/Pager.svelte'
  import { workspace } from '../storage/workspace.svelte'
  import Select from '../ui/Select.svelte'

  const { lines }: { lines: readonly PayrollLine[] } = $props()
  const OPTIONS = GRADES.map((value) => ({ value, label: nameOfGrade(value) }))
  let page = $state(0)
</script>

<table class="plain-rows" aria-label="Payroll">
  <thead>
    <tr>
      <th scope="col">Group</th>
      <th scope="col" class="number">Heads</th>
      <th scope="col">Paid as</th>
      <th scope="col" class="number">Gold a month</th>
    </tr>
  </thead>
  <tbody>
    {#each pageOf(lines, page) as { item: { name, heads, grade, matched, gold } } (`${matched}/${name}`)}
      <tr>
        <th scope="row" class="name">{name}</th>
        <td class="number">{formatNumber(heads)}</td>
        <td class="grade">
          <Select
            label="Grade of {name}"
            hideLabel
            value={grade}
            options={OPTIONS}
            onchange={(chosen) =>
              workspace.dispatch({ type: 'money.setGrade', name, grade: chosen === matched ? null : chosen })}
          />
        </td>
        <td class="number">{formatNumber(gold)}</td>
      </tr>
    {/each}
  </tbody>
</table>
<Pager length={lines.length} bind:page />
<p class="small muted">A grade that you choose holds for every group of that name, in any force.</p>

<style>
  .grade {
    width: 12rem;
  }
</style>
