<!-- The engagement's log entry as it stands: its charts, account and working. -->
<script lang="ts">
  import { call } from '../ipc/call'
  import { follow } from '../ipc/query.svelte'
  import { readEntries } from '../storage/entries'
  import { workspace } from '../storage/workspace.svelte'
  import ExportMenu from '../ui/ExportMenu.svelte'
  import ReportBlocks from '../ui/ReportBlocks.svelte'

  const { entryId }: { entryId: number } = $props()
  const campaignId = workspace.campaign.id

  const account = follow(() => {
    const wanted = { entryId, revision: workspace.logRevision }
    return async () => {
      const [entry] = await readEntries(campaignId, [wanted.entryId])
      return entry && { entry, report: await call('report.ofEntry', { entry, audience: 'dm' }) }
    }
  })
</script>

{#if account.value}
  {const { entry, report } = $derived(account.value)}
  <section class="card stack" aria-label="Account of the engagement">
    <div class="row apart">
      <h2 class="name">{report.title}</h2>
      <ExportMenu save={(format) => call('report.exportEntry', { entry, audience: 'dm', format })} />
    </div>
    <ReportBlocks blocks={report.blocks} />
  </section>
{:else if account.error}
  <p class="problem" role="alert">{account.error}</p>
{/if}
