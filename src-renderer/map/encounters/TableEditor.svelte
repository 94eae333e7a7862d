<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import { checked, READ } from '@shared/fleet/figures'
  import { diceSchema } from '@shared/notation/schemas'
  import { numberAppearingSchema, readRolls, writeRolls } from '@shared/voyage/encounter-set'
  import type { EncounterRow, EncounterTable, SetReview } from '@shared/voyage/encounter-set'
  import { BANDS } from '@shared/voyage/weather'
  import { capitalise, formatList, formatPercent } from '@shared/wording'
  import Field from '../../ui/Field.svelte'
  import Select from '../../ui/Select.svelte'

  interface Props {
    table: EncounterTable
    review: SetReview['rows'][number]
    onchange: (table: EncounterTable) => void
    /** The tables that roll on this one. */
    usedBy: readonly string[]
    onrename: (name: string) => void
    onremove: () => void
    /** Asks for the statistics of a creature. */
    ondescribe: (name: string) => void
  }
  const { table, review, usedBy, onchange, onrename, onremove, ondescribe }: Props = $props()
  const USES = [
    ...BANDS.map((value) => ({ value, label: `${capitalise(value)} altitude` })),
    { value: undefined, label: 'A sub-table' },
  ]
  const LEADS = { table: 'Sub-table', statistics: 'Ready to fight' }

  const setRows = (rows: EncounterRow[]): void => onchange({ ...table, rows })

  function addRow(): void {
    const next = (table.rows.at(-1)?.to ?? 0) + 1
    setRows([...table.rows, { from: next, to: next, name: 'Griffon', number: '1' }])
  }
</script>

<div class="stack">
  <div class="head">
    <!-- Lazy, or a half-typed name that is also a creature's would be refused. -->
    <Field label="Table" lazy value={table.name} read={READ.name} onchange={onrename} />
    <Select label="Used for" value={table.band} options={USES} onchange={(band) => onchange({ ...table, band })} />
    <Field
      label="Dice"
      value={table.dice}
      read={checked(diceSchema)}
      onchange={(dice) => onchange({ ...table, dice })}
    />
    <button type="button" class="danger" disabled={usedBy.length > 0} onclick={onremove}>Delete table</button>
  </div>
  {#if usedBy.length > 0}<p class="muted small name">
      Rolled on from {formatList(usedBy)}. To delete it, change those rows first.
    </p>{/if}
  <table class="dense unruled">
    <thead>
      <tr>
        <th class="narrow">Roll</th>
        <th>Creature, or the name of a sub-table</th>
        <th class="narrow">Number</th>
        <th class="number">Chance</th>
        <th colspan="2">Statistics</th>
      </tr>
    </thead>
    <tbody>
      {#each table.rows as row, index (index)}
        {const change = (changes: Partial<EncounterRow>): void =>
          setRows(table.rows.with(index, { ...row, ...changes }))}
        {const verdict = $derived(review[index])}
        <tr>
          <td>
            <Field
              label="Roll, row {index + 1}"
              hideLabel
              value={{ from: row.from, to: row.to }}
              read={readRolls}
              write={writeRolls}
              onchange={change}
            />
          </td>
          <td>
            <Field
              label="Creature, row {index + 1}"
              hideLabel
              value={row.name}
              read={READ.name}
              onchange={(name) => change({ name, entry: undefined })}
            />
          </td>
          <td>
            {#if verdict?.leadsTo !== 'table'}
              <Field
                label="Number, row {index + 1}"
                hideLabel
                value={row.number}
                read={checked(numberAppearingSchema)}
                onchange={(number) => change({ number })}
              />
            {/if}
          </td>
          <td class="number">{verdict && formatPercent(verdict.chance)}</td>
          <td class="muted small">
            {#if verdict?.leadsTo === 'name'}
              <button type="button" class="small" onclick={() => ondescribe(row.name)}>Give statistics…</button>
            {:else if verdict}{LEADS[verdict.leadsTo]}{/if}
          </td>
          <td class="number">
            <button
              type="button"
              class="quiet small icon"
              aria-label="Remove row {index + 1}"
              onclick={() => setRows(table.rows.toSpliced(index, 1))}
            >
              <X />
            </button>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  <div><button type="button" data-stepper onclick={addRow}>Add a row</button></div>
</div>

<style>
  .head {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 11rem 6rem auto;
    gap: 0.6rem;
    align-items: end;
  }
  .narrow {
    width: 6rem;
  }
</style>
