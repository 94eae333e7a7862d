<!-- What each purse holds, and what the next month will do to it. -->
<script lang="ts">
  import { formatDate } from '@shared/calendar'
  import { balanceOf, pursesOf } from '@shared/money/purses'
  import { formatGold } from '@shared/money/treasury'
  import { INDEPENDENT_LIVERY } from '@shared/war/faction'
  import { countOf, formatList, formatNumber, midSentence } from '@shared/wording'
  import LiveryBadge from '../factions/LiveryBadge.svelte'
  import { query } from '../ipc/query.svelte'
  import { workspace } from '../storage/workspace.svelte'
  import Field from '../ui/Field.svelte'
  import { optional } from '../ui/readers'
  import { goldFrom, writeGold } from './read-gold'

  const MOST_NAMED = 5
  const { campaign } = $derived(workspace)
  const outlook = query('money.outlook', () => campaign)
</script>

{#each pursesOf(campaign) as { id, name, livery = INDEPENDENT_LIVERY } (id)}
  {const balance = $derived(balanceOf(campaign.treasury, id))}
  {const month = $derived(outlook.value?.purses.find(({ purseId }) => purseId === id))}
  <section class="card purse" aria-label="Purse of {midSentence(name)}">
    <h2 class="name"><LiveryBadge {livery} /> {name}</h2>
    <strong class={['number', { debt: balance < 0 }]} data-testid="balance">{formatGold(balance)}</strong>
    <div class="small muted" aria-busy={outlook.pending}>
      {#if month}
        <p>Wages {formatNumber(month.wages)}</p>
        {#if month.repairs > 0}<p>Repairs {formatNumber(month.repairs)}</p>{/if}
        <p class={{ debt: month.after < 0 }}>In a month: <b>{formatGold(month.after)}</b></p>
      {/if}
    </div>
    <Field
      label="Monthly income"
      lazy
      placeholder="0"
      value={campaign.treasury.incomes[id]}
      read={optional(goldFrom(0))}
      write={writeGold}
      onchange={(gold = 0) => workspace.dispatch({ type: 'money.setIncome', purseId: id, gold })}
    />
  </section>
{/each}
{#if outlook.error}
  <p class="problem" role="alert">{outlook.error}</p>
{:else if outlook.value}
  {const { payday, unpaid } = $derived(outlook.value)}
  <p class="small muted name">
    The next payday is {formatDate(payday)}.
    {#if unpaid.length > 0}
      No purse pays for {unpaid.length > MOST_NAMED ? countOf(unpaid.length, 'force') : formatList(unpaid)}.
    {/if}
  </p>
{/if}

<style>
  .purse {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.15rem 0.6rem;
    align-items: end;
    padding: 0.6rem 0.8rem;
  }
  .purse :global(.field) {
    justify-self: end;
    width: 6.8rem;
  }
  .purse :global(input) {
    text-align: right;
  }
  h2 {
    font-size: 1.22rem;
  }
  strong {
    font-size: 1.15rem;
  }
  .debt {
    color: var(--danger);
  }
</style>
