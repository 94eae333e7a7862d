<!-- Exports one story: the DM's report, or a players' handout. -->
<script lang="ts">
  import type { LogEntry } from '@shared/log/entry'
  import type { ReportFormat } from '@shared/report/report'
  import { atlasOf } from '@shared/war-map/past/record'
  import { call } from '../ipc/call'
  import { workspace } from '../storage/workspace.svelte'
  import Menu, { type MenuItem } from '../ui/Menu.svelte'
  import { notifySaved } from '../ui/notices.svelte'
  import { BLOW_BY_BLOW_LABEL, FORMAT_OPTIONS } from './formats'
  import HandoutDialog from './HandoutDialog.svelte'
  import { readMissions } from './read-missions'

  const { read, isSkirmish }: { read: () => Promise<LogEntry[]>; isSkirmish: boolean } = $props()
  let handingOut = $state.raw<Stored>()
  let blowByBlow = $state(false)

  type Stored = Record<'entries' | 'related', LogEntry[]>

  async function stored(): Promise<Stored> {
    const { id } = await workspace.caughtUp()
    const entries = await read()
    if (entries.length === 0) throw new Error('That entry is no longer in the log')
    return { entries, related: await readMissions(id, entries) }
  }

  const save = async (format: ReportFormat): Promise<void> =>
    notifySaved(
      call('chronicle.exportStory', {
        ...(await stored()),
        reader: 'dm',
        atlas: atlasOf(workspace.campaign),
        blowByBlow,
        format,
      }),
    )

  const items: MenuItem[] = $derived([
    ...FORMAT_OPTIONS.map(({ value, label }) => ({ label: `${label}…`, run: () => save(value) })),
    'separator',
    { label: 'Players’ handout…', run: async () => (handingOut = await stored()) },
    ...(isSkirmish
      ? [
          'separator' as const,
          { label: BLOW_BY_BLOW_LABEL, checked: blowByBlow, run: () => (blowByBlow = !blowByBlow) },
        ]
      : []),
  ])
</script>

<Menu label="Export report" {items} />
{#if handingOut}<HandoutDialog {...handingOut} bind:blowByBlow onclose={() => (handingOut = undefined)} />{/if}
