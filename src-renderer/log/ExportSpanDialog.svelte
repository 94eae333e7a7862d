<script lang="ts">
  import { MOST_FULL_REPORTS } from '@shared/chronicle/span'
  import { filterStories, headersBetween } from '@shared/chronicle/filter'
  import { spanHandoutChoices } from '@shared/chronicle/readers'
  import { storiesOf } from '@shared/chronicle/story'
  import type { EntryHeader } from '@shared/log/entry'
  import type { ReportFormat } from '@shared/report/report'
  import type { ReportReader } from '@shared/secrecy/reader'
  import { atlasOf } from '@shared/war-map/past/record'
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
  import { BLOW_BY_BLOW_LABEL, FORMAT_OPTIONS } from './formats'
  import type { LogFilter } from './log-filter'

  interface Props {
    /** The whole log, oldest first. */
    headers: EntryHeader[]
    filter: LogFilter
    onclose: () => void
  }
  const { headers, filter, onclose }: Props = $props()
  let from = $derived(filter.from)
  let to = $derived(filter.to)
  let format = $state<ReportFormat | 'xlsx' | 'csv'>('pdf')
  let wantsFull = $state(true)
  let blowByBlow = $state(false)
  let reader = $state.raw<ReportReader>('dm')

  const stories = $derived(filterStories(storiesOf(headersBetween(headers, from, to)), filter))
  const canBeFull = $derived(format !== 'xlsx' && format !== 'csv' && stories.length <= MOST_FULL_REPORTS)
  const readers = $derived<{ value: ReportReader; label: string }[]>([
    { value: 'dm', label: 'The DM: everything' },
    ...spanHandoutChoices(headers, workspace.campaign).map((faction) => ({
      value: faction.reader,
      label: `Handout: the players of ${faction.name}`,
    })),
    { value: { factionId: null }, label: 'Handout: players with no fleet' },
  ])

  async function save(): Promise<void> {
    const { id, name, date } = workspace.campaign
    const { text, topic, fleetId } = filter
    const inFull = canBeFull && wantsFull ? stories.flatMap(({ entries }) => entries) : []
    const entries = await readEntries(
      id,
      inFull.map((header) => header.id),
    )
    const span = { campaignName: name, today: date, headers, entries, from, to, filter: { text, topic, fleetId } }
    await notifySaved(
      call('chronicle.exportSpan', { ...span, reader, atlas: atlasOf(workspace.campaign), blowByBlow, format }),
    )
  }
</script>

<Dialog
  title="Export the chronicle"
  submitLabel="Export…"
  submitDisabled={stories.length === 0}
  onsubmit={save}
  {onclose}
>
  <div class="halves">
    <DateField label="From" placeholder="The beginning" value={from} onchange={(date) => (from = date)} />
    <DateField label="To" placeholder="The end" value={to} onchange={(date) => (to = date)} />
  </div>
  <p class="muted" role="status">
    {countOf(stories.length, 'entry', 'entries')}, of those that the search and filters let through.
  </p>
  <Select label="For" value={reader} options={readers} onchange={(chosen) => (reader = chosen)} />
  <Choice
    label="Format"
    value={format}
    options={[...FORMAT_OPTIONS, { value: 'xlsx' as const, label: 'XLSX' }, { value: 'csv' as const, label: 'CSV' }]}
    onchange={(chosen) => (format = chosen)}
  />
  <Checkbox
    label="Full reports, not just summaries (up to {MOST_FULL_REPORTS} entries)"
    checked={canBeFull && wantsFull}
    disabled={!canBeFull}
    onchange={(checked) => (wantsFull = checked)}
  />
  <Checkbox
    label={BLOW_BY_BLOW_LABEL}
    checked={canBeFull && wantsFull && blowByBlow}
    disabled={!canBeFull || !wantsFull}
    onchange={(checked) => (blowByBlow = checked)}
  />
</Dialog>
