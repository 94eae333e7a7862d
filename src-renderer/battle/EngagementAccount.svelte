<!-- The engagement's log entry as it stands: its charts, account and working. -->
<script lang="ts">
  import { query } from '../ipc/query.svelte'
  import ExportEntry from '../log/ExportEntry.svelte'
  import { followEntry } from '../log/follow-entry'
  import ReportBlocks from '../ui/ReportBlocks.svelte'

  const { entryId }: { entryId: number } = $props()
  const stored = followEntry(() => entryId)
  const account = query('report.ofEntry', () => stored.value && { entry: stored.value, audience: 'dm' })
  const problem = $derived(stored.error ?? account.error)
</script>

{#if account.value}
  <section class="card stack" aria-label="Account of the engagement">
    <div class="row apart">
      <h2 class="name">{account.value.title}</h2>
      <ExportEntry {entryId} />
    </div>
    <ReportBlocks blocks={account.value.blocks} />
  </section>
{:else if problem}
  <p class="problem" role="alert">{problem}</p>
{/if}
