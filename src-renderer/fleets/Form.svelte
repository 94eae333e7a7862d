<!-- The properties of one object, as a grid of fields. -->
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
</script>

<div class="form">
  {#each entries as [key, { span = 1, ...control }] (key)}
    {const { value, set } = $derived(of.at(key) as unknown as Lens<unknown>)}
    {#if 'read' in control}
      <div style:grid-column={control.multiline ? '1 / -1' : `span ${span}`}>
        <Field {...control} {value} onchange={set} />
      </div>
    {:else if 'options' in control}
      <div style:grid-column="span {span}"><Select {...control} {value} onchange={set} /></div>
    {:else}
      <div class="tick"><Checkbox label={control.label} checked={value === true} onchange={set} /></div>
    {/if}
  {/each}
  {@render children?.()}
</div>

<style>
  .form {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(6.9rem, 1fr));
    gap: 0.5rem 0.6rem;
    align-items: start;
  }
  .tick {
    align-self: end;
    padding-bottom: 0.2rem;
    line-height: 1.15;
  }
</style>
