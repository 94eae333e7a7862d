<script lang="ts">
  import type { LogEntry } from '@shared/campaign/log-entry'
  import { sidesOf } from '@shared/chronicle/sides'
  import type { SavedPath } from '@shared/ipc/call'
  import type { Audience, ReportFormat } from '@shared/report/report'
  import { SIDES, type Side } from '@shared/side'
  import { query } from '../ipc/query.svelte'
  import Choice from '../ui/Choice.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import { notifySaved } from '../ui/notices.svelte'
  import ReportBlocks from '../ui/ReportBlocks.svelte'
  import { FORMAT_OPTIONS } from './formats'

  interface Props {
    entry: LogEntry
    save: (format: ReportFormat, audience: Audience) => Promise<SavedPath>
    onclose: () => void
  }
  const { entry, save, onclose }: Props = $props()
  const sides = $derived(sidesOf(entry))
  let audience = $state<Side>('a')
  let format = $state<ReportFormat>('pdf')
  const preview = query('report.ofEntry', () => ({ entry, audience }))
</script>

<Dialog
  title="Players’ handout"
  wide
  submitLabel="Export…"
  onsubmit={() => notifySaved(save(format, audience))}
  {onclose}
>
  <div class="row apart">
    {#if sides}
      <Choice
        label="For the players of"
        value={audience}
        options={SIDES.map((side) => ({ value: side, label: `For ${sides[side].name}` }))}
        onchange={(side) => (audience = side)}
      />
    {/if}
    <Choice label="Format" value={format} options={FORMAT_OPTIONS} onchange={(chosen) => (format = chosen)} />
  </div>
  <p class="muted">It leaves out the enemy’s ratings and your notes. This is what the players will see.</p>
  <div class="card stack">
    {#if preview.error}<p class="problem">{preview.error}</p>{/if}
    {#if preview.value}<ReportBlocks blocks={preview.value.blocks} />{/if}
  </div>
</Dialog>
