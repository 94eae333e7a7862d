<!-- The balances as a chart, and the lines behind them, latest first. -->
<script lang="ts">
  import { DAYS_IN_MONTH, DAYS_IN_YEAR, formatDate } from '@shared/calendar'
  import { ledgerChart, purseHistories } from '@shared/charts/ledger-chart'
  import { PURPOSES, type Purpose } from '@shared/log/money-entries'
  import { detailsOf, filterLedger, ledgerRows, PURPOSE_NAMES } from '@shared/money/ledger'
  import { pursesOf } from '@shared/money/purses'
  import { formatNumber, formatSigned } from '@shared/wording'
  import Pager, { pageOf } from '../fleets/Pager.svelte'
  import { call } from '../ipc/call'
  import { follow } from '../ipc/query.svelte'
  import { allHeaders } from '../storage/chronicle'
  import { workspace } from '../storage/workspace.svelte'
  import ChartView from '../ui/ChartView.svelte'
  import Field from '../ui/Field.svelte'
  import { notifySaved } from '../ui/notices.svelte'
  import { optionsById } from '../ui/options'
  import Select from '../ui/Select.svelte'

  const SPANS = [
    { value: Infinity, label: 'All time' },
    { value: DAYS_IN_MONTH, label: 'Last month' },
    { value: 3 * DAYS_IN_MONTH, label: 'Last 3 months' },
    { value: DAYS_IN_YEAR, label: 'Last year' },
  ]

  const { campaign } = $derived(workspace)
  const campaignId = $derived(campaign.id)
  let purseId = $state<string>()
  let purpose = $state<Purpose>()
  let days = $state(Infinity)
  let words = $state('')
  let page = $state(0)

  const ledger = follow(() => {
    void workspace.logRevision
    const id = campaignId
    return async () => ledgerRows(await allHeaders(id))
  })
  const rows = $derived(ledger.value ?? [])
  const from = $derived(Math.max(0, campaign.date - days + 1))
  const shown = $derived(filterLedger(rows, { purseId, purpose, from, words }))
  const histories = $derived(
    purseHistories(filterLedger(rows, { purseId }), pursesOf(campaign), { from, today: campaign.date }),
  )

  const exportCsv = (): Promise<void> =>
    notifySaved(call('money.exportLedger', { campaignName: campaign.name, rows: shown }))
</script>

{#if ledger.error}
  <p class="problem" role="alert">{ledger.error}</p>
{:else if ledger.value?.length === 0}
  <p class="muted">The ledger is empty. Give each purse the gold that it starts with, under New line.</p>
{:else if ledger.value}
  {#if histories.length > 0}<ChartView chart={ledgerChart(histories)} />{/if}
  <div class="filters" oninput={() => (page = 0)}>
    <Select
      label="Purse"
      hideLabel
      value={purseId}
      options={[{ value: undefined, label: 'Every purse' }, ...optionsById(pursesOf(campaign))]}
      onchange={(id) => (purseId = id)}
    />
    <Select
      label="Kind of line"
      hideLabel
      value={purpose}
      options={[
        { value: undefined, label: 'Every kind' },
        ...PURPOSES.map((value) => ({ value, label: PURPOSE_NAMES[value] })),
      ]}
      onchange={(chosen) => (purpose = chosen)}
    />
    <Select label="Span" hideLabel value={days} options={SPANS} onchange={(chosen) => (days = chosen)} />
    <Field
      label="Search the ledger"
      hideLabel
      placeholder="Search"
      value={words}
      read={String}
      onchange={(typed) => (words = typed)}
    />
    <button disabled={shown.length === 0} onclick={exportCsv}>Export CSV…</button>
  </div>
  {#if shown.length === 0}
    <p class="muted" role="status">No line fits.</p>
  {:else}
    <table aria-label="Ledger">
      <thead>
        <tr>
          <th scope="col">Date</th>
          <th scope="col">Purse</th>
          <th scope="col">For</th>
          <th scope="col" class="number">Gold</th>
          <th scope="col" class="number">Balance</th>
        </tr>
      </thead>
      <tbody>
        {#each pageOf(shown.toReversed(), page) as { item: row } (row.id)}
          <tr>
            <td class="date">{formatDate(row.date)}</td>
            <td class="name">{row.purseName}</td>
            <td class="name">
              {PURPOSE_NAMES[row.purpose]}
              {#if detailsOf(row)}<span class="muted small">· {detailsOf(row)}</span>{/if}
            </td>
            <td class="number">{formatSigned(row.gold)}</td>
            <td class={['number', { debt: row.balance < 0 }]}>{formatNumber(row.balance)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    <Pager length={shown.length} bind:page />
  {/if}
{/if}

<style>
  .filters {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr)) auto;
    gap: 0.5rem;
  }
  @media (width >= 1200px) {
    .date {
      white-space: nowrap;
    }
    .date + td {
      min-width: 9rem;
    }
  }
  .debt {
    color: var(--danger);
  }
</style>
