<!-- Exports one log entry: the DM's report, or a players' handout. -->
<script lang="ts">
  import type { LogEntry } from '@shared/campaign/log-entry'
  import type { Audience, ReportFormat } from '@shared/report/report'
  import { call } from '../ipc/call'
  import { readEntries } from '../storage/entries'
  import { workspace } from '../storage/workspace.svelte'
  import Menu, { type MenuItem } from '../ui/Menu.svelte'
  import { notifySaved } from '../ui/notices.svelte'
  import HandoutDialog from './HandoutDialog.svelte'
  import { FORMAT_OPTIONS } from './formats'

  const { entryId }: { entryId: number } = $props()
  let handingOut = $state.raw<LogEntry>()

  async function stored(): Promise<LogEntry> {
    const [entry] = await readEntries(workspace.campaign.id, [entryId])
    if (!entry) throw new Error('That entry is no longer in the log')
    return entry
  }

  const save = async (format: ReportFormat, audience: Audience = 'dm'): Promise<string | null> =>
    call('report.exportEntry', { entry: await stored(), audience, format })

  const ITEMS: MenuItem[] = [
    ...FORMAT_OPTIONS.map(({ value, label }) => ({ label: `${label}…`, run: () => notifySaved(save(value)) })),
    'separator',
    { label: 'Players’ handout…', run: async () => (handingOut = await stored()) },
  ]
</script>

<Menu label="Export report" items={ITEMS} />
{#if handingOut}<HandoutDialog entry={handingOut} {save} onclose={() => (handingOut = undefined)} />{/if}
