<script lang="ts">
  import { formatDate } from '@shared/calendar'
  import type { LogEntry } from '@shared/campaign/log-entry'
  import { READ } from '@shared/fleet/figures'
  import { discard } from '../fleets/selection.svelte'
  import { query } from '../ipc/query.svelte'
  import { workspace } from '../storage/workspace.svelte'
  import Field from '../ui/Field.svelte'
  import ReportBlocks from '../ui/ReportBlocks.svelte'
  import ExportEntry from './ExportEntry.svelte'
  import { followEntry } from './follow-entry'

  const { entryId }: { entryId: number } = $props()

  const stored = followEntry(() => entryId)
  const entry = $derived(stored.value)
  // The notes have a box of their own here.
  const report = query('report.ofEntry', () => entry && { entry: { ...entry, notes: undefined }, audience: 'dm' })

  const annotate = (noted: LogEntry, notes: string): unknown =>
    workspace.dispatch({ type: 'chronicle.annotate', entry: noted, notes }, { mergeKey: `notes-${noted.id}` })
  const remove = (event: LogEntry): unknown =>
    discard({ type: 'chronicle.deleteEvent', entry: event }, `Deleted ${event.title}`)
</script>

<!-- The heading waits for the report, so that the page is laid out once. -->
{#if entry && (report.value ?? report.error)}
  <article class="stack" aria-label="Entry">
    <header>
      <div>
        <h2 class="name">{entry.title}</h2>
        <p class="muted">{formatDate(entry.date)}</p>
      </div>
      <div class="row">
        {#if entry.kind === 'event'}<button onclick={() => remove(entry)}>Delete event</button>{/if}
        <ExportEntry entryId={entry.id} />
      </div>
    </header>
    {#key entry.id}
      <Field
        label="DM’s notes"
        multiline
        placeholder="For your eyes only: handouts leave these out"
        value={entry.notes ?? ''}
        read={READ.notes}
        onchange={(notes) => annotate(entry, notes)}
      />
    {/key}
    {#if report.value}<ReportBlocks blocks={report.value.blocks} />{/if}
  </article>
{/if}
{#if stored.error ?? report.error}<p class="problem" role="alert">{stored.error ?? report.error}</p>{/if}

<style>
  header {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 1rem;
    align-items: start;
  }
  article :global(textarea) {
    min-height: 2.15rem;
  }
</style>
