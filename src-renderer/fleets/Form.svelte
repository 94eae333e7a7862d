<!-- The properties of one object: a grid of fields, then a row of ticks. -->
<script lang="ts" generics="Owner">
  import type { Snippet } from 'svelte'
  import Checkbox from '../ui/Checkbox.svelte'
  import Field from '../ui/Field.svelte'
  import Select from '../ui/Select.svelte'
  import type { Control, Controls } from './controls'
  import type { Lens } from './lens'

  interface Props {
    of: Lens<Owner>
    controls: Controls<Owner>
    /** Further cells of the grid. */
    children?: Snippet
  }
  const { of, controls, children }: Props = $props()

  const entries = $derived(Object.entries(controls) as [keyof Owner, Control<unknown>][])
  const ticks = $derived(entries.filter(([, control]) => 'tick' in control))
  const partAt = (key: keyof Owner): Lens<unknown> => of.at(key) as unknown as Lens<unknown>
</script>

<div class="grid">
  {#each entries as [key, { span = 1, ...control }] (key)}
    {const { value, set } = $derived(partAt(key))}
    {#if 'read' in control}
      {const { label, read, write, placeholder, multiline, lazy } = $derived(control)}
      <!-- Spread props would clear the field's message at every change. -->
      <div style:grid-column={multiline ? '1 / -1' : `span ${span}`}>
        <Field {label} {read} {write} {placeholder} {multiline} {lazy} {value} onchange={set} />
      </div>
    {:else if 'options' in control}
      <div style:grid-column="span {span}"><Select {...control} {value} onchange={set} /></div>
    {/if}
  {/each}
  {@render children?.()}
</div>
{#if ticks.length > 0}
  <div class="row">
    {#each ticks as [key, { label }] (key)}
      <Checkbox {label} checked={partAt(key).value === true} onchange={partAt(key).set} />
    {/each}
  </div>
{/if}

<style>
  .grid {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(6.9rem, 1fr));
    gap: 0.5rem 0.6rem;
    align-items: start;
  }
  .row {
    gap: 0 1.2rem;
  }
</style>
