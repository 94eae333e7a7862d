<script lang="ts">
  import { logEntrySchema } from '@shared/campaign/log-entry'
  import type { ChronicleFilter } from '@shared/chronicle/filter'
  import DateField from '../campaign/DateField.svelte'
  import { optionsById, optionsOf } from '../ui/options'
  import Select from '../ui/Select.svelte'

  interface Props {
    filter: ChronicleFilter
    fleets: readonly { id: string; name: string }[]
    onchange: (changes: ChronicleFilter) => void
  }
  const { filter, fleets, onchange }: Props = $props()
  const KINDS = optionsOf(logEntrySchema.options.map(({ shape }) => shape.kind.value).sort())
</script>

<search>
  <input
    type="search"
    aria-label="Search the log"
    placeholder="Search names, dates and notes"
    value={filter.text ?? ''}
    oninput={({ currentTarget }) => onchange({ text: currentTarget.value })}
  />
  <Select
    label="Kind"
    hideLabel
    value={filter.kind}
    options={[{ value: undefined, label: 'Every kind' }, ...KINDS]}
    onchange={(kind) => onchange({ kind })}
  />
  <Select
    label="Fleet"
    hideLabel
    value={filter.fleetId}
    options={[{ value: undefined, label: 'Every fleet' }, ...optionsById(fleets)]}
    onchange={(fleetId) => onchange({ fleetId })}
  />
  <DateField label="From" placeholder="The beginning" value={filter.from} onchange={(from) => onchange({ from })} />
  <DateField label="To" placeholder="The end" value={filter.to} onchange={(to) => onchange({ to })} />
</search>

<style>
  search {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.4rem;
  }
  input {
    grid-column: 1 / -1;
  }
</style>
