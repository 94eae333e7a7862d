<script lang="ts">
  import type { EntryHeader } from '@shared/campaign/log-entry'
  import { fleetsIn } from '@shared/charts/fleet-history'
  import { filterEntries } from '@shared/chronicle/filter'
  import { MOST_FULL_REPORTS } from '@shared/chronicle/span'
  import type { ReportFormat } from '@shared/report/report'
  import { countOf } from '@shared/wording'
  import DateField from '../campaign/DateField.svelte'
  import { call } from '../ipc/call'
  import { readEntries } from '../storage/entries'
  import { workspace } from '../storage/workspace.svelte'
  import Checkbox from '../ui/Checkbox.svelte'
  import Choice from '../ui/Choice.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import { notifySaved } from '../ui/notices.svelte'
  import Select from '../ui/Select.svelte'
  import { FORMAT_OPTIONS } from './formats'

  /** `listed` are the entries that the search and filters let through, oldest first. */
  const { listed, onclose }: { listed: readonly EntryHeader[]; onclose: () => void } = $props()
  let from = $derived(listed[0]?.date)
  let to = $derived(listed.at(-1)?.date)
  let format = $state<ReportFormat | 'csv'>('pdf')
  let wantsFull = $state(true)
  let handout = $state.raw<{ fleetId?: string }>()

  const headers = $derived(filterEntries(listed, { from, to }))
  const canBeFull = $derived(format !== 'csv' && headers.length <= MOST_FULL_REPORTS)
  const readers = $derived([
    { value: undefined, label: 'The DM: everything' },
    ...fleetsIn(listed).map(({ id, name }) => ({ value: { fleetId: id }, label: `Handout: the players of ${name}` })),
    { value: {}, label: 'Handout: players with no fleet' },
  ])

  async function save(): Promise<void> {
    const { id, name } = workspace.campaign
    const entries = await readEntries(id, canBeFull && wantsFull ? headers.map((header) => header.id) : [])
    await notifySaved(call('chronicle.export', { campaignName: name, headers, entries, handout, format }))
  }
</script>

<Dialog
  title="Export the chronicle"
  submitLabel="Export…"
  submitDisabled={headers.length === 0}
  onsubmit={save}
  {onclose}
>
  <div class="halves">
    <DateField label="From" value={from} onchange={(date) => (from = date)} />
    <DateField label="To" value={to} onchange={(date) => (to = date)} />
  </div>
  <p class="muted" role="status">
    {countOf(headers.length, 'entry', 'entries')}, of those that the search and filters let through.
  </p>
  <Select label="For" value={handout} options={readers} onchange={(chosen) => (handout = chosen)} />
  <Choice
    label="Format"
    value={format}
    options={[...FORMAT_OPTIONS, { value: 'csv' as const, label: 'CSV' }]}
    onchange={(chosen) => (format = chosen)}
  />
  <Checkbox
    label="Full reports, not just summaries (up to {MOST_FULL_REPORTS} entries)"
    checked={canBeFull && wantsFull}
    disabled={!canBeFull}
    onchange={(checked) => (wantsFull = checked)}
  />
</Dialog>
