<script lang="ts" generics="Value">
  import { jargonIn } from './jargon'

  interface Props {
    label: string
    value: Value
    options: readonly { value: Value; label: string; disabled?: boolean }[]
    onchange: (value: Value) => unknown
    hideLabel?: boolean
    disabled?: boolean
  }
  const { label, value, options, onchange, hideLabel, disabled }: Props = $props()
  const id = $props.id()
  const chosen = $derived(options.findIndex((option) => option.value === value))

  // The box shows `value` and nothing else, so a refused choice springs back.
  async function choose({ currentTarget: box }: { currentTarget: HTMLSelectElement }): Promise<void> {
    const option = options[box.selectedIndex]
    try {
      if (option) await onchange(option.value)
    } finally {
      box.selectedIndex = chosen
    }
  }
</script>

<div class="field">
  <label for={id} class={hideLabel ? 'visually-hidden' : 'field-label'} title={jargonIn(label)}>{label}</label>
  <select {id} {disabled} value={chosen} onchange={choose}>
    {#each options as option, index (index)}
      <option value={index} disabled={option.disabled}>{option.label}</option>
    {/each}
  </select>
</div>
