<!-- One of a few options, side by side: radio buttons dressed as a segmented control. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string
    value: Value
    options: readonly { value: Value; label: string }[]
    onchange: (value: Value) => unknown
  }
  const { label, value, options, onchange }: Props = $props()
  const name = $props.id()
</script>

<div role="radiogroup" aria-label={label}>
  {#each options as option, index (index)}
    <label>
      <input type="radio" {name} checked={option.value === value} onchange={() => onchange(option.value)} />
      {option.label}
    </label>
  {/each}
</div>

<style>
  div {
    display: inline-flex;
    flex-wrap: wrap;
    align-self: start;
    gap: 2px;
    padding: 2px;
    border-radius: 8px;
    background: var(--sunken);
    box-shadow: inset 0 0 0 1px var(--rule);
  }
  label {
    position: relative;
    padding: 0.22rem 0.7rem;
    border: 1px solid transparent;
    border-radius: var(--radius);
    font-weight: 500;
  }
  label:has(:checked) {
    border-color: var(--rule-strong);
    background: light-dark(var(--surface), var(--rule));
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }
</style>
