<!-- Exports one log entry: the DM's report, or a players' handout. -->
<script lang="ts">
  import type { LogEntry } from '@shared/campaign/log-entry'
  import type { Audience, ReportFormat } from '@shared/report/report'
  import { call } from '../ipc/call'
  import { readEntries } from '../storage/entries'
  import { workspace } from '../storage/workspace.svelte'
  import ExportMenu from '../ui/ExportMenu.svelte'
  import HandoutDialog from './HandoutDialog.svelte'

  const { entryId }: { entryId: number } = $props()
  let handingOut = $state.raw<LogEntry>()

  async function stored(): Promise<LogEntry> {
    const [entry] = await readEntries(workspace.campaign.id, [entryId])
    if (!entry) throw new Error('That entry is no longer in the log')
    return entry
  }

  const save = async (format: ReportFormat, audience: Audience = 'dm'): Promise<string | null> =>
    call('report.exportEntry', { entry: await stored(), audience, format })
</script>

<ExportMenu
  {save}
  more={['separator', { label: 'Players’ handout…', run: async () => (handingOut = await stored()) }]}
/>
{#if handingOut}<HandoutDialog entry={handingOut} {save} onclose={() => (handingOut = undefined)} />{/if}
