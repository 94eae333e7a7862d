<script lang="ts">
  import { amendsFleet } from '@shared/plan/amendment'
  import { SIDES, type BySide } from '@shared/side'
  import { formatPercent, formatSigned } from '@shared/wording'
  import { query } from '../ipc/query.svelte'
  import Choice from '../ui/Choice.svelte'
  import Jargon from '../ui/Jargon.svelte'
  import Select from '../ui/Select.svelte'
  import { advisedSide } from './choices'
  import { formatGain } from './figures'
  import { whatIf } from './what-if.svelte'

  const { names }: { names: BySide<string> } = $props()
  const side = $derived(advisedSide.value)
  const advice = query('plan.advise', () => ({ ...whatIf.battle, side }))
  const KINDS = [
    { value: 'fleet', label: 'To the fleet' },
    { value: 'circumstance', label: 'To the circumstances' },
    { value: 'all', label: 'All' },
  ] as const
  let kind = $state<(typeof KINDS)[number]['value']>('fleet')
  const shown = $derived(
    advice.value?.filter(({ amendment }) => kind === 'all' || amendsFleet(amendment) === (kind === 'fleet')),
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
  <Choice label="Kind of change" value={kind} options={KINDS} onchange={(value) => (kind = value)} />
</div>
{#if advice.error}
  <p class="problem" role="alert">{advice.error}</p>
{:else if !shown}
  <p class="muted">Trying changes…</p>
{:else if shown.length === 0}
  <p class="muted">No single change {kind === 'all' ? '' : 'of this kind'} betters the chances of {names[side]}.</p>
{:else}
  <table aria-label="Advice" aria-busy={advice.pending}>
    <thead>
      <tr>
        <th scope="col">Change</th>
        <th scope="col" class="number"><Jargon word="BR" /> lead</th>
        <th scope="col" class="number gain">Gain</th>
        <th scope="col" class="number">Win chance</th>
        <th scope="col"><span class="visually-hidden">Try</span></th>
      </tr>
    </thead>
    <tbody>
      {#each shown as { label, amendment, causes, leadGain, gain, win }, index (index)}
        <tr>
          <th scope="row" class="name">
            {label}
            {#if amendsFleet(amendment)}<p class="small muted">{causes.join(' · ')}</p>{/if}
          </th>
          <td class="number">{formatSigned(leadGain)}</td>
          <td class="number gain" style:--wash="var(--side-{side}-wash)" style:--length="{(100 * gain) / greatest}%">
            <b>{formatGain(gain)}</b>
          </td>
          <td class="number" data-testid="promised">{formatPercent(win)}</td>
          <td class="number">
            <button
              class="small"
              aria-label="Try: {label}"
              onclick={() => advice.pending || whatIf.try(label, amendment)}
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
  thead th {
    white-space: nowrap;
  }
  tbody th {
    font-weight: 400;
  }
  td.gain {
    width: 6.5rem;
    background: linear-gradient(var(--wash) 0 0) right / var(--length) 70% no-repeat;
  }
</style>
