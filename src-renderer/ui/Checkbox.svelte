<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    label: string
    checked: boolean
    onchange: (checked: boolean) => unknown
    disabled?: boolean
    /** Shown after the label. */
    children?: Snippet
  }
  const { label, checked, onchange, disabled, children }: Props = $props()
</script>

<label>
  <input type="checkbox" {checked} {disabled} onchange={({ currentTarget }) => onchange(currentTarget.checked)} />
  <span>{label}</span>
  {@render children?.()}
</label>

<style>
  label {
    display: flex;
    align-items: center;
    gap: 0.45rem;
    min-height: 1.75rem;
    cursor: pointer;
  }
  span {
    flex: 1;
  }
</style>
