<script lang="ts">
  import type { NamedForce } from '@shared/chronicle/told'
  import { TOPICS } from '@shared/log/kinds'
  import DateField from '../campaign/DateField.svelte'
  import { optionsById, optionsOf } from '../ui/options'
  import Select from '../ui/Select.svelte'
  import type { LogFilter } from './log-filter'

  interface Props {
    filter: LogFilter
    fleets: readonly NamedForce[]
    onchange: (changes: LogFilter) => void
  }
  const { filter, fleets, onchange }: Props = $props()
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
    value={filter.topic}
    options={[{ value: undefined, label: 'Every kind' }, ...optionsOf(TOPICS)]}
    onchange={(topic) => onchange({ topic })}
  />
  <Select
    label="Fleet or army"
    hideLabel
    value={filter.fleetId}
    options={[{ value: undefined, label: 'Every force' }, ...optionsById(fleets)]}
    onchange={(fleetId) => onchange({ fleetId })}
  />
  <DateField
    label="From"
    brief
    placeholder="The beginning"
    value={filter.from}
    onchange={(from) => onchange({ from })}
  />
  <DateField label="To" brief placeholder="The end" value={filter.to} onchange={(to) => onchange({ to })} />
</search>

<style>
  search {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.4rem;
  }
  search :global(.field input) {
    padding-inline: 0.35rem;
  }
  input {
    grid-column: 1 / -1;
  }
</style>
