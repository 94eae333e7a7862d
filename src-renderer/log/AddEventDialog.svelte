<script lang="ts">
  import { formatDate } from '@shared/calendar'
  import { READ } from '@shared/fleet/figures'
  import { workspace } from '../storage/workspace.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Field from '../ui/Field.svelte'
  import Select from '../ui/Select.svelte'
  import { optionsById } from '../ui/options'

  const { onclose }: { onclose: () => void } = $props()
  const event = $state({ title: '', summary: '' })
  let fleetId = $state<string>()
  const fleets = $derived(optionsById(workspace.campaign.fleets))

  const add = (): unknown =>
    workspace.dispatch({ type: 'chronicle.addEvent', ...event, fleetIds: fleetId ? [fleetId] : [] })
</script>

<Dialog
  title="Add an event on {formatDate(workspace.campaign.date)}"
  submitLabel="Add"
  submitDisabled={event.title === ''}
  onsubmit={add}
  {onclose}
>
  <Field label="Title" value={event.title} read={READ.name} onchange={(title) => (event.title = title)} />
  <Field
    label="What happened, as the players may read it"
    multiline
    value={event.summary}
    read={READ.notes}
    onchange={(summary) => (event.summary = summary)}
  />
  <Select
    label="Fleet concerned"
    value={fleetId}
    options={[{ value: undefined, label: 'None' }, ...fleets]}
    onchange={(id) => (fleetId = id)}
  />
</Dialog>
