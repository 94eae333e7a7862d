<script lang="ts">
  import { amendsFleet } from '@shared/plan/amendment'
  import { SIDES, type BySide } from '@shared/side'
  import { formatNumber, formatPercent, formatSigned } from '@shared/wording'
  import { battleSetup } from '../battle/battle-setup.svelte'
  import { query } from '../ipc/query.svelte'
  import { workspace } from '../storage/workspace.svelte'
  import Choice from '../ui/Choice.svelte'
  import Jargon from '../ui/Jargon.svelte'
  import Select from '../ui/Select.svelte'
  import BestBuy from './BestBuy.svelte'
  import BudgetField from './BudgetField.svelte'
  import { advisedSide } from './choices'
  import { formatGain } from './figures'
  import { whatIf } from './what-if.svelte'

  const { names }: { names: BySide<string> } = $props()
  const side = $derived(advisedSide.value)
  const advice = query('plan.advise', () => ({ ...whatIf.battle, side }))
  const FORCES = { fleets: 'fleet', armies: 'army', both: 'forces' }
  const kinds = $derived([
    { value: 'fleet', label: `To the ${FORCES[battleSetup.arms[side]]}` },
    { value: 'circumstance', label: 'To the circumstances' },
    { value: 'all', label: 'All' },
  ] as const)
  let kind = $state<(typeof kinds)[number]['value']>('fleet')
  const hasMoney = $derived(workspace.campaign.treasury.isOn)
  const goldLeft = $derived(whatIf.goldLeftTo(side))
  const shown = $derived(
    advice.value?.filter(
      ({ amendment, gold }) =>
        gold <= (goldLeft ?? Infinity) && (kind === 'all' || amendsFleet(amendment) === (kind === 'fleet')),
    ),
  )
  const greatest = $derived(shown?.[0]?.gain || 1)
</script>

<div class="row apart choices">
  <Select
    label="Advice for"
    value={side}
    options={SIDES.map((value) => ({ value, label: names[value] }))}
    onchange={(value) => (advisedSide.value = value)}
  />
  {#if hasMoney}<div class="budget"><BudgetField /></div>{/if}
  <Choice label="Kind of change" value={kind} options={kinds} onchange={(value) => (kind = value)} />
</div>
{#if goldLeft !== undefined}<BestBuy {side} gold={goldLeft} />{/if}
{#if advice.error}
  <p class="problem" role="alert">{advice.error}</p>
{:else if !shown}
  <p class="muted">Trying changes…</p>
{:else if shown.length === 0}
  <p class="muted">
    No single change {kind === 'all' ? '' : 'of this kind'}
    {goldLeft === undefined ? '' : 'within the budget'} betters the chances of {names[side]}.
  </p>
{:else}
  <table class="plain-rows" aria-label="Advice" aria-busy={advice.pending}>
    <thead>
      <tr>
        <th scope="col">Change</th>
        <th scope="col" class="number"><Jargon word="BR" /> lead</th>
        {#if hasMoney}<th scope="col" class="number">Price, gp</th>{/if}
        <th scope="col" class="number gain">Gain</th>
        <th scope="col" class="number">Win chance</th>
        <th scope="col"><span class="visually-hidden">Try</span></th>
      </tr>
    </thead>
    <tbody>
      {#each shown as { label, amendment, causes, leadGain, gain, win, gold }, index (index)}
        <tr>
          <th scope="row" class="name">
            {label}
            {#if amendsFleet(amendment)}<p class="small muted">{causes.join(' · ')}</p>{/if}
          </th>
          <td class="number">{formatSigned(leadGain)}</td>
          {#if hasMoney}<td class="number">{gold > 0 ? formatNumber(gold) : '–'}</td>{/if}
          <td class="number gain" style:--wash="var(--side-{side}-wash)" style:--length="{(100 * gain) / greatest}%">
            <b>{formatGain(gain)}</b>
          </td>
          <td class="number" data-testid="promised">{formatPercent(win)}</td>
          <td class="number">
            <button
              class="small"
              aria-label="Try: {label}"
              onclick={() => advice.pending || whatIf.try(label, [amendment], { side, gold })}
            >
              Try
            </button>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  .choices {
    align-items: end;
  }
  .choices :global([role='radiogroup']) {
    align-self: end;
  }
  .budget {
    width: 8rem;
    margin-right: auto;
  }
  thead th {
    white-space: nowrap;
  }
  td.gain {
    width: 6.5rem;
    background: linear-gradient(var(--wash) 0 0) right / var(--length) 70% no-repeat;
  }
</style>
