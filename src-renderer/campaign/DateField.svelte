<!-- A Thyatian date, typed as people write it. An empty box gives undefined. -->
<script lang="ts">
  import { formatDate, readDate } from '@shared/calendar'
  import { workspace } from '../storage/workspace.svelte'
  import Field from '../ui/Field.svelte'
  import { optional } from '../ui/readers'

  interface Props {
    label: string
    value: number | undefined
    onchange: (date: number | undefined) => unknown
    placeholder?: string
    /** For a narrow box: without the era. */
    brief?: boolean
    problem?: string
  }
  let { problem = $bindable(), brief, ...props }: Props = $props()

  const written = (date: number): string => (brief ? formatDate(date).replace(' AC', '') : formatDate(date))
</script>

<Field
  {...props}
  bind:problem
  lazy
  read={optional((text) => readDate(text, workspace.campaign.date))}
  write={(date) => (date === undefined ? '' : written(date))}
/>
