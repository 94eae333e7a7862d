<script lang="ts">
  import { formatOdds } from '@shared/battle/odds'
  import type { PairingPreview } from '@shared/battle/setup'
  import { outcomeChart } from '@shared/charts/plan-charts'
  import { itemAt } from '@shared/lists'
  import { bySide, SIDES } from '@shared/side'
  import { capitalise, formatNumber } from '@shared/wording'
  import ChartView from '../ui/ChartView.svelte'
  import Select from '../ui/Select.svelte'
  import { formatMean } from './figures'
  import SideFigures from './SideFigures.svelte'

  const { pairings }: { pairings: readonly PairingPreview[] } = $props()
  let chosen = $state(0)
  const place = $derived(chosen < pairings.length ? chosen : 0)
  const pairing = $derived(itemAt(pairings, place))
  const { odds } = $derived(pairing)
  const names = $derived(bySide((side) => pairing[side].name))
</script>

{#if pairings.length > 1}
  <Select
    label="Pairing"
    value={place}
    options={pairings.map(({ a, b }, value) => ({ value, label: `${a.name} against ${b.name}` }))}
    onchange={(value) => (chosen = value)}
  />
{/if}
{#if odds.noCombat > 0}
  <p class="muted">Neither side attacks, so the engagement ends without losses.</p>
{:else}
  <ChartView chart={outcomeChart(odds, names)} />
  <SideFigures
    label="What one round holds for each side"
    {names}
    columns={{
      Wins: (side) => formatOdds(odds[side]),
      'Mean hull lost': (side) => formatMean(odds.expected[side].hullLost),
      'Mean people lost': (side) => formatMean(odds.expected[side].peopleLost),
      Retreats: (side) => formatOdds(odds.expected[side].fates.retreats),
      Surrenders: (side) => formatOdds(odds.expected[side].fates.surrenders),
      Destroyed: (side) => formatOdds(odds.expected[side].fates.destroyed),
    }}
  />
  <details>
    <summary>Every row in figures</summary>
    <table class="small">
      <thead>
        <tr>
          <th scope="col">Winner</th>
          <th scope="col">Row</th>
          <th scope="col" class="number">Dice pairs</th>
          {#each SIDES as side (side)}<th scope="col" class="side-{side} name">{names[side]} loses</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each odds.bands.toReversed() as band, index (index)}
          <tr>
            <td class="name">{band.outcome === 'a' || band.outcome === 'b' ? names[band.outcome] : 'Standoff'}</td>
            <td>{band.row ?? '–'}</td>
            <td class="number">{formatNumber(band.pairs)}</td>
            {#each SIDES as side (side)}
              {const cost = $derived(band[side])}
              <td>
                {formatNumber(cost.hullLost)} hull, {formatNumber(cost.peopleLost)} people
                {#if cost.fate !== 'stays'}<span class="badge warning">{capitalise(cost.fate)}</span>{/if}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </details>
{/if}
