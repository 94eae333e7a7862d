<!-- Each unit's card, beside the words that its figures were read from. -->
<script lang="ts">
  import type { RosterUnit } from '@shared/roster/preview'
  import { formatNumber } from '@shared/wording'
  import DesignCard from '../DesignCard.svelte'
  import Pager, { pageOf } from '../Pager.svelte'
  import FilledIn from './FilledIn.svelte'
  import { listingOf } from './pasted'

  const { units }: { units: readonly RosterUnit[] } = $props()
  let page = $state(0)
</script>

{#each pageOf(units, page) as { item: read, index } (index)}
  {const { unit, row, figures = [] } = $derived(read)}
  <div class="block">
    <div>
      <DesignCard listing={listingOf(unit, `From line ${row}, with a count of ${formatNumber(unit.count)}`)} />
      <div class="muted small"><FilledIn {read} /></div>
    </div>
    <table class="small dense" aria-label="Figures of {unit.name}">
      <thead><tr><th class="number">Line</th><th>Printed</th><th>Read as</th></tr></thead>
      <tbody>
        {#each figures as { line, label, text, readAs }, index (index)}
          <tr>
            <td class="number muted">{line}</td>
            <td><span class="muted">{label}</span> {text}</td>
            <td>{readAs}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
{/each}
<Pager length={units.length} bind:page />

<style>
  .block {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    align-items: start;
    gap: 1.2rem;
  }
  .block + .block {
    padding-top: 0.8rem;
    border-top: 1px solid var(--rule-strong);
  }
  td {
    vertical-align: baseline;
    overflow-wrap: anywhere;
  }
  .number {
    width: 3rem;
  }
</style>
