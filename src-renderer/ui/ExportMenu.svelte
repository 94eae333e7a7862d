<script lang="ts">
  import type { SavedPath } from '@shared/ipc/call'
  import { REPORT_FORMATS, type ReportFormat } from '@shared/report/report'
  import Menu, { type MenuItem } from './Menu.svelte'
  import { notifySaved } from './notices.svelte'

  interface Props {
    label?: string
    save: (format: ReportFormat) => Promise<SavedPath>
    /** Further items, after the three formats. */
    more?: readonly MenuItem[]
    disabled?: boolean
  }
  const { label = 'Export report', save, more = [], disabled }: Props = $props()

  const NAMES = { pdf: 'PDF…', html: 'Web page…', md: 'Markdown…' }
  const formats = REPORT_FORMATS.map((format) => ({ label: NAMES[format], run: () => notifySaved(save(format)) }))
</script>

<Menu {label} {disabled} items={[...formats, ...more]} />
