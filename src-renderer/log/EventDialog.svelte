<!-- Adds an event, or edits the one given. -->
<script lang="ts">
  import { forcesOf } from '@shared/campaign/forces'
  import { READ } from '@shared/fleet/figures'
  import { itemAt } from '@shared/lists'
  import type { HeaderOf } from '@shared/log/entry'
  import { unionBy, xor } from 'es-toolkit'
  import DateField from '../campaign/DateField.svelte'
  import { workspace } from '../storage/workspace.svelte'
  import Checkbox from '../ui/Checkbox.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Field from '../ui/Field.svelte'

  interface Props {
    event?: HeaderOf<'event'>
    onsaved: (entryId: number) => void
    onclose: () => void
  }
  const { event, onsaved, onclose }: Props = $props()
  let date = $derived(event?.date ?? workspace.campaign.date)
  let title = $derived(event?.fact.title ?? '')
  let text = $derived(event?.fact.text ?? '')
  let fleetIds = $derived(event?.forces.map(({ id }) => id) ?? [])
  // It may concern a fleet that has since gone.
  const fleets = $derived(
    unionBy<{ id: string; name: string }, string>(forcesOf(workspace.campaign), event?.forces ?? [], ({ id }) => id),
  )

  async function save(): Promise<void> {
    const fields = { date, title, text, fleetIds }
    const { entries } = await workspace.dispatch(
      event ? { type: 'chronicle.editEvent', entryId: event.id, ...fields } : { type: 'chronicle.addEvent', ...fields },
    )
    onsaved(itemAt(entries, 0).id)
  }
</script>

<Dialog
  title={event ? 'Edit the event' : 'Add an event'}
  submitLabel={event ? 'Save' : 'Add'}
  submitDisabled={title === ''}
  onsubmit={save}
  {onclose}
>
  <Field label="Title" value={title} read={READ.name} onchange={(typed) => (title = typed)} />
  <DateField label="Date" value={date} onchange={(typed) => (date = typed ?? date)} />
  <Field
    label="What happened, as the players may read it"
    multiline
    value={text}
    read={READ.notes}
    onchange={(typed) => (text = typed)}
  />
  {#if fleets.length > 0}
    <fieldset>
      <legend class="field-label">Fleets concerned</legend>
      {#each fleets as { id, name } (id)}
        <Checkbox label={name} checked={fleetIds.includes(id)} onchange={() => (fleetIds = xor(fleetIds, [id]))} />
      {/each}
    </fieldset>
  {/if}
</Dialog>

<style>
  fieldset {
    display: grid;
    grid-template-columns: 1fr 1fr;
    column-gap: 1.2rem;
  }
</style>
