<!-- Any number of a few named things. -->
<script lang="ts" generics="Value extends string">
  import { capitalise } from '@shared/wording'
  import Checkbox from '../../ui/Checkbox.svelte'
  import type { Lens } from '../lens'

  const { label, of, values }: { label: string; of: Lens<Value[]>; values: readonly Value[] } = $props()

  const nameOf = (value: Value): string => capitalise(value.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`))
  const toggle = (toggled: Value, isOn: boolean): unknown =>
    of.update((before) => values.filter((value) => (value === toggled ? isOn : before.includes(value))))
</script>

<fieldset>
  <legend class="field-label">{label}</legend>
  <div class="row">
    {#each values as value (value)}
      <Checkbox label={nameOf(value)} checked={of.value.includes(value)} onchange={(isOn) => toggle(value, isOn)} />
    {/each}
  </div>
</fieldset>

<style>
  .row {
    gap: 0 0.7rem;
  }
</style>
