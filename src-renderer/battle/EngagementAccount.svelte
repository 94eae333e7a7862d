<!-- The engagement's log entry as it stands: its charts, account and working. -->
<script lang="ts">
  import { call } from '../ipc/call'
  import { follow } from '../ipc/query.svelte'
  import ExportEntry from '../log/ExportEntry.svelte'
  import { readEntries } from '../storage/entries'
  import { workspace } from '../storage/workspace.svelte'
  import ReportBlocks from '../ui/ReportBlocks.svelte'

  const { entryId }: { entryId: number } = $props()
  const campaignId = workspace.campaign.id

  const account = follow(() => {
    const wanted = { entryId, revision: workspace.logRevision }
    return async () => {
      const [entry] = await readEntries(campaignId, [wanted.entryId])
      return entry && call('report.ofEntry', { entry, audience: 'dm' })
    }
  })
</script>

{#if account.value}
  <section class="card stack" aria-label="Account of the engagement">
    <div class="row apart">
      <h2 class="name">{account.value.title}</h2>
      <ExportEntry {entryId} />
    </div>
    <ReportBlocks blocks={account.value.blocks} />
  </section>
{:else if account.error}
  <p class="problem" role="alert">{account.error}</p>
{/if}
