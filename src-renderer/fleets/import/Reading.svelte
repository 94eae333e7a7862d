<!-- The one preview: what was read from where, what was estimated, what was not understood, and what must be asked. -->
<script lang="ts">
  import type { Upload } from '@shared/ipc/fleet-calls'
  import { ARMY_FIELDS, FIELDS } from '@shared/roster/fields'
  import type { RosterLayout, RosterPreview } from '@shared/roster/preview'
  import { countOf } from '@shared/wording'
  import Checkbox from '../../ui/Checkbox.svelte'
  import ColumnMapping from './ColumnMapping.svelte'
  import Remarks from './Remarks.svelte'
  import RosterUnits from './RosterUnits.svelte'
  import StatBlocks from './StatBlocks.svelte'

  let {
    roster,
    upload,
    layout = $bindable(),
  }: { roster: RosterPreview; upload?: Upload; layout: RosterLayout } = $props()
  const { kind, sheet, headingRow, isPrinted, units } = $derived(roster)

  /** The items of a list have only a name and a count. */
  const hasStatBlocks = $derived(isPrinted && units.some(({ figures = [] }) => figures.length > 2))
</script>

<Remarks
  kind="problem"
  remarks={roster.problems}
  {upload}
  onanswer={(id, text) => (layout = { ...layout, answers: { ...layout.answers, [id]: text } })}
/>
{#if layout.answers}
  <div>
    <button type="button" class="small" onclick={() => (layout = { ...layout, answers: undefined })}>
      Take back your answers
    </button>
  </div>
{/if}
{#if !isPrinted}
  <ColumnMapping
    columns={roster.columns}
    fields={kind === 'army' ? ARMY_FIELDS : FIELDS}
    onchange={(fields) => (layout = { ...layout, kind, sheet, headingRow, fields })}
  />
{/if}
<Remarks kind="warning" remarks={roster.warnings} />
{#if roster.hiddenUnits > 0}
  <Checkbox
    label="Also import the {countOf(roster.hiddenUnits, kind === 'army' ? 'group' : 'unit')} on hidden rows"
    checked={layout.withHidden ?? false}
    onchange={(withHidden) => (layout = { ...layout, withHidden })}
  />
{/if}
{#if hasStatBlocks}<StatBlocks {units} />{:else}<RosterUnits {units} {isPrinted} />{/if}
